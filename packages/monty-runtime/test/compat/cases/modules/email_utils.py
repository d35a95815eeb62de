from datetime import datetime, timezone
from email import utils


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for text in ["Tue, 14 May 2024 09:12:00 +0530", "1 Jan 99 23:59 GMT", "Mon, 20 Nov 1995 19:12:08 -0000", "5 March 2020 01:02:03 PST (x)", "soon"]:
    attempt(lambda: utils.parsedate_to_datetime(text).isoformat())
moment = datetime(2024, 2, 3, 4, 5, 6)
print(utils.format_datetime(moment), utils.format_datetime(moment.replace(tzinfo=timezone.utc), usegmt=True))
print(utils.formatdate(1e9), utils.formatdate(0, usegmt=True))
for text in ["Ann Lee <ann@example.com>", '"Lee, Ann" <ann@example.com>', "ann@example.com (Ann)", "<a@example.com>", ""]:
    print(utils.parseaddr(text))
print(utils.getaddresses(['a@example.com, "B, C" <b@example.com>', "D <d@example.com>"]))
print([utils.formataddr((name, "a@example.com")) for name in ("", "Ann", "Lee, Ann", "Zoë Smith-Jones", "日本")])
