"""A node of an XML tree."""

from typing import Any, Iterable, Iterator

from _xml.path import select

__all__ = ["Element"]


class Element:
    def __init__(self, tag: str, attrib: dict[str, str] | None = None, **extra: str) -> None:
        self.tag = tag
        self.attrib = {**(attrib or {}), **extra}
        self.text: str | None = None
        self.tail: str | None = None
        self._children: list[Element] = []

    def get(self, key: str, default: Any = None) -> Any:
        return self.attrib.get(key, default)

    def set(self, key: str, value: str) -> None:
        self.attrib[key] = value

    def keys(self) -> list[str]:
        return list(self.attrib)

    def items(self) -> list[tuple[str, str]]:
        return list(self.attrib.items())

    def insert(self, index: int, subelement: "Element") -> None:
        if not isinstance(subelement, Element):
            raise TypeError(f"expected an Element, not {type(subelement).__name__}")
        self._children.insert(index, subelement)

    def append(self, subelement: "Element") -> None:
        self.insert(len(self._children), subelement)

    def extend(self, elements: Iterable["Element"]) -> None:
        for element in list(elements):
            self.append(element)

    def remove(self, subelement: "Element") -> None:
        if subelement not in self._children:
            raise ValueError(f"{subelement!r} not in {self!r}")
        self._children.remove(subelement)

    def clear(self) -> None:
        self.attrib = {}
        self._children.clear()
        self.text = self.tail = None

    def findall(self, path: str, namespaces: dict[str, str] | None = None) -> list["Element"]:
        return select(self, path, namespaces)

    def iterfind(self, path: str, namespaces: dict[str, str] | None = None) -> Iterator["Element"]:
        return iter(select(self, path, namespaces))

    def find(self, path: str, namespaces: dict[str, str] | None = None) -> "Element | None":
        return next(self.iterfind(path, namespaces), None)

    def findtext(self, path: str, default: Any = None, namespaces: dict[str, str] | None = None) -> Any:
        found = self.find(path, namespaces)
        return default if found is None else found.text or ""

    def iter(self, tag: str | None = None) -> Iterator["Element"]:
        found = []
        pending = [self]
        while len(pending) > 0:
            element = pending.pop()
            if tag in (None, "*", element.tag):
                found.append(element)
            pending += element._children[::-1]
        return iter(found)

    def itertext(self) -> Iterator[str]:
        texts = [self.text]
        for child in self._children:
            texts += [*child.itertext(), child.tail]
        return iter([text for text in texts if text])

    def __iter__(self) -> Iterator["Element"]:
        return iter(self._children)

    def __len__(self) -> int:
        return len(self._children)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int) and not -len(self._children) <= index < len(self._children):
            raise IndexError("child index out of range")
        return self._children[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._children[index] = value

    def __delitem__(self, index: Any) -> None:
        del self._children[index]

    def __repr__(self) -> str:
        return f"<Element {self.tag!r} at {id(self):#x}>"
