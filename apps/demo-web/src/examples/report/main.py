# Drop a CSV on the Files panel, and run this again.
import csv
import re
from pathlib import Path

NUMBER = r"-?[0-9]+(\.[0-9]+)?$"


def read(name):
    text = Path(name).read_text().lstrip("\ufeff")
    mark = max(",;\t", key=lambda c: text.split("\n")[0].count(c))
    rows = csv.reader(text.splitlines(True), delimiter=mark)
    rows = [[cell.strip() for cell in row] for row in rows]
    return [row for row in rows if any(row)]


def numbers(rows, column):
    pairs = [(row[0], row[column]) for row in rows if len(row) > column]
    return [(k, float(v)) for k, v in pairs if re.match(NUMBER, v)]


def report(name, header, *rows):
    # Total the last column of numbers for each value of the first.
    columns = reversed(range(len(header)))
    column = max(columns, key=lambda at: bool(numbers(rows, at)))
    found = numbers(rows, column)
    totals = {}
    for group, number in found:
        totals[group] = totals.get(group, 0) + number
    ranked = sorted(totals.items(), key=lambda item: -item[1])

    print(f"{name}: {header[column]} by {header[0]}, {len(found)} rows")
    for group, total in ranked[:10]:
        bar = "█" * round(20 * total / max(ranked[0][1], 1))
        print(f"  {group:<8} {total:>10,.2f}  {bar}")
    if left_out := len(rows) - len(found):
        print(f"  Rows left out, with no number like 1234.5: {left_out}")

    with open(f"/reports/{name}", "w") as file:
        writer = csv.writer(file)
        writer.writerow([header[0], header[column]])
        writer.writerows([(k, round(v, 2)) for k, v in ranked])
    print(f"Wrote /reports/{name}")


Path("/reports").mkdir(exist_ok=True)
for name in sorted(path.name for path in Path("/").iterdir()):
    if name.lower().endswith(".csv") and (table := read(name)):
        report(name, *table)
