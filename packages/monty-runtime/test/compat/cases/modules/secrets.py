import secrets


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


print(len(secrets.token_bytes()), len(secrets.token_hex(5)), len(secrets.token_urlsafe(16)), secrets.token_hex() != secrets.token_hex())
print(sorted({secrets.randbelow(3) for _ in range(200)}), sorted({secrets.randbits(2) for _ in range(200)}), secrets.randbits(0))
print("".join(secrets.choice("a") for _ in range(3)), secrets.compare_digest("a", "b"))
source = secrets.SystemRandom()
cards = list(range(5))
source.shuffle(cards)
print(sorted(cards), sorted(source.sample(cards, 5)), source.randint(4, 4), 0 <= source.random() < 1)
attempt(secrets.randbelow, 0)
attempt(secrets.choice, [])
