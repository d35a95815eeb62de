from datetime import datetime


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for text, layout in [
    ("2024-3-5 7:08:09.25", "%Y-%m-%d %H:%M:%S.%f"),
    ("tuesday, MARCH  5 24", "%A, %B %d %y"),
    ("5 Sep 69 12:30 am", "%d %b %y %I:%M %p"),
    ("12 PM", "%I %p"),
    ("20240305", "%Y%m%d"),
    ("2024-03", "%Y-%m"),
    ("2024 366", "%Y %j"),
    ("2020-W53-7", "%G-W%V-%u"),
    ("2024 10 1", "%Y %W %w"),
    ("2024 00 Mon", "%Y %U %a"),
    ("2024-03-05T10:00Z", "%Y-%m-%dT%H:%M%z"),
    ("10:00 -05:30", "%H:%M %z"),
    ("10:00 GMT", "%H:%M %Z"),
    ("Tue Mar  5 07:08:09 2024", "%c"),
    ("03/05/24 (5%)", "%x (%H%%)"),
    ("2024-13-01", "%Y-%m-%d"),
    ("2024-03-05 x", "%Y-%m-%d"),
    ("24-03-05", "%Y-%m-%d"),
    ("", "%Y"),
    ("1", "%Q"),
    (None, "%Y"),
]:
    attempt(datetime.strptime, text, layout)
try:
    datetime.strptime("2023-02-29", "%Y-%m-%d")
except ValueError:
    print("no such day")
