"""Character classes and `$name` templates."""

import re
from collections.abc import Mapping
from typing import Any

__all__ = [
    "Template",
    "ascii_letters",
    "ascii_lowercase",
    "ascii_uppercase",
    "capwords",
    "digits",
    "hexdigits",
    "octdigits",
    "printable",
    "punctuation",
    "whitespace",
]

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = ascii_lowercase.upper()
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = digits + "abcdefABCDEF"
octdigits = "01234567"
punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    delimiter = "$"
    idpattern = "[_a-zA-Z][_a-zA-Z0-9]*"
    braceidpattern: str | None = None

    def __init__(self, template: str) -> None:
        if hasattr(self, "pattern") or hasattr(self, "flags"):
            raise NotImplementedError("Template.pattern and .flags are not supported; set delimiter or idpattern")
        self.template = template

    def _placeholders(self) -> list[tuple[int, int, str | None]]:
        """Each one's span and name: "" for a doubled delimiter, None for a malformed one."""
        mark = re.escape(self.delimiter)
        braced = self.braceidpattern or self.idpattern
        pattern = rf"(?i){mark}(?:(?P<twice>{mark})|(?P<bare>{self.idpattern})|\{{(?P<braced>{braced})\}}|)"
        return [
            (match.start(), match.end(), "" if match["twice"] else match["bare"] or match["braced"])
            for match in re.finditer(pattern, self.template)
        ]

    def _fill(self, mapping: Mapping[str, Any], overrides: dict[str, Any], strict: bool) -> str:
        parts = []
        done = 0
        for start, end, name in self._placeholders():
            text = self.template[start:end]
            if name == "":
                text = self.delimiter
            elif name is not None:
                try:
                    text = str(overrides[name] if name in overrides else mapping[name])
                except KeyError:
                    if strict:
                        raise
            elif strict:
                lines = self.template[:end].splitlines()
                raise ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")
            parts += [self.template[done:start], text]
            done = end
        return "".join(parts) + self.template[done:]

    def substitute(self, mapping: Mapping[str, Any] | None = None, /, **kws: Any) -> str:
        return self._fill({} if mapping is None else mapping, kws, True)

    def safe_substitute(self, mapping: Mapping[str, Any] | None = None, /, **kws: Any) -> str:
        return self._fill({} if mapping is None else mapping, kws, False)

    def is_valid(self) -> bool:
        return all(name is not None for _, _, name in self._placeholders())

    def get_identifiers(self) -> list[str]:
        return list({name: None for _, _, name in self._placeholders() if name})
