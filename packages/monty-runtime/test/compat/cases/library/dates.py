# piece: timestamps, ordinals and ISO weeks
from datetime import UTC, date, datetime, time
print(datetime.fromtimestamp(1700000000.25, tz=UTC), datetime.fromtimestamp(0), datetime.utcfromtimestamp(-1), date.fromtimestamp(86400))
for day in (date(2021, 1, 3), date(2024, 12, 30), datetime(2020, 6, 1, 5)):
    year, week, weekday = day.isocalendar()
    print(year, day.isocalendar().week, date.fromisocalendar(year, week, weekday), date.fromordinal(day.toordinal()), day.timetuple().tm_yday, day.ctime())
print(date.min, datetime.max, time.min, datetime.today().year > 2000)
# piece: timedelta with floats
from datetime import timedelta
pace = timedelta(minutes=4.5, seconds=0.25)
pace *= 1.1
print(pace, 2.5 * pace, pace / 0.3, timedelta(days=-0.1), timedelta(microseconds=2.5), timedelta(weeks=len("ab")), pace / pace)
# piece: parsing dates
from datetime import date, datetime
print(datetime.fromisoformat("20240102T030405Z"), date.fromisoformat("20240102"), datetime.strptime("5 March 24 1:02PM", "%d %B %y %I:%M%p"))
for text in ("2024-02-30", "2024-13-01", "soon"):
    for parse in (date.fromisoformat, lambda it: datetime.strptime(it, "%Y-%m-%d")):
        try:
            parse(text)
        except ValueError as error:
            print(error)
# piece: zoneinfo
from datetime import date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError
york, berlin = ZoneInfo("America/New_York"), ZoneInfo("Europe/Berlin")
start = datetime(2024, 3, 9, 12, tzinfo=york)
later = start + timedelta(days=1)
print(start, later, later - start, later.astimezone(timezone.utc) - start, later.astimezone(berlin).strftime("%H:%M %Z %z"))
print(later.tzinfo, later.tzinfo.key, later.dst(), start.dst(), later.tzname(), later.replace(month=1).isoformat(), york is ZoneInfo("America/New_York"))
repeated = datetime(2024, 11, 3, 1, 30, tzinfo=york)
print(repeated, repeated.replace(fold=1), repeated.replace(fold=1).fold, datetime(2024, 3, 10, 2, 30, tzinfo=york))
start += timedelta(weeks=1)
print(start, datetime.combine(date(2024, 7, 1), time(9), tzinfo=berlin), datetime.fromtimestamp(0, ZoneInfo("Asia/Kolkata")))
print(datetime(2024, 1, 1).replace(tzinfo=ZoneInfo("UTC")), berlin.utcoffset(datetime(2024, 7, 1)), datetime.now(berlin).tzinfo, repr(york))
try:
    ZoneInfo("Mars/Olympus")
except ZoneInfoNotFoundError as error:
    print(error)
