"""INI files."""

# compat: mappings
# provides: mappings

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from _containers.mixins import MappingMethods, MutableMappingMethods
from _ini.errors import (
    DuplicateOptionError,
    DuplicateSectionError,
    Error,
    InterpolationDepthError,
    InterpolationError,
    InterpolationMissingOptionError,
    InterpolationSyntaxError,
    MissingSectionHeaderError,
    NoOptionError,
    NoSectionError,
    ParsingError,
)
from _ini.interpolation import BasicInterpolation, ExtendedInterpolation
from _ini.reader import read_into

__all__ = [
    "BasicInterpolation",
    "ConfigParser",
    "DEFAULTSECT",
    "DuplicateOptionError",
    "DuplicateSectionError",
    "Error",
    "ExtendedInterpolation",
    "InterpolationDepthError",
    "InterpolationError",
    "InterpolationMissingOptionError",
    "InterpolationSyntaxError",
    "MissingSectionHeaderError",
    "NoOptionError",
    "NoSectionError",
    "ParsingError",
    "RawConfigParser",
    "SectionProxy",
]

DEFAULTSECT = "DEFAULT"
_UNSET: Any = []


class RawConfigParser:
    BOOLEAN_STATES = {word: word in ("1", "yes", "true", "on") for word in "1 yes true on 0 no false off".split()}
    _interpolation: BasicInterpolation | None = None

    def __init__(
        self,
        defaults: Mapping[str, Any] | None = None,
        *,
        allow_no_value: bool = False,
        delimiters: Iterable[str] = ("=", ":"),
        comment_prefixes: Iterable[str] | None = ("#", ";"),
        inline_comment_prefixes: Iterable[str] | None = None,
        strict: bool = True,
        default_section: str = DEFAULTSECT,
        interpolation: BasicInterpolation | None = _UNSET,
    ) -> None:
        self._sections: dict[str, dict[str, Any]] = {}
        self._defaults: dict[str, Any] = {}
        self._allow_no_value = allow_no_value
        self._delimiters = list(delimiters)
        self._comment_prefixes = comment_prefixes or ()
        self._inline_comment_prefixes = inline_comment_prefixes or ()
        self._strict = strict
        self.default_section = default_section
        if interpolation is not _UNSET:
            self._interpolation = interpolation
        for key, value in (defaults or {}).items():
            self._defaults[self.optionxform(key)] = str(value) if isinstance(self, ConfigParser) else value

    def optionxform(self, optionstr: str) -> str:
        return optionstr.lower()

    def _own(self, section: str) -> dict[str, Any]:
        if section == self.default_section:
            return self._defaults
        if section not in self._sections:
            raise NoSectionError(section)
        return self._sections[section]

    def defaults(self) -> dict[str, Any]:
        return self._defaults

    def sections(self) -> list[str]:
        return list(self._sections)

    def has_section(self, section: str) -> bool:
        return section in self._sections

    def add_section(self, section: str) -> None:
        if section == self.default_section:
            raise ValueError(f"Invalid section name: {section!r}")
        if section in self._sections:
            raise DuplicateSectionError(f"Section {section!r} already exists")
        self._sections[section] = {}

    def remove_section(self, section: str) -> bool:
        return self._sections.pop(section, None) is not None

    def options(self, section: str) -> list[str]:
        if section not in self._sections:
            raise NoSectionError(section)
        return list({**self._sections[section], **self._defaults})

    def has_option(self, section: str, option: str) -> bool:
        key = self.optionxform(option)
        return section in self and (key in self._own(section) or key in self._defaults)

    def remove_option(self, section: str, option: str) -> bool:
        return self._own(section).pop(self.optionxform(option), _UNSET) is not _UNSET

    def read(self, filenames: Any, encoding: str | None = None) -> list[str]:
        found = []
        for name in filenames if isinstance(filenames, (list, tuple)) else [filenames]:
            try:
                with open(name, encoding=encoding) as file:
                    text = file.read()
            except OSError:
                continue
            self.read_string(text, os.fspath(name))
            found.append(os.fspath(name))
        return found

    def read_file(self, f: Any, source: str | None = None) -> None:
        read_into(self, f, source or getattr(f, "name", "<???>"))

    def read_string(self, string: str, source: str = "<string>") -> None:
        read_into(self, re.findall(r"[^\n]*\n|[^\n]+", string), source)

    def read_dict(self, dictionary: Any, source: str = "<dict>") -> None:
        for section, values in dictionary.items():
            if str(section) not in self:
                self.add_section(str(section))
            for key, value in values.items():
                self.set(str(section), str(key), None if value is None else str(value))

    def get(self, section: str, option: str, *, raw: bool = False, vars: Any = None, fallback: Any = _UNSET) -> Any:
        key = self.optionxform(option)
        if section not in self and fallback is not _UNSET:
            return fallback
        extra = {self.optionxform(name): str(value) for name, value in (vars or {}).items()}
        for values in (extra, self._own(section), self._defaults):
            if key in values:
                if raw or values[key] is None or self._interpolation is None:
                    return values[key]
                return self._interpolation.expand(self, section, key, values[key], vars)
        if fallback is _UNSET:
            raise NoOptionError(key, section)
        return fallback

    def _converted(self, convert: Callable[[str], Any], section: str, option: str, options: dict[str, Any]) -> Any:
        value = self.get(section, option, **options)
        return value if value is options.get("fallback") and not self.has_option(section, option) else convert(value)

    def _boolean(self, value: str) -> bool:
        if value.lower() not in self.BOOLEAN_STATES:
            raise ValueError(f"Not a boolean: {value}")
        return self.BOOLEAN_STATES[value.lower()]

    def getint(self, section: str, option: str, **options: Any) -> Any:
        return self._converted(int, section, option, options)

    def getfloat(self, section: str, option: str, **options: Any) -> Any:
        return self._converted(float, section, option, options)

    def getboolean(self, section: str, option: str, **options: Any) -> Any:
        return self._converted(self._boolean, section, option, options)

    def items(self, section: str = _UNSET, raw: bool = False, vars: Any = None) -> list[tuple[str, Any]]:
        if section is _UNSET:
            return [(name, self[name]) for name in self.keys()]
        return [(key, self.get(section, key, raw=raw, vars=vars)) for key in {**self._defaults, **self._own(section)}]

    def _check_type(self, value: Any) -> None:
        if not isinstance(value, str) and (value or not self._allow_no_value):
            raise TypeError("option values must be strings")

    def set(self, section: str, option: str, value: Any = None) -> None:
        if isinstance(self, ConfigParser):
            self._check_type(value)
        if value and self._interpolation is not None:
            self._interpolation.check(value)
        self._own(section)[self.optionxform(option)] = value

    def write(self, fp: Any, space_around_delimiters: bool = True) -> None:
        delimiter = f" {self._delimiters[0]} " if space_around_delimiters else self._delimiters[0]
        lines = []
        for section in self.keys() if len(self._defaults) > 0 else self.sections():
            lines.append(f"[{section}]")
            for key, value in self._own(section).items():
                is_bare = value is None and self._allow_no_value
                lines.append(key if is_bare else key + delimiter + str(value).replace("\n", "\n\t"))
            lines.append("")
        fp.write("".join([line + "\n" for line in lines]))

    def keys(self) -> list[str]:
        return [self.default_section, *self._sections]

    def values(self) -> list["SectionProxy"]:
        return [self[name] for name in self.keys()]

    def __getitem__(self, key: str) -> "SectionProxy":
        if key not in self:
            raise KeyError(key)
        return SectionProxy(self, key)

    def __setitem__(self, key: str, value: Any) -> None:
        values = dict(value.items())
        if key in self:
            self._own(key).clear()
        self.read_dict({key: values})

    def __delitem__(self, key: str) -> None:
        if key == self.default_section:
            raise ValueError("Cannot remove the default section.")
        if not self.remove_section(key):
            raise KeyError(key)

    def __contains__(self, key: str) -> bool:
        return key == self.default_section or key in self._sections

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __len__(self) -> int:
        return len(self._sections) + 1


class ConfigParser(RawConfigParser):
    _interpolation = BasicInterpolation()


class SectionProxy(MappingMethods, MutableMappingMethods):
    def __init__(self, parser: RawConfigParser, name: str) -> None:
        self.parser = parser
        self.name = name

    def get(self, option: str, fallback: Any = None, **options: Any) -> Any:  # type: ignore[override]
        return self.parser.get(self.name, option, fallback=fallback, **options)

    def getint(self, option: str, fallback: Any = None, **options: Any) -> Any:
        return self.parser.getint(self.name, option, fallback=fallback, **options)

    def getfloat(self, option: str, fallback: Any = None, **options: Any) -> Any:
        return self.parser.getfloat(self.name, option, fallback=fallback, **options)

    def getboolean(self, option: str, fallback: Any = None, **options: Any) -> Any:
        return self.parser.getboolean(self.name, option, fallback=fallback, **options)

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            raise KeyError(key)
        return self.get(key)

    def __setitem__(self, key: str, value: Any) -> None:
        self.parser._check_type(value)
        self.parser.set(self.name, key, value)

    def __delitem__(self, key: str) -> None:
        if not self.parser.remove_option(self.name, key):
            raise KeyError(key)

    def __contains__(self, key: Any) -> bool:
        return self.parser.has_option(self.name, key)

    def __iter__(self) -> Iterator[str]:
        return iter({**self.parser._own(self.name), **self.parser.defaults()})

    def __len__(self) -> int:
        return len(list(self.__iter__()))

    def __repr__(self) -> str:
        return f"<Section: {self.name}>"
