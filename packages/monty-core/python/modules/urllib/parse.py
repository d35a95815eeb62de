"""Splitting, joining and escaping URLs. URLs are text: only the quoting functions take bytes."""

import re
from typing import Any, NamedTuple

from _ip.text import is_address
from _url.quoting import (
    parse_qs,
    parse_qsl,
    quote,
    quote_from_bytes,
    quote_plus,
    unquote,
    unquote_plus,
    unquote_to_bytes,
    urlencode,
)

__all__ = [
    "DefragResult",
    "ParseResult",
    "SplitResult",
    "parse_qs",
    "parse_qsl",
    "quote",
    "quote_from_bytes",
    "quote_plus",
    "unquote",
    "unquote_plus",
    "unquote_to_bytes",
    "urldefrag",
    "urlencode",
    "urljoin",
    "urlparse",
    "urlsplit",
    "urlunparse",
    "urlunsplit",
]

_RELATIVE = [
    "",
    *"ftp http gopher nntp imap wais file https shttp mms prospero rtsp rtsps rtspu sftp svn svn+ssh ws wss".split(),
]
_WITH_HOST = [*_RELATIVE, *"telnet snews rsync nfs git git+ssh itms-services".split()]
_WITH_PARAMS = ["", *"ftp hdl prospero http imap https shttp rtsp rtsps rtspu sip sips mms sftp tel".split()]
_URL = r"(?s)(?:([A-Za-z][A-Za-z0-9+.-]*):)?(?://([^/?#]*))?([^?]*)(?:\?(.*))?"


def _login(netloc: str) -> tuple[str | None, str | None]:
    if "@" not in netloc:
        return None, None
    user, colon, password = netloc.rpartition("@")[0].partition(":")
    return user, password if colon else None


def _host_and_port(netloc: str) -> tuple[str, str]:
    place = netloc.rpartition("@")[2]
    if "[" in place:
        host, _, rest = place.partition("[")[2].partition("]")
        return host, rest.partition(":")[2]
    host, _, port = place.partition(":")
    return host, port


def _hostname(netloc: str) -> str | None:
    host, percent, zone = _host_and_port(netloc)[0].partition("%")
    return host.lower() + percent + zone or None


def _port(netloc: str) -> int | None:
    digits = _host_and_port(netloc)[1]
    if not digits:
        return None
    if not (digits.isdigit() and digits.isascii()):
        raise ValueError(f"Port could not be cast to integer value as {digits!r}")
    if int(digits) > 65535:
        raise ValueError("Port out of range 0-65535")
    return int(digits)


class SplitResult(NamedTuple):
    scheme: str
    netloc: str
    path: str
    query: str
    fragment: str

    @property
    def username(self) -> str | None:
        return _login(self.netloc)[0]

    @property
    def password(self) -> str | None:
        return _login(self.netloc)[1]

    @property
    def hostname(self) -> str | None:
        return _hostname(self.netloc)

    @property
    def port(self) -> int | None:
        return _port(self.netloc)

    def geturl(self) -> str:
        return urlunsplit(self)


class ParseResult(NamedTuple):
    scheme: str
    netloc: str
    path: str
    params: str
    query: str
    fragment: str

    @property
    def username(self) -> str | None:
        return _login(self.netloc)[0]

    @property
    def password(self) -> str | None:
        return _login(self.netloc)[1]

    @property
    def hostname(self) -> str | None:
        return _hostname(self.netloc)

    @property
    def port(self) -> int | None:
        return _port(self.netloc)

    def geturl(self) -> str:
        return urlunparse(self)


class DefragResult(NamedTuple):
    url: str
    fragment: str


def _check_brackets(netloc: str) -> None:
    if "[" not in netloc and "]" not in netloc:
        return
    if not re.fullmatch(r"(?:[^\[\]]*@)?\[[^\[\]]*\](?::.*)?", netloc):
        raise ValueError("Invalid IPv6 URL")
    host = _host_and_port(netloc)[0]
    if is_address(host, 4):
        raise ValueError("An IPv4 address cannot be in brackets")
    if not is_address(host.partition("%")[0], 6) and not re.fullmatch(r"v[a-fA-F0-9]+\..+", host):
        raise ValueError(f"{host!r} does not appear to be an IPv4 or IPv6 address")


def urlsplit(url: str, scheme: str = "", allow_fragments: bool = True) -> SplitResult:
    if not isinstance(url, str):
        raise NotImplementedError(f"urllib.parse does not support a URL of type {type(url).__name__}; pass a str")
    text, fragment = re.sub(r"^[\x00- ]+|[\t\r\n]", "", url), ""
    if allow_fragments:
        text, _, fragment = text.partition("#")
    match: Any = re.fullmatch(_URL, text)
    found, netloc, path, query = [part or "" for part in match.groups()]
    _check_brackets(netloc)
    return SplitResult(found.lower() or scheme, netloc, path, query, fragment)


def urlparse(url: str, scheme: str = "", allow_fragments: bool = True) -> ParseResult:
    scheme, netloc, path, query, fragment = urlsplit(url, scheme, allow_fragments)
    folder, slash, name = path.rpartition("/")
    params = ""
    if scheme in _WITH_PARAMS:
        name, _, params = name.partition(";")
    return ParseResult(scheme, netloc, folder + slash + name, params, query, fragment)


def urlunsplit(components: Any) -> str:
    scheme, netloc, path, query, fragment = [part or "" for part in components]
    if netloc or (scheme and scheme in _WITH_HOST and not path.startswith("//")):
        path = "//" + netloc + (path if path[:1] in "/" else "/" + path)
    return f"{scheme and scheme + ':'}{path}{query and '?' + query}{fragment and '#' + fragment}"


def urlunparse(components: Any) -> str:
    scheme, netloc, path, params, query, fragment = components
    return urlunsplit((scheme, netloc, f"{path};{params}" if params else path, query, fragment))


def urldefrag(url: str) -> DefragResult:
    if "#" not in url:
        return DefragResult(url, "")
    parts = urlparse(url)
    return DefragResult(urlunparse(parts._replace(fragment="")), parts.fragment)


def _resolve(base: str, path: str) -> str:
    segments = path.split("/")
    if not path.startswith("/"):
        joined = (base.split("/")[:-1] if base else [""]) + segments
        segments = [part for i, part in enumerate(joined) if part or i in (0, len(joined) - 1)]
    kept: list[str] = []
    for segment in segments:
        if segment == "..":
            kept = kept[:-1]
        elif segment != ".":
            kept.append(segment)
    return "/".join([*kept, ""] if segments[-1] in (".", "..") else kept) or "/"


def urljoin(base: str, url: str | None, allow_fragments: bool = True) -> str:
    if not base or not url:
        return base or url or ""
    start = urlparse(base, "", allow_fragments)
    link = urlparse(url, start.scheme, allow_fragments)
    if link.scheme != start.scheme or link.scheme not in _RELATIVE:
        return url
    if link.netloc:
        return urlunparse(link)
    if link.path or link.params:
        return urlunparse(link._replace(netloc=start.netloc, path=_resolve(start.path, link.path)))
    return urlunparse(start._replace(query=link.query or start.query, fragment=link.fragment))
