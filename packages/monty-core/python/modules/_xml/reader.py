"""XML text to a tree. A document cannot declare entities, so it never expands or reads another file."""

import re
from typing import NoReturn

from _xml.element import Element

__all__ = ["ParseError", "XML_NAMESPACE", "read"]

_NAME = r"(?:[^\W\d][\w.-]*:)?[^\W\d][\w.-]*"
_REFERENCE = rf"&(?:#[0-9]+|#x[0-9a-fA-F]+|{_NAME});"
_CUT_REFERENCE = rf"&(?:#x[0-9a-fA-F]*|#[0-9]*|{_NAME})?"
_DOUBLE, _SINGLE = [rf"{quote}(?:[^<&{quote}]|{_REFERENCE})*" for quote in "\"'"]
_ATTRIBUTE = rf"""\s+({_NAME})\s*=\s*({_DOUBLE}"|{_SINGLE}')"""
_ATTRIBUTES = rf"""(?:\s+{_NAME}\s*=\s*(?:{_DOUBLE}"|{_SINGLE}'))*"""
_COMMENT = "<!--(?:[^-]|-[^-])*"
_TOKEN = re.compile(
    rf"(?s)[^<&\x00-\x08\x0b\x0c\x0e-\x1f]+|{_REFERENCE}|</{_NAME}\s*>|<{_NAME}{_ATTRIBUTES}\s*/?>|{_COMMENT}-->"
    r"|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>|."
)
# How much of a malformed token is good, which is where the error is reported.
_GOOD_START = (
    rf"(?s){_CUT_REFERENCE}|{_COMMENT}-?-?|<!\[CDATA\[.*|<\?.*|<!-?|</(?:{_NAME}\s*)?|<{_NAME}{_ATTRIBUTES}"
    rf"(?:\s+{_NAME}\s*(?:=\s*(?:(?:{_DOUBLE}|{_SINGLE})(?:{_CUT_REFERENCE})?)?)?|\s*/?)|<|"
)
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&apos;": "'"}
_INVALID = "not well-formed (invalid token)"
XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"


class ParseError(SyntaxError):
    position = (0, 0)


class _Reader:
    def __init__(self, source: str) -> None:
        self.source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.offset = 0
        self.root: Element | None = None
        self.open: list[tuple[str, Element, dict[str, str]]] = []
        self.text: list[str] = []

    def fail(self, reason: str, ahead: int = 0) -> NoReturn:
        lines = self.source[: self.offset + ahead].split("\n")
        error = ParseError(f"{reason}: line {len(lines)}, column {len(lines[-1])}")
        error.position = len(lines), len(lines[-1])
        raise error

    def character(self, reference: str) -> str:
        if reference[1] != "#":
            return _ENTITIES[reference] if reference in _ENTITIES else self.fail("undefined entity")
        code = int(reference[3:-1], 16) if reference[2] == "x" else int(reference[2:-1])
        if not (code in (9, 10, 13) or 32 <= code < 0xD800 or 0xE000 <= code < 0xFFFE or 0xFFFF < code < 0x110000):
            self.fail("reference to invalid character number")
        return chr(code)

    def qualified(self, name: str, spaces: dict[str, str], default: str) -> str:
        prefix, _, local = name.rpartition(":")
        if prefix and prefix not in spaces:
            self.fail("unbound prefix")
        space = spaces[prefix] if prefix else default
        return f"{{{space}}}{local}" if space else local

    def place_text(self) -> None:
        if text := "".join(self.text):
            parent = self.open[-1][1]
            if len(parent._children) > 0:
                parent._children[-1].tail = text
            else:
                parent.text = text
        self.text = []

    def attribute_value(self, quoted: str) -> str:
        value = quoted[1:-1].replace("\n", " ").replace("\t", " ")
        pieces = re.split("(&[^;]*;)", value) if "&" in value else [value]
        return "".join([self.character(piece) if i % 2 else piece for i, piece in enumerate(pieces)])

    def start(self, token: str) -> None:
        name = token[1:-1].split(None, 1)[0].removesuffix("/")
        spaces = self.open[-1][2] if self.open else {"xml": XML_NAMESPACE, "": ""}
        values = {}
        for match in re.finditer(_ATTRIBUTE, token) if "=" in token else ():
            if match[1] in values:
                self.fail("duplicate attribute", match.start(1))
            value = self.attribute_value(match[2])
            if match[1].partition(":")[0] == "xmlns":
                spaces = {**spaces, match[1][6:]: value}
            else:
                values[match[1]] = value
        attributes = {self.qualified(key, spaces, ""): value for key, value in values.items()}
        element = Element(self.qualified(name, spaces, spaces[""]), attributes)
        self.place_text()
        if self.open:
            self.open[-1][1]._children.append(element)
        else:
            self.root = element
        if not token.endswith("/>"):
            self.open.append((name, element, spaces))

    def malformed(self) -> NoReturn:
        rest = self.source[self.offset :]
        good = re.match(_GOOD_START, rest)
        length = 0 if good is None else good.end()
        if rest.startswith("<![CDATA["):
            self.fail("unclosed CDATA section", length)
        if length == len(rest):
            self.fail("unclosed token")
        self.fail(_INVALID, length)

    def outside_root(self, token: str) -> None:
        """Refuses anything but spaces."""
        if not token.strip(" \t\n"):
            return
        self.offset += len(token) - len(token.lstrip(" \t\n"))
        rest = self.source[self.offset :]
        word = re.match(r"[\w.:-]*", rest)
        length = 0 if word is None else word.end()
        if rest.startswith("</"):
            self.fail(_INVALID, 1)
        if rest[0] not in "<[]()," and (length == 0 or rest[length : length + 1] not in " \t\n>),[|%+*?"):
            self.fail(_INVALID, length)
        self.fail("syntax error" if self.root is None else "junk after document element")

    def read(self) -> Element:
        for token in _TOKEN.findall(self.source):
            if len(token) == 1 and (token in "<&" or (token < " " and token not in "\t\n")):
                self.malformed()
            if token[0] != "<" or token.startswith("<!["):
                if not self.open:
                    self.outside_root(token)
                elif token[0] == "<":
                    self.text.append(token[9:-3])
                elif "]]>" in token:
                    self.fail(_INVALID, token.index("]]>") + 2)
                else:
                    self.text.append(self.character(token) if token[0] == "&" else token)
            elif token[1] in "?!":
                if token.startswith("<?xml ") and self.offset > 0:
                    is_after = self.root is not None and not self.open
                    self.fail(
                        "junk after document element" if is_after else "XML or text declaration not at start of entity"
                    )
                if token[2] == "D" and ("<!ENTITY" in token or "<!ATTLIST" in token):
                    raise NotImplementedError(
                        "XML that declares entities or attribute defaults is not supported; remove its DOCTYPE first"
                    )
            elif not self.open and (token[1] == "/" or self.root is not None):
                self.outside_root(token)
            elif token[1] == "/":
                if token[2:-1].rstrip() != self.open[-1][0]:
                    self.fail("mismatched tag", 2)
                self.place_text()
                self.open.pop()
            else:
                self.start(token)
            self.offset += len(token)
        if self.root is None or self.open:
            self.fail("no element found")
        return self.root


def decoded(source: str | bytes) -> str:
    if isinstance(source, bytes):
        declared = re.match(r"""<\?xml[^>]*encoding\s*=\s*["']([\w-]+)""", source[:200].decode("ascii", "ignore"))
        encoding = "utf-8" if declared is None else declared[1]
        source = source.decode("utf-16" if source[:2] in (b"\xff\xfe", b"\xfe\xff") else encoding)
    return source


def read(source: str | bytes) -> Element:
    return _Reader(decoded(source)).read()
