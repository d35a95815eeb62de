import ast

for text in [
    "{'a': [1, -2.5, (3,)], \"b\": {None}, 'c': b'x' b'y'}",
    " 1_000, 0x1F, 1e3, 1+2j  # note",
    "'''a\n'b''' r'\\n'",
    "set()",
    "[True,\n False]",
    "name",
    "1 + 2",
    "print('ran')",
    "f'{1}'",
    "[1][0]",
    "'a'.upper()",
    "--1",
    "[x for x in ()]",
    "[1,",
    "two words",
    "'open",
    "",
    5,
]:
    try:
        print(repr(ast.literal_eval(text)))
    except (ValueError, SyntaxError) as error:
        print(type(error).__name__)
