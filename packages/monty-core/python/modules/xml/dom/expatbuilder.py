"""Builds a `minidom` document from text that our reader has found to be well formed."""

import re
from pathlib import Path
from typing import Any
from xml.dom import XMLNS_NAMESPACE, minidom
from xml.parsers.expat import ExpatError

from _xml.reader import _ATTRIBUTE, _TOKEN, XML_NAMESPACE, ParseError, _Reader, decoded

_QUOTED = r"""("[^"]*"|'[^']*')"""
_DOCTYPE = rf"(?s)<!DOCTYPE\s+([^\s\[>]+)(?:\s+PUBLIC\s+{_QUOTED}|\s+SYSTEM)?(?:\s+{_QUOTED})?\s*(?:\[(.*)\])?"


def _element(document: Any, token: str, spaces: dict[str, Any], reader: _Reader) -> tuple[Any, dict[str, Any]]:
    values = {it[1]: reader.attribute_value(it[2]) for it in re.finditer(_ATTRIBUTE, token)}
    declared = [name for name in values if name.partition(":")[0] == "xmlns"]
    spaces = {**spaces, **{name[6:]: values[name] or None for name in declared}}
    tag = token[1:-1].split(None, 1)[0].removesuffix("/")
    element = document.createElementNS(spaces[tag.rpartition(":")[0]], tag)
    for name in [*declared, *[it for it in values if it not in declared]]:
        prefix = name.rpartition(":")[0]
        element.setAttributeNS(
            XMLNS_NAMESPACE if name in declared else prefix and spaces[prefix] or None, name, values[name]
        )
    return (element, spaces)


def _other(document: Any, token: str) -> Any:
    if token.startswith("<!--"):
        return document.createComment(token[4:-3])
    if token.startswith("<!["):
        return document.createCDATASection(token[9:-3]) if len(token) > 12 else None
    if found := re.match(_DOCTYPE, token):
        doctype = document.implementation.createDocumentType(
            found[1], found[2] and found[2][1:-1], found[3] and found[3][1:-1]
        )
        doctype.ownerDocument, doctype.internalSubset, document.doctype = document, found[4], doctype
        return doctype
    target, data = (*token[2:-2].split(None, 1), "")[:2]
    if target != "xml":
        return document.createProcessingInstruction(target, data)
    declared = {it[1]: it[2][1:-1] for it in re.finditer(_ATTRIBUTE, token)}
    document.version, document.encoding = declared.get("version"), declared.get("encoding")
    document.standalone = {"yes": True, "no": False}.get(declared.get("standalone", ""))
    return None


def parseString(string: Any) -> Any:
    reader = _Reader(decoded(string))
    try:
        reader.read()
    except ParseError as mistake:
        error = ExpatError(str(mistake))
        error.lineno, error.offset = mistake.position
        raise error from None
    document: Any = minidom.Document()
    open_nodes: list[tuple[Any, dict[str, Any]]] = [(document, {"": None, "xml": XML_NAMESPACE})]
    text: list[str] = []
    for token in _TOKEN.findall(reader.source):
        parent, spaces = open_nodes[-1]
        if token[0] != "<":
            text.append(reader.character(token) if token[0] == "&" else token)
            continue
        if text and parent is not document:
            parent.appendChild(document.createTextNode("".join(text)))
        text = []
        if token[1] == "/":
            open_nodes.pop()
        elif token[1] not in "?!":
            opened = _element(document, token, spaces, reader)
            parent.appendChild(opened[0])
            open_nodes += [] if token.endswith("/>") else [opened]
        elif (node := _other(document, token)) is not None:
            parent.appendChild(node)
    return document


def parse(file: Any) -> Any:
    return parseString(file.read() if hasattr(file, "read") else Path(file).read_bytes())
