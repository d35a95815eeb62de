"""Calendars of the proleptic Gregorian calendar, in English."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

__all__ = [
    "Calendar",
    "FRIDAY",
    "IllegalMonthError",
    "IllegalWeekdayError",
    "MONDAY",
    "SATURDAY",
    "SUNDAY",
    "THURSDAY",
    "TUESDAY",
    "TextCalendar",
    "WEDNESDAY",
    "calendar",
    "day_abbr",
    "day_name",
    "error",
    "firstweekday",
    "isleap",
    "leapdays",
    "mdays",
    "month",
    "month_abbr",
    "month_name",
    "monthcalendar",
    "monthrange",
    "prcal",
    "prmonth",
    "setfirstweekday",
    "timegm",
    "weekday",
    "weekheader",
]

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)
day_name = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
day_abbr = [name[:3] for name in day_name]
month_name = ["", *"January February March April May June July August September October November December".split()]
month_abbr = [name[:3] for name in month_name]
mdays = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
error = ValueError


class IllegalMonthError(ValueError):
    pass


class IllegalWeekdayError(ValueError):
    pass


def isleap(year: int) -> bool:
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def leapdays(y1: int, y2: int) -> int:
    return sum([sign * ((y2 - 1) // cycle - (y1 - 1) // cycle) for sign, cycle in ((1, 4), (-1, 100), (1, 400))])


def weekday(year: int, month: int, day: int) -> int:
    return datetime.date(2000 + year % 400, month, day).weekday()


def monthrange(year: int, month: int) -> tuple[int, int]:
    if not 1 <= month <= 12:
        raise IllegalMonthError(f"bad month number {month!r}; must be 1-12")
    return weekday(year, month, 1), 29 if month == 2 and isleap(year) else mdays[month]


def timegm(tuple: Sequence[int]) -> int:
    days = (datetime.date(tuple[0], tuple[1], 1) - datetime.date(1970, 1, 1)).days + tuple[2] - 1
    return days * 86400 + tuple[3] * 3600 + tuple[4] * 60 + tuple[5]


def _rows(items: Any, width: int) -> list[list[Any]]:
    cells = list(items)
    return [cells[start : start + width] for start in range(0, len(cells), width)]


class Calendar:
    def __init__(self, firstweekday: int = 0) -> None:
        self.firstweekday = firstweekday % 7

    def getfirstweekday(self) -> int:
        return self.firstweekday

    def setfirstweekday(self, firstweekday: int) -> None:
        self.firstweekday = firstweekday % 7

    def iterweekdays(self) -> Iterator[int]:
        return iter([(self.firstweekday + offset) % 7 for offset in range(7)])

    def itermonthdays(self, year: int, month: int) -> Iterator[int]:
        first, length = monthrange(year, month)
        days = [0] * ((first - self.firstweekday) % 7) + list(range(1, length + 1))
        return iter(days + [0] * (-len(days) % 7))

    def itermonthdays2(self, year: int, month: int) -> Iterator[tuple[int, int]]:
        return iter([(day, i % 7) for i, day in enumerate(self.itermonthdays(year, month), self.firstweekday)])

    def itermonthdates(self, year: int, month: int) -> Iterator[datetime.date]:
        days = list(self.itermonthdays(year, month))
        lead = days.index(1)
        return iter([datetime.date(year, month, 1) + datetime.timedelta(days=i - lead) for i in range(len(days))])

    def itermonthdays3(self, year: int, month: int) -> Iterator[tuple[int, int, int]]:
        return iter([(day.year, day.month, day.day) for day in self.itermonthdates(year, month)])

    def itermonthdays4(self, year: int, month: int) -> Iterator[tuple[int, int, int, int]]:
        return iter([(day.year, day.month, day.day, day.weekday()) for day in self.itermonthdates(year, month)])

    def monthdayscalendar(self, year: int, month: int) -> list[list[int]]:
        return _rows(self.itermonthdays(year, month), 7)

    def monthdays2calendar(self, year: int, month: int) -> list[list[tuple[int, int]]]:
        return _rows(self.itermonthdays2(year, month), 7)

    def monthdatescalendar(self, year: int, month: int) -> list[list[datetime.date]]:
        return _rows(self.itermonthdates(year, month), 7)


class TextCalendar(Calendar):
    def formatday(self, day: int, weekday: int, width: int) -> str:
        return (f"{day:2}" if day else "").center(width)

    def formatweek(self, theweek: list[tuple[int, int]], width: int) -> str:
        return " ".join([self.formatday(day, column, width) for day, column in theweek])

    def formatweekday(self, day: int, width: int) -> str:
        return (day_name if width >= 9 else day_abbr)[day][:width].center(width)

    def formatweekheader(self, width: int) -> str:
        return " ".join([self.formatweekday(day, width) for day in self.iterweekdays()])

    def formatmonthname(self, theyear: int, themonth: int, width: int, withyear: bool = True) -> str:
        return (month_name[themonth] + (f" {theyear}" if withyear else "")).center(width)

    def _month_lines(self, year: int, month: int, cell: int, withyear: bool) -> list[str]:
        title = self.formatmonthname(year, month, 7 * cell + 6, withyear)
        weeks = [self.formatweek(week, cell) for week in self.monthdays2calendar(year, month)]
        return [title, self.formatweekheader(cell), *weeks]

    def formatmonth(self, theyear: int, themonth: int, w: int = 0, l: int = 0) -> str:  # noqa: E741
        lines = self._month_lines(theyear, themonth, max(w, 2), True)
        return "".join([line.rstrip() + "\n" * max(l, 1) for line in lines])

    def formatyear(self, theyear: int, w: int = 2, l: int = 1, c: int = 6, m: int = 3) -> str:  # noqa: E741
        cell = max(w, 2)
        column = 7 * cell + 6
        gap = " " * max(c, 2)
        lines = [str(theyear).center(column * m + len(gap) * (m - 1))]
        for months in _rows([self._month_lines(theyear, month, cell, False) for month in range(1, 13)], m):
            lines.append("")
            for row in range(max([len(block) for block in months])):
                lines.append(gap.join([(block[row] if row < len(block) else "").center(column) for block in months]))
        return "".join([line.rstrip() + "\n" * max(l, 1) for line in lines])

    def prmonth(self, theyear: int, themonth: int, w: int = 0, l: int = 0) -> None:  # noqa: E741
        print(self.formatmonth(theyear, themonth, w, l), end="")

    def pryear(self, theyear: int, w: int = 0, l: int = 0, c: int = 6, m: int = 3) -> None:  # noqa: E741
        print(self.formatyear(theyear, w, l, c, m), end="")


_default = TextCalendar()
firstweekday = _default.getfirstweekday
monthcalendar = _default.monthdayscalendar
weekheader = _default.formatweekheader
month = _default.formatmonth
prmonth = _default.prmonth
calendar = _default.formatyear
prcal = _default.pryear


def setfirstweekday(firstweekday: int) -> None:
    if not MONDAY <= firstweekday <= SUNDAY:
        raise IllegalWeekdayError(f"bad weekday number {firstweekday!r}; must be 0 (Monday) to 6 (Sunday)")
    _default.setfirstweekday(firstweekday)
