"""Single IP addresses, and the special ranges of the IANA registries."""

from typing import Any

from _ip.text import parse, show

__all__ = ["Address", "AddressValueError", "IPv4Address", "IPv6Address", "Span"]

_RANGES = {
    (4, "private"): "0.0.0.0/8 10.0.0.0/8 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 "
    "192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 240.0.0.0/4",
    (4, "public after all"): "192.0.0.9/32 192.0.0.10/32",
    (4, "shared"): "100.64.0.0/10",
    (4, "loopback"): "127.0.0.0/8",
    (4, "link local"): "169.254.0.0/16",
    (4, "multicast"): "224.0.0.0/4",
    (4, "reserved"): "240.0.0.0/4",
    (4, "unspecified"): "0.0.0.0/32",
    (6, "private"): "::1/128 ::/128 64:ff9b:1::/48 100::/64 2001::/23 2001:db8::/32 2002::/16 3fff::/20 fc00::/7 "
    "fe80::/10",
    (6, "public after all"): "2001:1::1/128 2001:1::2/128 2001:3::/32 2001:4:112::/48 2001:20::/28 2001:30::/28",
    (6, "shared"): "",
    (6, "loopback"): "::1/128",
    (6, "link local"): "fe80::/10",
    (6, "multicast"): "ff00::/8",
    (6, "reserved"): "::/3 4000::/2 8000::/2 c000::/3 e000::/4 f000::/5 f800::/6 fe00::/9",
    (6, "unspecified"): "::/128",
}
_parsed: dict[tuple[int, str], list[tuple[int, int]]] = {}


class AddressValueError(ValueError):
    pass


def _blocks(version: int, kind: str) -> list[tuple[int, int]]:
    """Each block's first address and number of host bits."""
    if (version, kind) not in _parsed:
        pairs = [block.split("/") for block in _RANGES[version, kind].split()]
        bits = 32 if version == 4 else 128
        _parsed[version, kind] = [(parse(start, version), bits - int(length)) for start, length in pairs]
    return _parsed[version, kind]


class Span:
    """A run of addresses: a network, or a single address."""

    version = 4
    max_prefixlen = 32
    _first = 0
    _last = 0

    def _is(self, kind: str) -> bool:
        version, first, last = self.version, self._first, self._last
        if version == 6 and first >> 32 == last >> 32 == 0xFFFF:
            version, first, last = 4, first & 0xFFFFFFFF, last & 0xFFFFFFFF
        return any(start >> free == first >> free == last >> free for start, free in _blocks(version, kind))

    @property
    def is_private(self) -> bool:
        return self._is("private") and not self._is("public after all")

    @property
    def is_global(self) -> bool:
        return not self.is_private and not self._is("shared")

    @property
    def is_loopback(self) -> bool:
        return self._is("loopback")

    @property
    def is_link_local(self) -> bool:
        return self._is("link local")

    @property
    def is_multicast(self) -> bool:
        return self._is("multicast")

    @property
    def is_reserved(self) -> bool:
        return self._is("reserved")

    @property
    def is_unspecified(self) -> bool:
        return self._is("unspecified")

    @property
    def compressed(self) -> str:
        return str(self)

    @property
    def exploded(self) -> str:
        return show(self._first, self.version, True) + "".join(str(self).partition("/")[1:])

    def _key(self) -> tuple[int, ...]:
        return self._first, -self._last

    def _is_like(self, other: Any) -> bool:
        return isinstance(other, Span) and isinstance(other, Address) == isinstance(self, Address)

    def __eq__(self, other: Any) -> bool:
        return self._is_like(other) and self.version == other.version and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __lt__(self, other: Any) -> Any:
        if not self._is_like(other):
            return NotImplemented
        if self.version != other.version:
            raise TypeError(f"{self} and {other} are not of the same version")
        return self._key() < other._key()

    def __le__(self, other: Any) -> Any:
        return self == other or self.__lt__(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class Address(Span):
    def __init__(self, address: Any) -> None:
        bits, family = self.max_prefixlen, f"is not permitted as an IPv{self.version} address"
        if isinstance(address, int):
            if not 0 <= address < 1 << bits:
                raise AddressValueError(f"{address} ({'< 0' if address < 0 else f'>= 2**{bits}'}) {family}")
            number = address
        elif isinstance(address, bytes):
            if len(address) != bits // 8:
                raise AddressValueError(f"{address!r} (len {len(address)} != {bits // 8}) {family}")
            number = int(address.hex(), 16)
        else:
            text = str(address)
            if "/" in text:
                raise AddressValueError(f"Unexpected '/' in {address!r}")
            if self.version == 6 and "%" in text and ":" in text:
                raise NotImplementedError("IPv6 scope ids are not supported; remove the part from '%'")
            try:
                number = parse(text, self.version)
            except ValueError as error:
                raise AddressValueError(str(error)) from None
        self._first = self._last = number

    @property
    def packed(self) -> bytes:
        return bytes.fromhex(f"{self._first:x}".zfill(self.max_prefixlen // 4))

    @property
    def reverse_pointer(self) -> str:
        if self.version == 4:
            return ".".join(show(self._first, 4).split(".")[::-1]) + ".in-addr.arpa"
        return ".".join(self.packed.hex()[::-1]) + ".ip6.arpa"

    def __int__(self) -> int:
        return self._first

    def __add__(self, other: int) -> Any:
        return type(self)(self._first + other) if isinstance(other, int) else NotImplemented

    def __sub__(self, other: int) -> Any:
        return type(self)(self._first - other) if isinstance(other, int) else NotImplemented

    def __str__(self) -> str:
        return show(self._first, self.version)

    def __format__(self, spec: str) -> str:
        if not spec or spec.endswith("s"):
            return format(str(self), spec)
        if spec not in [mark + group + base for mark in ("", "#") for group in ("", "_") for base in "bxXn"]:
            raise TypeError(f"unsupported format string passed to {type(self).__name__}.__format__")
        spec = spec.replace("n", "b" if self.version == 4 else "x")
        digits = self.max_prefixlen // (1 if "b" in spec else 4)
        width = digits + (digits // 4 - 1 if "_" in spec else 0) + (2 if "#" in spec else 0)
        return format(self._first, f"{'#' if '#' in spec else ''}0{width}{spec.lstrip('#')}")


class IPv4Address(Address):
    pass


class IPv6Address(Address):
    version = 6
    max_prefixlen = 128

    @property
    def ipv4_mapped(self) -> IPv4Address | None:
        return IPv4Address(self._first & 0xFFFFFFFF) if self._first >> 32 == 0xFFFF else None
