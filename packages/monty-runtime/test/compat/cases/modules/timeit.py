import timeit

calls = []
print(timeit.timeit(lambda: calls.append(1), number=3) >= 0, len(calls))
print(timeit.repeat(lambda: calls.append(1), calls.clear, timer=lambda: len(calls), repeat=2, number=4))
print(isinstance(timeit.default_timer(), float))
