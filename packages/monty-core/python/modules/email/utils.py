"""The dates and addresses of mail headers (RFC 5322)."""

import base64
import re
import time
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone

__all__ = ["format_datetime", "formataddr", "formatdate", "getaddresses", "parseaddr", "parsedate_to_datetime"]

_MONTHS = "january february march april may june july august september october november december".split()
_HOURS = {
    "UT": 0,
    "UTC": 0,
    "GMT": 0,
    "Z": 0,
    "AST": -4,
    "ADT": -3,
    "EST": -5,
    "EDT": -4,
    "CST": -6,
    "CDT": -5,
    "MST": -7,
    "MDT": -6,
    "PST": -8,
    "PDT": -7,
}
_DATE = (
    r"(?i)\s*(?:\S*,\s*|(?:mon|tue|wed|thu|fri|sat|sun)\s+)?(?:(\d+)[\s-]+([a-z]+)[\s-]+|([a-z]+)\s+(\d+),?\s+)"
    r"(?:(\d+),?\s+)?(\d+)[:.](\d+)(?:[:.](\d+))?(?:(?:\s+|(?=[+-]))(\S+)(?:\s.*)?)?\s*"
)
_ATOM = r"""[^\s()<>@,:;"\[\]\\]+"""
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_MAILBOX = (
    rf"\s*(?:((?:(?:{_ATOM}|{_QUOTED})\s*)*)<({_ATOM}(?:@{_ATOM})?)>|({_ATOM}(?:@{_ATOM})?)(?:\s*\(([^()\\]*)\))?)?\s*"
)


def parsedate_to_datetime(data: str) -> datetime:
    invalid = f'Invalid date value or format "{data}"'
    match = re.fullmatch(_DATE, data or "")
    if match is None:
        raise ValueError(invalid)
    day, name, name_first, day_second, year, hour, minute, second, zone = match.groups()
    if year is None:
        year, zone = zone or "", None
    months = [number for number, full in enumerate(_MONTHS, 1) if (name or name_first).lower() in (full, full[:3])]
    if not months or not year.isdigit():
        raise ValueError(invalid)
    minutes = _HOURS[zone.upper()] * 60 if zone and zone.upper() in _HOURS else None
    if zone and re.fullmatch(r"[+-]?\d+", zone) and not re.fullmatch("-0+", zone):
        hours, rest = divmod(abs(int(zone)), 100)
        minutes = (hours * 60 + rest) * (-1 if zone[0] == "-" else 1)
    offset = None if minutes is None else timezone(timedelta(minutes=minutes))
    full_year = int(year) + (0 if int(year) >= 100 else 1900 if int(year) > 68 else 2000)
    return datetime(full_year, months[0], int(day or day_second), int(hour), int(minute), int(second or 0), 0, offset)


def format_datetime(dt: datetime, usegmt: bool = False) -> str:
    if usegmt and dt.tzinfo != timezone(timedelta(0)):
        raise ValueError("usegmt option requires a UTC datetime")
    return dt.strftime("%a, %d %b %Y %H:%M:%S ") + ("GMT" if usegmt else dt.strftime("%z") or "-0000")


def formatdate(timeval: float | None = None, localtime: bool = False, usegmt: bool = False) -> str:
    moment = datetime(1970, 1, 1, tzinfo=timezone(timedelta(0))) + timedelta(
        seconds=time.time() if timeval is None else timeval
    )
    if localtime:
        return format_datetime(moment.astimezone())
    return format_datetime(moment if usegmt else moment.replace(tzinfo=None), usegmt)


def _mailbox(text: str) -> tuple[str, str]:
    match = re.fullmatch(_MAILBOX, text)
    if match is None:
        raise NotImplementedError(f"the address {text!r} is not like 'a@b' or 'Name <a@b>'; read it with `re`")
    if match[2] is None:
        return match[4] or "", match[3] or ""
    words = re.findall(f"{_QUOTED}|{_ATOM}", match[1])
    return " ".join([re.sub(r"\\(.)", r"\1", word[1:-1]) if word[0] == '"' else word for word in words]), match[2]


def getaddresses(fieldvalues: Iterable[str]) -> list[tuple[str, str]]:
    joined = ", ".join(fieldvalues)
    if re.search(r"(?:^|,)\s*,", joined):
        raise NotImplementedError(f"an empty address is not supported in {joined!r}; remove the extra comma")
    return [_mailbox(text) for text in re.findall(rf"(?:{_QUOTED}|\([^()]*\)|[^,])+", joined)]


def parseaddr(addr: str | None) -> tuple[str, str]:
    found = getaddresses([addr or ""])
    return found[0] if len(found) == 1 else ("", "")


def formataddr(pair: tuple[str | None, str]) -> str:
    name, address = pair
    address.encode("ascii")
    if not name:
        return address
    if not name.isascii():
        raw = name.encode()
        plain = "".join([chr(b) if re.match("[A-Za-z0-9!*+/ -]", chr(b)) else f"={b:02X}" for b in raw])
        packed = base64.b64encode(raw).decode()
        body = f"b?{packed}" if len(packed) < len(plain) else "q?" + plain.replace(" ", "_")
        return f"=?utf-8?{body}?= <{address}>"
    if re.search(r'[\[\]\\()<>@,:;".]', name):
        name = '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return f"{name} <{address}>"
