"""IPv4 and IPv6 addresses and networks."""

# provides: format order

from collections.abc import Iterable, Iterator
from typing import Any

from _ip.address import Address, AddressValueError, IPv4Address, IPv6Address, Span
from _ip.text import is_address, parse

__all__ = [
    "AddressValueError",
    "IPv4Address",
    "IPv4Interface",
    "IPv4Network",
    "IPv6Address",
    "IPv6Interface",
    "IPv6Network",
    "NetmaskValueError",
    "collapse_addresses",
    "ip_address",
    "ip_interface",
    "ip_network",
    "summarize_address_range",
]


class NetmaskValueError(ValueError):
    pass


def _address(version: int, value: Any) -> Any:
    return IPv4Address(value) if version == 4 else IPv6Address(value)


def _prefix_length(mask: Any, version: int, bits: int) -> int:
    text = str(mask)
    if text.isascii() and text.isdigit() and int(text) <= bits:
        return int(text)
    if version == 4 and is_address(text, 4):
        pattern = f"{parse(text, 4):032b}"
        if "01" not in pattern:
            return pattern.count("1")
        if "10" not in pattern:
            return pattern.count("0")
    raise NetmaskValueError(f"{mask!r} is not a valid netmask")


def _with_prefix(value: Any, version: int) -> tuple[Any, int]:
    if not isinstance(value, tuple):
        parts = [value] if isinstance(value, (int, bytes)) else str(value).split("/")
        if len(parts) > 2:
            raise AddressValueError(f"Only one '/' permitted in {value!r}")
        value = parts
    address = _address(version, value[0])
    bits = address.max_prefixlen
    return address, _prefix_length(value[1], version, bits) if len(value) > 1 else bits


class _Network(Span):
    def __init__(self, address: Any, strict: bool = True) -> None:
        start, self.prefixlen = _with_prefix(address, self.version)
        self.num_addresses = 1 << self.max_prefixlen - self.prefixlen
        self._first = int(start) - int(start) % self.num_addresses
        self._last = self._first + self.num_addresses - 1
        if strict and self._first != int(start):
            raise ValueError(f"{start}/{self.prefixlen} has host bits set")
        self.network_address = _address(self.version, self._first)
        self.broadcast_address = _address(self.version, self._last)
        self.hostmask = _address(self.version, self.num_addresses - 1)
        self.netmask = _address(self.version, (1 << self.max_prefixlen) - self.num_addresses)
        self.with_prefixlen = f"{self.network_address}/{self.prefixlen}"
        self.with_netmask = f"{self.network_address}/{self.netmask}"
        self.with_hostmask = f"{self.network_address}/{self.hostmask}"

    def _addresses(self, first: int, last: int) -> Iterator[Any]:
        while first <= last:
            yield _address(self.version, first)
            first += 1

    def hosts(self) -> Iterator[Any]:
        if self.num_addresses <= 2:
            return self._addresses(self._first, self._last)
        return self._addresses(self._first + 1, self._last - 1 if self.version == 4 else self._last)

    def __iter__(self) -> Iterator[Any]:
        return self._addresses(self._first, self._last)

    def __getitem__(self, index: int) -> Any:
        if not -self.num_addresses <= index < self.num_addresses:
            raise IndexError("address out of range")
        return _address(self.version, self._first + index % self.num_addresses)

    def __contains__(self, other: Any) -> bool:
        same_family = self.version == other.version and isinstance(other, Address)
        return same_family and self._first <= other._first <= self._last

    def overlaps(self, other: "_Network") -> bool:
        return self.version == other.version and self._first <= other._last and other._first <= self._last

    def subnet_of(self, other: "_Network") -> bool:
        if self.version != other.version:
            raise TypeError(f"{self} and {other} are not of the same version")
        return other._first <= self._first and self._last <= other._last

    def supernet_of(self, other: "_Network") -> bool:
        return other.subnet_of(self)

    def subnets(self, prefixlen_diff: int = 1, new_prefix: int | None = None) -> Iterator[Any]:
        if self.num_addresses == 1:
            prefixlen_diff = 0
        elif new_prefix is not None:
            if new_prefix < self.prefixlen:
                raise ValueError("new prefix must be longer")
            if prefixlen_diff != 1:
                raise ValueError("cannot set prefixlen_diff and new_prefix")
            prefixlen_diff = new_prefix - self.prefixlen
        if prefixlen_diff < 0:
            raise ValueError("prefix length diff must be > 0")
        length = self.prefixlen + prefixlen_diff
        if length > self.max_prefixlen:
            raise ValueError(f"prefix length diff {length} is invalid for netblock {self}")
        start = self._first
        while start <= self._last:
            yield type(self)((start, length))
            start += self.num_addresses >> prefixlen_diff

    def supernet(self, prefixlen_diff: int = 1, new_prefix: int | None = None) -> Any:
        if self.prefixlen == 0:
            return self
        if new_prefix is not None:
            if new_prefix > self.prefixlen:
                raise ValueError("new prefix must be shorter")
            if prefixlen_diff != 1:
                raise ValueError("cannot set prefixlen_diff and new_prefix")
            prefixlen_diff = self.prefixlen - new_prefix
        if prefixlen_diff > self.prefixlen:
            raise ValueError(f"current prefixlen is {self.prefixlen}, cannot have a prefixlen_diff of {prefixlen_diff}")
        return type(self)((self._first, self.prefixlen - prefixlen_diff), False)

    def address_exclude(self, other: "_Network") -> Iterator[Any]:
        if not other.subnet_of(self):
            raise ValueError(f"{other} not contained in {self}")
        for length in range(self.prefixlen + 1, other.prefixlen + 1):
            yield type(self)((other._first ^ 1 << self.max_prefixlen - length, length), False)

    def __str__(self) -> str:
        return self.with_prefixlen


class IPv4Network(_Network):
    pass


class IPv6Network(_Network):
    version = 6
    max_prefixlen = 128


def _network(version: int, value: Any, strict: bool) -> _Network:
    return IPv4Network(value, strict) if version == 4 else IPv6Network(value, strict)


def _init_interface(self: Any, address: Any) -> None:
    self.ip, length = _with_prefix(address, self.version)
    self._first = self._last = int(self.ip)
    self.network = _network(self.version, (self._first, length), False)
    self.netmask = self.network.netmask
    self.hostmask = self.network.hostmask
    self.with_prefixlen = f"{self.ip}/{length}"
    self.with_netmask = f"{self.ip}/{self.netmask}"


def _interface_key(self: Any) -> tuple[int, ...]:
    return self.network._first, self.network.prefixlen, self._first


def _interface_text(self: Any) -> str:
    return str(self.with_prefixlen)


class IPv4Interface(IPv4Address):
    __init__ = _init_interface
    _key = _interface_key
    __str__ = _interface_text


class IPv6Interface(IPv6Address):
    __init__ = _init_interface
    _key = _interface_key
    __str__ = _interface_text


def _either(kinds: tuple[Any, Any], noun: str, value: Any, *options: Any) -> Any:
    for kind in kinds:
        try:
            return kind(value, *options)
        except (AddressValueError, NetmaskValueError):
            continue
    raise ValueError(f"{value!r} does not appear to be an IPv4 or IPv6 {noun}")


def ip_address(address: Any) -> Any:
    return _either((IPv4Address, IPv6Address), "address", address)


def ip_network(address: Any, strict: bool = True) -> Any:
    return _either((IPv4Network, IPv6Network), "network", address, strict)


def ip_interface(address: Any) -> Any:
    return _either((IPv4Interface, IPv6Interface), "interface", address)


def _cover(like: Span, first: int, last: int) -> list[_Network]:
    networks = []
    while first <= last:
        free = 0
        while first % (2 << free) == 0 and first + (2 << free) - 1 <= last:
            free += 1
        networks.append(_network(like.version, (first, like.max_prefixlen - free), True))
        first += 1 << free
    return networks


def summarize_address_range(first: Address, last: Address) -> Iterator[Any]:
    if not first.__le__(last):
        raise ValueError("last IP address must be greater than first")
    return iter(_cover(first, first._first, last._first))


def collapse_addresses(addresses: Iterable[Span]) -> Iterator[Any]:
    spans = list(addresses)
    for before, span in zip(spans, spans[1:]):
        if span.version != before.version:
            raise TypeError(f"{span} and {before} are not of the same version")
    runs: list[list[int]] = []
    for first, last in sorted([(span._first, span._last) for span in spans]):
        if runs and first <= runs[-1][1] + 1:
            runs[-1][1] = max(runs[-1][1], last)
        else:
            runs.append([first, last])
    return iter([network for first, last in runs for network in _cover(spans[0], first, last)])
