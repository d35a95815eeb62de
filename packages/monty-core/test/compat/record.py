"""Records what CPython prints for the named cases, or for all of them, in the `.out` file beside each."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

# What the tests give a case as host functions.
PRELUDE = """
import sys
def echo(value): return value
async def aecho(value): return value
with open(sys.argv[1], encoding="utf-8") as case: source = case.read()
exec(compile(source, "main.py", "exec"), {"__name__": "__main__", "echo": echo, "aecho": aecho})
"""

for case in [Path(name) for name in sys.argv[1:]] or sorted(Path(__file__).parent.glob("cases/*/*.py")):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-I", "-X", "utf8", "-c", PRELUDE, str(case.resolve())]
        run = subprocess.run(command, cwd=folder, env={**os.environ, "TZ": "UTC"}, stdout=subprocess.PIPE, check=True)
    case.with_suffix(".out").write_bytes(run.stdout)
