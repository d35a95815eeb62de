"""Records what CPython prints for the named cases, or for all of them, in the `.out` file beside each."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

# What the tests give a case as host functions.
PRELUDE = """
import sys
def echo(value): return value
async def aecho(value): return value
exec(compile(sys.argv[1], "main.py", "exec"), {"__name__": "__main__", "echo": echo, "aecho": aecho})
"""


def output_of(source: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-I", "-X", "utf8", "-c", PRELUDE, source]
        environment = {**os.environ, "TZ": "UTC"}
        return subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, check=True).stdout


for case in [Path(name) for name in sys.argv[1:]] or sorted(Path(__file__).parent.glob("cases/*/*.py")):
    # A `# piece:` line starts a script of its own, and is repeated in the output.
    parts = re.split(r"(?m)^(# piece: .*\n)", case.read_text(encoding="utf-8"))
    outputs = [part.encode() if index % 2 else output_of(part) for index, part in enumerate(parts)]
    case.with_suffix(".out").write_bytes(b"".join(outputs))
