def count_primes(limit: int) -> int:
    is_prime = [True] * limit
    for number in range(2, limit):
        if is_prime[number]:
            for multiple in range(number * number, limit, number):
                is_prime[multiple] = False
    return sum(is_prime) - 2


answer = count_primes(300_000)
for i in range(500_000):
    answer += i % 7 if i % 3 else -1
