import csv
import json
import os
import tempfile
from pathlib import Path

with tempfile.TemporaryDirectory(prefix="job-", dir=".") as folder:
    (Path(folder) / "a.txt").write_text("a")
    print(os.listdir(folder), Path(folder).name[:4], len(Path(folder).name))
print(os.path.exists(folder), os.path.isdir(tempfile.mkdtemp(dir=".")))
with tempfile.NamedTemporaryFile("w", suffix=".json", dir=".", delete=False) as file:
    json.dump({"a": 1}, file)
    print("", file=file)
print(repr(Path(file.name).read_text()), file.name.endswith(".json"))
with tempfile.NamedTemporaryFile("w", newline="", dir=".") as file:
    csv.writer(file).writerow([1, "a,b"])
    file.flush()
    print(Path(file.name).read_bytes())
print(os.path.exists(file.name))
with tempfile.TemporaryFile("w+", dir=".") as file:
    file.writelines(["a\n", "b\n", "c\n"])
    file.seek(0)
    print(repr(file.readline()), list(file))
with tempfile.NamedTemporaryFile(dir=".") as file:
    file.write(b"raw")
    file.seek(1)
    print(file.read())
