# piece: a module of the script's own is loaded once
from pathlib import Path
Path("helper.py").write_text("\ufeffprint('loading', __name__)\ndef double(x):\n    return x * 2\n")
import sys
sys.path.insert(0, "")
helper = __import__("helper")
print(helper.double(2), __import__("helper") is helper, sys.modules["helper"] is helper, Path(str(helper.__file__)).name)
# piece: packages, relative imports and import *
import sys
from pathlib import Path
Path("lib/shop/tax").mkdir(parents=True)
Path("lib/shop/__init__.py").write_text("from .prices import *\n")
Path("lib/shop/prices.py").write_text("from .tax.rates import RATE\n__all__ = ['gross']\ngross = lambda net: net * RATE\n")
Path("lib/shop/tax/rates.py").write_text("RATE = 2\n")
sys.path.append("lib")
names = {}
exec("from shop import gross, prices\nimport shop.tax.rates as rates", names)
print(names["gross"](5), names["prices"].__package__, names["rates"].__name__, hasattr(sys.modules["shop"], "RATE"))
# piece: a module that fails names its file, and is tried again
import sys
from pathlib import Path
sys.path.insert(0, "")
Path("broken.py").write_text("print('starting')\n1 / 0\n")
for _ in range(2):
    try:
        __import__("broken")
    except ZeroDivisionError as error:
        entry = error.__traceback__
        while entry and entry.tb_next:
            entry = entry.tb_next
        print(entry and (Path(entry.tb_frame.f_code.co_filename).name, entry.tb_lineno), "broken" in sys.modules)
# piece: globals are live
total = 1
globals()["total"] = 2
exec("total += 1")
print(total, "total" in globals(), eval("total + extra", globals(), {"extra": 1}))
