"""An event-driven HTML parser, to be subclassed."""

import re
from html import unescape

from _entities import LEGACY

__all__ = ["HTMLParser"]

_SPACE = r"\t\n\r\f "
# The atomic groups keep a long value, such as an inline image, off the engine's backtracking stack.
_VALUE = rf"""(?>"[^"]*")|(?>'[^']*')|(?!["'])[^>{_SPACE}]*"""
_NAME = rf"[^/>{_SPACE}][^/=>{_SPACE}]*"
_ATTRIBUTE = rf"({_NAME})(?:[{_SPACE}]*(=)[{_SPACE}]*({_VALUE}))?"
_REST = rf"(?>[/{_SPACE}]+|(?>{_NAME})(?:[{_SPACE}]*=(?>[{_SPACE}]*)(?:{_VALUE})|(?![{_SPACE}]*=)))*>"
_TAG = rf"</?[a-z](?>[^/>{_SPACE}]*){_REST}"
_RAW = ["script", "style", "xmp", "iframe", "noembed", "noframes", "title", "textarea"]
# A token is its markup and, for an element that holds no markup, the text inside. The last one may be unfinished.
_TOKEN = "(?is)" + "|".join(
    [
        rf"(?=<({'|'.join(_RAW)})[/>{_SPACE}])({_TAG})(?<!/>)((?>[^<]+|<(?!/\1[/>{_SPACE}]))*)",
        rf"({_TAG}|<!--(?:-?>|.*?--!?>)|<!\[CDATA\[.*?\]\]>|<(?:!(?!--|\[CDATA\[)|\?|/(?![a-z]))[^>]*>)",
        r"([^<]+|<(?=[^a-z/!?]))",
        "(.+)",
    ]
)


def _attribute_value(text: str) -> str:
    # In a value, "&copy=1" is part of a URL and not an entity.
    pieces = re.split(r"(&(?:#[0-9]+|#[xX][0-9a-fA-F]+|[A-Za-z][A-Za-z0-9]*)[;=]?)", text)
    for i in range(1, len(pieces), 2):
        if pieces[i][1] == "#" or pieces[i].endswith(";") or pieces[i][1:] in LEGACY:
            pieces[i] = unescape(pieces[i])
    return "".join(pieces)


class HTMLParser:
    def __init__(self, *, convert_charrefs: bool = True) -> None:
        if not convert_charrefs:
            raise NotImplementedError("HTMLParser does not support convert_charrefs=False; leave that argument out")
        self.convert_charrefs = True
        self.reset()

    def reset(self) -> None:
        self.rawdata = ""
        self.lasttag = "???"
        self.lineno = 1
        self.offset = 0
        self._open_raw_tag = ""
        self._start_tag_text: str | None = None

    def getpos(self) -> tuple[int, int]:
        return self.lineno, self.offset

    def get_starttag_text(self) -> str | None:
        return self._start_tag_text

    def feed(self, data: str) -> None:
        self._consume(self.rawdata + data, False)

    def close(self) -> None:
        self._consume(self.rawdata, True)

    def _advance(self, text: str) -> None:
        if "\n" in text:
            self.lineno += text.count("\n")
            self.offset = 0
        self.offset += len(text.rpartition("\n")[2])

    def _consume(self, source: str, is_final: bool) -> None:
        tokens = re.findall(_TOKEN, self._open_raw_tag + source)
        self.rawdata = ""
        for count, (raw_name, raw_tag, inside, markup, text, unfinished) in enumerate(tokens, 1):
            may_continue = count == len(tokens) and not is_final
            if raw_tag:
                if not self._open_raw_tag:
                    self._markup(raw_tag)
                self._open_raw_tag = raw_tag if may_continue else ""
                if may_continue:
                    self.rawdata = inside
                elif inside:
                    self.handle_data(unescape(inside) if raw_name.lower() in ("title", "textarea") else inside)
                    self._advance(inside)
            elif markup:
                self._markup(markup)
            elif may_continue and (unfinished or re.search(rf"&[^;&{_SPACE}]*(?![\s\S])", text[-34:])):
                self.rawdata = unfinished or text
            elif text or unfinished in ("<", "</"):
                self.handle_data(unescape(text or unfinished))
                self._advance(text)
            elif unfinished.startswith("<!--"):
                self.handle_comment(re.sub(r"(?:--!|--?)(?![\s\S])", "", unfinished[4:]))
            elif not re.match("</?[A-Za-z]", unfinished):
                self._markup(unfinished + ("]]>" if unfinished.startswith("<![CDATA[") else ">"))

    def _markup(self, text: str) -> None:
        if tag := re.match(rf"<(/?)([A-Za-z][^/>{_SPACE}]*)", text):
            if tag[1]:
                self.handle_endtag(tag[2].lower())
            else:
                self._start_tag(text, tag[2])
        elif text.startswith("<!--"):
            self.handle_comment(text[4 : -4 if text.endswith("--!>") else -3])
        elif text.startswith("<![CDATA["):
            self.unknown_decl(text[3:-3])
        elif text[:9].lower() == "<!doctype":
            self.handle_decl(text[2:-1])
        elif text[1] == "?":
            self.handle_pi(text[2:-1])
        elif text != "</>":
            self.handle_comment(text[2:-1])
        self._advance(text)

    def _start_tag(self, text: str, name: str) -> None:
        self._start_tag_text = text
        self.lasttag = name.lower()
        attrs: list[tuple[str, str | None]] = []
        slash_closes = text.endswith("/>")
        for key, equals, value in re.findall(_ATTRIBUTE, text[len(name) + 1 :]):
            is_quoted = value.startswith(('"', "'"))
            attrs.append((key.lower(), _attribute_value(value[1:-1] if is_quoted else value) if equals else None))
            slash_closes = text.endswith("/>") and not (value.endswith("/") and text.endswith(value + ">"))
        if slash_closes:
            self.handle_startendtag(self.lasttag, attrs)
        else:
            self.handle_starttag(self.lasttag, attrs)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        self.handle_endtag(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        pass

    def handle_endtag(self, tag: str) -> None:
        pass

    def handle_data(self, data: str) -> None:
        pass

    def handle_comment(self, data: str) -> None:
        pass

    def handle_decl(self, decl: str) -> None:
        pass

    def handle_pi(self, data: str) -> None:
        pass

    def unknown_decl(self, data: str) -> None:
        pass
