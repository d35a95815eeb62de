import cmath


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


FUNCTIONS = [cmath.sqrt, cmath.exp, cmath.log, cmath.log10, cmath.sin, cmath.cos, cmath.tan, cmath.sinh, cmath.cosh, cmath.tanh, cmath.asin, cmath.acos]
for z in [-4, 0.5, 3 + 4j, -0.7 - 0.8j, 2j]:
    # The last digits depend on the platform's maths library.
    print([f"{value.real:.12g} {value.imag:.12g}" for value in [function(z) for function in FUNCTIONS]])
print(cmath.sqrt(-1), cmath.sqrt(0), cmath.sqrt(3 + 4j), cmath.polar(1j), cmath.phase(-1), cmath.rect(2, 0), cmath.log(8, 2))
print(cmath.isclose(cmath.exp(1j * cmath.pi), -1), cmath.isnan(cmath.nanj), cmath.isinf(cmath.infj), cmath.isfinite(1j))
attempt(cmath.log, 0)
attempt(cmath.sqrt, "4")
attempt(cmath.isclose, 1, 1, rel_tol=-1)
