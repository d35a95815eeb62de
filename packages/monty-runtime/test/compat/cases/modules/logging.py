import io
import logging
import re
import sys
from pathlib import Path


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


logging.basicConfig(stream=sys.stdout, level="INFO")
logging.basicConfig(level=logging.DEBUG)
logging.debug("hidden")
logging.info("%d%% of %s", 5, "it")
logging.warning("%(a)s", {"a": 1})
logging.error(ValueError("100%"))
child, parent = logging.getLogger("app.db"), logging.getLogger("app")
parent.setLevel(logging.DEBUG)
child.debug("inherited")
child.log(25, "custom")
print(child, child.parent is parent, logging.getLogger(), child.isEnabledFor(5), logging.getLevelName(30), logging.getLogger(__name__).name)

buffer = io.StringIO()
handler = logging.StreamHandler(buffer)
handler.setLevel(logging.WARNING)
handler.setFormatter(logging.Formatter("{asctime} {levelname:<8} {name} {user}: {message}", style="{"))
handler.addFilter(lambda record: "secret" not in record.getMessage())
parent.addHandler(handler)
parent.propagate = False
for level, text in [(20, "low"), (40, "a secret"), (50, "kept")]:
    child.log(level, text, extra={"user": "ann"})
print(re.sub(r"\d", "0", buffer.getvalue()))


class Collector(logging.Handler):
    def __init__(self):
        super().__init__()
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


collector = Collector()
logging.basicConfig(handlers=[collector, logging.FileHandler("app.log")], format="%(levelno)s %(message)s", force=True)
logging.critical("to both")
print(repr(Path("app.log").read_text()))
try:
    int("x")
except ValueError:
    logging.exception("failed")
logging.error("given", exc_info=KeyError("k"))
logging.disable(logging.CRITICAL)
logging.critical("silenced")
print([(text.splitlines()[0], text.splitlines()[-1]) for text in collector.lines])
attempt(child.setLevel, "LOUD")
attempt(logging.Formatter, "no fields")
