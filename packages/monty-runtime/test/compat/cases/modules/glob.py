import glob
from pathlib import Path

for name in ["a.txt", "b.csv", ".hidden.txt", "x[1].txt", "d/c.txt", "d/e/f.txt", "d/.git/g.txt"]:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("")
for pattern in ["*", "*.txt", ".*", "?.[ct]*", "*/", "*/*.txt", "./d/*", "**", "**/", "**/*.txt", "d/**", "d", "no", "no/*", "no/**/*", ""]:
    print(pattern, sorted(glob.glob(pattern)), sorted(glob.glob(pattern, recursive=True)))
print(sorted(glob.glob("**/*.txt", recursive=True, include_hidden=True)), sorted(glob.iglob("*", root_dir=Path("d"))))
print(glob.escape("x[1]*"), glob.glob(glob.escape("x[1].txt")), next(glob.iglob("*.csv")))
