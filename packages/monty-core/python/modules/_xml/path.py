"""The subset of XPath that `find` and `findall` take."""

import re
from typing import Any

__all__ = ["select"]

_PREDICATE = r"""\[(?:'[^']*'|"[^"]*"|[^\]])*\]"""
_NAME = r"(?:\{[^}]*\})?[^/\[\]()@!=\s]+"


def _qualified(name: str, namespaces: dict[str, str] | None, use_default: bool = True) -> str:
    if name[0] != "{" and ":" in name:
        prefix, _, local = name.partition(":")
        if namespaces is None or prefix not in namespaces:
            raise SyntaxError(f"prefix {prefix!r} not found in prefix map")
        return f"{{{namespaces[prefix]}}}{local}"
    default = (namespaces or {}).get("") if use_default and name[0] not in "{*" else None
    return f"{{{default}}}{name}" if default else name


def _named(elements: list[Any], name: str) -> list[Any]:
    if "*" not in name:
        tag = name.removeprefix("{}")
        return [element for element in elements if element.tag == tag]
    space, _, local = name.rpartition("}")
    return [
        element
        for element in elements
        if space in ("", "{*", element.tag.rpartition("}")[0] or "{") and local in ("*", element.tag.rpartition("}")[2])
    ]


def _parents(root: Any) -> dict[Any, Any]:
    return {child: parent for parent in root.iter() for child in parent._children}


def _filtered(root: Any, elements: list[Any], test: str, namespaces: dict[str, str] | None) -> list[Any]:
    if position := re.fullmatch(r"(-?\d+)|last\(\)(?:-(\d+))?", test):
        index = int(position[1]) - 1 if position[1] else -1 - int(position[2] or "0")
        if position[1] and index < 0:
            raise SyntaxError("XPath position >= 1 expected")
        parents = _parents(root)
        families = {(parents[element], element.tag) for element in elements if element in parents}
        chosen = {
            element for parent, tag in families for element in _named(parent._children, tag)[index : index + 1 or None]
        }
        return [element for element in elements if element in chosen]
    match = re.fullmatch(rf"""(@?)({_NAME})(?:\s*(!?=)\s*('[^']*'|"[^"]*"))?""", test)
    if match is None:
        raise SyntaxError("invalid predicate")
    at, subject, operator, quoted = match.groups()
    name = _qualified(subject, namespaces, not at)

    def holds(element: Any) -> bool:
        if at:
            values = [element.attrib[name]] if name in element.attrib else []
        else:
            targets = [element] if subject == "." else _named(element._children, name)
            values = ["".join(target.itertext()) for target in targets]
        return any(operator is None or (value == quoted[1:-1]) == (operator == "=") for value in values)

    return [element for element in elements if holds(element)]


def select(root: Any, path: str, namespaces: dict[str, str] | None) -> list[Any]:
    if namespaces is None and path.replace(":", "").replace("_", "").replace("-", "").isalnum():
        return _named(root._children, path)
    if path.startswith("/"):
        raise SyntaxError("cannot use absolute path on element")
    found = [root] if path else []
    is_deep = False
    for token in re.findall(rf"//?|{_PREDICATE}|{_NAME}|\S", path + "*" if path.endswith("/") else path):
        if is_deep and token in (".", ".."):
            raise SyntaxError("invalid descendant")
        if token in ("/", "//", "."):
            is_deep = token == "//"
        elif token == "..":
            parents = _parents(root)
            found = list({parents[element]: None for element in found if element in parents})
        elif token[0] == "[":
            found = _filtered(root, found, token[1:-1].strip(), namespaces)
        elif token in "]()@!=":
            raise SyntaxError(f"{token!r} is not supported in {path!r}; find the element, then use .get() or .text")
        else:
            below = [
                child for element in found for child in (list(element.iter())[1:] if is_deep else element._children)
            ]
            found, is_deep = _named(below, _qualified(token, namespaces)), False
    return found
