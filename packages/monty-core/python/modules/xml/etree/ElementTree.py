"""Reading, searching, building and writing XML."""

from pathlib import Path
from typing import Any, Iterator

from _xml.element import Element
from _xml.reader import ParseError, read
from _xml.writer import register_namespace, write

__all__ = [
    "Element",
    "ElementTree",
    "ParseError",
    "SubElement",
    "XML",
    "dump",
    "fromstring",
    "indent",
    "iselement",
    "iterparse",
    "parse",
    "register_namespace",
    "tostring",
]


def SubElement(parent: Element, tag: str, attrib: dict[str, str] | None = None, **extra: str) -> Element:
    child = Element(tag, attrib, **extra)
    parent.append(child)
    return child


def iselement(element: object) -> bool:
    return hasattr(element, "tag")


def fromstring(text: str | bytes) -> Element:
    return read(text)


XML = fromstring


def tostring(
    element: Element,
    encoding: str | None = None,
    method: str | None = None,
    *,
    xml_declaration: bool | None = None,
    short_empty_elements: bool = True,
) -> Any:
    encoding = encoding or "us-ascii"
    is_text = encoding.lower() == "unicode"
    if method == "text":
        text = "".join(element.itertext()) + (element.tail or "")
    elif method in (None, "xml"):
        text = write(element, short_empty_elements)
        if xml_declaration or (xml_declaration is None and encoding.lower() not in ("utf-8", "us-ascii", "unicode")):
            text = f"<?xml version='1.0' encoding='{'utf-8' if is_text else encoding}'?>\n{text}"
    else:
        raise NotImplementedError(f"method={method!r} is not supported; use 'xml' or 'text'")
    return text if is_text else text.encode(encoding, "xmlcharrefreplace")


class ElementTree:
    def __init__(self, element: Element | None = None, file: Any = None) -> None:
        self._root: Element = element  # type: ignore[assignment]
        if file is not None:
            self.parse(file)

    def parse(self, source: Any) -> Element:
        self._root = read(Path(source).read_bytes() if isinstance(source, (str, Path)) else source.read())
        return self.getroot()

    def getroot(self) -> Element:
        return self._root

    def iter(self, tag: str | None = None) -> Iterator[Element]:
        return self.getroot().iter(tag)

    def find(self, path: str, namespaces: dict[str, str] | None = None) -> Element | None:
        return self.getroot().find(_relative(path), namespaces)

    def findall(self, path: str, namespaces: dict[str, str] | None = None) -> list[Element]:
        return self.getroot().findall(_relative(path), namespaces)

    def iterfind(self, path: str, namespaces: dict[str, str] | None = None) -> Iterator[Element]:
        return self.getroot().iterfind(_relative(path), namespaces)

    def findtext(self, path: str, default: Any = None, namespaces: dict[str, str] | None = None) -> Any:
        return self.getroot().findtext(_relative(path), default, namespaces)

    def write(
        self, file_or_filename: Any, encoding: str | None = None, xml_declaration: bool | None = None, **options: Any
    ) -> None:
        content = tostring(self._root, encoding, xml_declaration=xml_declaration, **options)
        if isinstance(file_or_filename, (str, Path)):
            Path(file_or_filename).write_bytes(content.encode() if isinstance(content, str) else content)
        else:
            file_or_filename.write(content)


def _relative(path: str) -> str:
    return "." + path if path.startswith("/") else path


def parse(source: Any) -> ElementTree:
    return ElementTree(file=source)


def _events(element: Element) -> list[tuple[str, Element]]:
    return [("start", element), *[event for child in element._children for event in _events(child)], ("end", element)]


def iterparse(source: Any, events: tuple[str, ...] = ("end",)) -> Iterator[tuple[str, Element]]:
    """Reads the whole document first, so a malformed one gives no events."""
    if set(events) - {"start", "end"}:
        raise NotImplementedError("iterparse() supports only some events; use 'start' and 'end'")
    return iter([event for event in _events(parse(source).getroot()) if event[0] in events])


def indent(tree: Element | ElementTree, space: str = "  ", level: int = 0) -> None:
    if level < 0:
        raise ValueError(f"Initial indentation level must be >= 0, got {level}")
    element = tree.getroot() if isinstance(tree, ElementTree) else tree
    children = element._children
    if len(children) > 0 and not (element.text or "").strip():
        element.text = "\n" + space * (level + 1)
    for count, child in enumerate(children, 1):
        indent(child, space, level + 1)
        if not (child.tail or "").strip():
            child.tail = "\n" + space * (level if count == len(children) else level + 1)


def dump(elem: Element | ElementTree) -> None:
    print(tostring(elem.getroot() if isinstance(elem, ElementTree) else elem, "unicode").removesuffix("\n"))
