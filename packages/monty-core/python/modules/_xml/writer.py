"""A tree to XML text."""

import re
from typing import Any

from _xml.element import Element
from _xml.reader import XML_NAMESPACE

__all__ = ["register_namespace", "write"]

_prefixes = {
    XML_NAMESPACE: "xml",
    "http://www.w3.org/1999/xhtml": "html",
    "http://www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf",
    "http://schemas.xmlsoap.org/wsdl/": "wsdl",
    "http://www.w3.org/2001/XMLSchema": "xs",
    "http://www.w3.org/2001/XMLSchema-instance": "xsi",
    "http://purl.org/dc/elements/1.1/": "dc",
}


def register_namespace(prefix: str, uri: str) -> None:
    if re.fullmatch(r"ns\d+", prefix):
        raise ValueError("Prefix format reserved for internal use")
    for known in [known for known in _prefixes if _prefixes[known] == prefix]:
        _prefixes.pop(known)
    _prefixes[uri] = prefix


def _escaped(text: Any) -> str:
    if not isinstance(text, str):
        raise TypeError(f"cannot serialize {text!r} (type {type(text).__name__})")
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _attribute(name: str, value: Any) -> str:
    text = _escaped(value).replace('"', "&quot;").replace("\r", "&#13;").replace("\n", "&#10;").replace("\t", "&#09;")
    return f' {name}="{text}"'


def write(root: Element, short_empty_elements: bool) -> str:
    used: dict[str, str] = {}
    out: list[str] = []

    def short(name: str) -> str:
        if not name.startswith("{"):
            return name
        uri, _, local = name[1:].rpartition("}")
        prefix = used.get(uri, _prefixes.get(uri, f"ns{len(used)}"))
        if prefix != "xml":
            used[uri] = prefix
        return f"{prefix}:{local}" if prefix else local

    def add(element: Element) -> None:
        name = short(element.tag)
        out.append("<" + name)
        out.extend([_attribute(short(key), value) for key, value in element.attrib.items()])
        if element.text or len(element._children) > 0 or not short_empty_elements:
            out.append(">" + _escaped(element.text or ""))
            for child in element._children:
                add(child)
            out.append(f"</{name}>")
        else:
            out.append(" />")
        out.append(_escaped(element.tail or ""))

    add(root)
    pairs = sorted([(prefix, uri) for uri, prefix in used.items()])
    out[0] += "".join([_attribute(f"xmlns:{prefix}" if prefix else "xmlns", uri) for prefix, uri in pairs])
    return "".join(out)
