"""IP addresses to and from their text. A parser's ValueError gives the reason."""

import re

__all__ = ["is_address", "parse", "show"]


def _octet(text: str) -> int:
    if not text:
        raise ValueError("Empty octet not permitted")
    if not (text.isascii() and text.isdigit()):
        raise ValueError(f"Only decimal digits permitted in {text!r}")
    if len(text) > 3:
        raise ValueError(f"At most 3 characters permitted in {text!r}")
    if text[0] == "0" and text != "0":
        raise ValueError(f"Leading zeros are not permitted in {text!r}")
    if int(text) > 255:
        raise ValueError(f"Octet {text} (> 255) not permitted")
    return int(text)


def _ipv4(text: str) -> int:
    if text.count(".") != 3:
        raise ValueError("Expected 4 octets")
    a, b, c, d = [_octet(part) for part in text.split(".")]
    return a << 24 | b << 16 | c << 8 | d


def _hextet(text: str) -> str:
    if text.strip("0123456789abcdefABCDEF"):
        raise ValueError(f"Only hex digits permitted in {text!r}")
    if len(text) > 4:
        raise ValueError(f"At most 4 characters permitted in {text!r}")
    return text.zfill(4)


def _ipv6(text: str) -> int:
    if text.count(":") < 2:
        raise ValueError("At least 3 parts expected")
    start, _, last = text.rpartition(":")
    if "." in last:
        low = parse(last, 4)
        text = f"{start}:{low >> 16:x}:{low & 0xFFFF:x}"
    if text.count(":") > 8:
        raise ValueError("At most 8 colons permitted")
    head, gap, tail = text.partition("::")
    if "::" in ":" + tail:
        raise ValueError("At most one '::' permitted")
    if not gap and text.count(":") != 7:
        raise ValueError("Exactly 8 parts expected without '::'")
    if head.startswith(":"):
        raise ValueError("Leading ':' only permitted as part of '::'")
    if (tail if gap else head).endswith(":"):
        raise ValueError("Trailing ':' only permitted as part of '::'")
    before, after = head.split(":") if head else [], tail.split(":") if tail else []
    missing = 8 - len(before) - len(after)
    if gap and missing < 1:
        raise ValueError("Expected at most 7 other parts with '::'")
    return int("".join([_hextet(part) for part in before + ["0"] * missing + after]), 16)


def parse(text: str, version: int) -> int:
    if not text:
        raise ValueError("Address cannot be empty")
    try:
        return _ipv4(text) if version == 4 else _ipv6(text)
    except ValueError as error:
        raise ValueError(f"{error} in {text!r}") from None


def is_address(text: str, version: int) -> bool:
    try:
        parse(text, version)
    except ValueError:
        return False
    return True


def show(number: int, version: int, exploded: bool = False) -> str:
    if version == 4:
        return f"{number >> 24}.{number >> 16 & 255}.{number >> 8 & 255}.{number & 255}"
    if number >> 32 == 0xFFFF:
        return ("0000:" * 5 if exploded else "::") + "ffff:" + show(number & 0xFFFFFFFF, 4)
    text = ":".join([format(number >> shift & 0xFFFF, "04x" if exploded else "x") for shift in range(112, -1, -16)])
    zeros = max(re.findall(r"\b0(?::0)+\b", text), key=len, default=None)
    if zeros is None:
        return text
    head, _, tail = f":{text}:".partition(f":{zeros}:")
    return f"{head[1:]}::{tail[:-1]}"
