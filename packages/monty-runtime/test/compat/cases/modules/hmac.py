import hashlib
import hmac


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for key in [b"", b"key", b"k" * 200]:
    for algorithm in ["md5", hashlib.sha1, hashlib.sha256, "sha512"]:
        print(hmac.new(key, b"message", algorithm).hexdigest())
signer = hmac.new(b"key", digestmod="sha256")
signer.update(b"mess")
twin = signer.copy()
signer.update(b"age")
print(signer.digest() == hmac.digest(b"key", b"message", "sha256"), twin.hexdigest(), signer.name, signer.digest_size)
for a, b in [("a", "a"), (b"a", b"ab"), ("a", b"a"), ("é", "é"), (1, 2)]:
    attempt(hmac.compare_digest, a, b)
attempt(hmac.new, b"key")
print(hmac.new(bytearray(b"key"), bytearray(b"text"), "md5").hexdigest())
attempt(hmac.new, "key", b"", "sha256")
attempt(hmac.new, b"key", "text", "sha256")
