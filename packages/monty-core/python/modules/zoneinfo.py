"""Time zones by name, from the database that the engine carries."""


from datetime import datetime, timedelta
from typing import Any

from runtime.services import ask
from runtime.zones import Rules, placed, summer_shift

__all__ = ["ZoneInfo", "ZoneInfoNotFoundError"]


class ZoneInfoNotFoundError(KeyError):
    pass


class _Zone:
    def __init__(self, key: str, periods: list[tuple[int, int, bool, str]]) -> None:
        self.key = key
        self.__monty_rules__ = Rules(self, periods)

    def utcoffset(self, moment: datetime | None, /) -> timedelta | None:
        return None if moment is None else placed(moment, self).utcoffset()

    def dst(self, moment: datetime | None, /) -> timedelta | None:
        return None if moment is None else summer_shift(placed(moment, self))

    def tzname(self, moment: datetime | None, /) -> str | None:
        return None if moment is None else placed(moment, self).tzname()

    def __deepcopy__(self, memo: Any) -> "_Zone":
        return self

    def __str__(self) -> str:
        return self.key

    def __repr__(self) -> str:
        return f"zoneinfo.ZoneInfo(key={self.key!r})"


class _ZoneClass:
    """Stands for the class, so that a name always gives the same object."""

    __monty_is_class__ = True

    def __init__(self) -> None:
        self.__name__ = "ZoneInfo"
        self._known: dict[str, _Zone] = {}

    def __monty_accepts__(self, value: Any) -> bool:
        return hasattr(value, "__monty_rules__")

    def __call__(self, key: str) -> _Zone:
        if key not in self._known:
            periods = ask("zone", key)
            if periods is None:
                raise ZoneInfoNotFoundError(f"No time zone found with key {key}")
            self._known[key] = _Zone(key, periods)
        return self._known[key]


ZoneInfo = _ZoneClass()
