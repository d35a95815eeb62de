import uuid


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


value = uuid.UUID("{12345678-1234-5678-9234-567812345678}")
print(value, repr(value), value.hex, value.int, value.bytes, value.urn, value.version, value.variant, int(value), f"{value}")
print(uuid.UUID(int=1), uuid.UUID(int=1).version, uuid.UUID(bytes=b"a" * 16), uuid.UUID(int=2**128 - 1, version=4))
print(uuid.uuid5(uuid.NAMESPACE_URL, "https://example.com/é"), uuid.uuid3(uuid.NAMESPACE_DNS, "example.com"))
print(value == uuid.UUID(value.hex), value == str(value), len({value, uuid.UUID(value.urn)}), value > uuid.NAMESPACE_OID)
print(sorted([uuid.NAMESPACE_X500, value])[0], isinstance(value, uuid.UUID))
fresh = uuid.uuid4()
print(fresh.version, len(str(fresh)), fresh != uuid.uuid4())
attempt(uuid.UUID, "1234")
attempt(uuid.UUID, "g" * 32)
attempt(uuid.UUID)
attempt(uuid.UUID, int=-1)
attempt(uuid.UUID, bytes=b"a")
attempt(uuid.UUID, int=1, version=9)
