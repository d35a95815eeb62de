def fib(n: int) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def clamp(value: int, low: int = 0, high: int = 100) -> int:
    return max(low, min(value, high))


answer = fib(26) + sum([clamp(i, high=50) for i in range(100_000)])
