import calendar


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


print(list(calendar.day_name), calendar.day_abbr[-1], calendar.month_name[1:3], list(calendar.month_abbr).index("Mar"))
print([calendar.isleap(year) for year in (1900, 2000, 2023, 2024)], calendar.leapdays(1896, 2025))
print(*calendar.monthrange(2024, 2), calendar.weekday(1969, 7, 20), calendar.SUNDAY, calendar.timegm((2024, 3, 1, 12, 0, 5)))
print(calendar.monthcalendar(2021, 2), calendar.weekheader(3))
print(calendar.month(2024, 9), calendar.month(2024, 2, w=4, l=2))
sundays = calendar.Calendar(firstweekday=calendar.SUNDAY)
print(list(sundays.iterweekdays()), list(sundays.itermonthdays(2024, 6)), sundays.monthdatescalendar(2024, 12)[-1])
print(sundays.monthdays2calendar(2024, 1)[0], list(sundays.itermonthdays3(2024, 1))[:2], next(sundays.itermonthdays4(2024, 1)))
calendar.setfirstweekday(6)
print(calendar.firstweekday(), calendar.monthcalendar(2024, 9)[0])
calendar.prmonth(2025, 1)
print(calendar.TextCalendar().formatyear(2025))
attempt(calendar.monthrange, 2024, 13)
attempt(calendar.setfirstweekday, 7)
