# Drop a CSV on the Files panel, and run this again.
import csv
import re
from pathlib import Path


def read(name):
    text = Path(name).read_text().lstrip("\ufeff")
    mark = max(",;\t", key=lambda c: text.split("\n")[0].count(c))
    rows = csv.reader(text.splitlines(True), delimiter=mark)
    return [row for row in rows if any(row)]


def report(name, header, *rows):
    # Total the last column for each value of the first.
    totals = {}
    for line, row in enumerate(rows, start=2):
        if not re.fullmatch(r"-?\d+(\.\d+)?", row[-1].strip()):
            print(f"{name}: skipped, as row {line} ends in {row[-1]!r}")
            print("  and this script totals plain numbers, like 1234.5")
            return
        totals[row[0]] = totals.get(row[0], 0) + float(row[-1])
    ranked = sorted(totals.items(), key=lambda item: -item[1])

    print(f"{name}: {header[-1]} by {header[0]}, {len(rows)} rows")
    for group, total in ranked[:10]:
        bar = "█" * round(20 * total / max(ranked[0][1], 1))
        print(f"  {group:<8} {total:>10,.2f}  {bar}")

    with open(f"/reports/{name}", "w") as file:
        writer = csv.writer(file)
        writer.writerow([header[0], header[-1]])
        writer.writerows([(k, round(v, 2)) for k, v in ranked])
    print(f"Wrote /reports/{name}")


Path("/reports").mkdir(exist_ok=True)
for name in sorted(path.name for path in Path("/").iterdir()):
    if name.lower().endswith(".csv") and (table := read(name)):
        report(name, *table)
