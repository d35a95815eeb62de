# Drop a CSV on the Files panel, and run this again.
import csv
import io
import re
from pathlib import Path

POINT = r"-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?"  # 1,200.50
COMMA = r"-?(\d+|\d{1,3}(\.\d{3})+)(,\d+)?"  # 1.200,50
DATE = r"\d+([-/.])\d\d?[-/.](\d\d|\d{4})(\D.*)?"


def decode(data):
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16")
    if b"\0" in data:
        raise ValueError("it is not text in UTF-8, UTF-16 or Windows-1252")
    try:
        return data.decode("utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def is_amount(cell):
    return bool(re.fullmatch(r"[^\w]*\d[^A-Za-z]*[A-Z]{0,3}", cell)) and not re.fullmatch(DATE, cell)


def numbers(cells, mark):
    """Reads a whole column in one convention, or refuses to guess."""
    cells = [re.sub(r"[$€£\s]", "", cell) for cell in cells]
    readings = []
    if all(re.fullmatch(POINT, cell) for cell in cells):
        readings.append([float(cell.replace(",", "")) for cell in cells])
    if all(re.fullmatch(COMMA, cell) for cell in cells):
        readings.append([float(cell.replace(".", "").replace(",", ".")) for cell in cells])
    if not readings:
        raise ValueError("its amounts are not all written like 1,200.50 or like 1.200,50")
    if readings[0] != readings[-1] and (mark == ";" or "," in "".join(cells)):
        raise ValueError("in a number like 1,200 the mark could be a decimal one")
    return readings[0]


def report(name):
    text = decode(Path("/", name).read_bytes())
    mark = max(",;\t", key=lambda c: text.strip().split("\n")[0].count(c))
    table = [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(text, newline=""), delimiter=mark)]
    header, *rows = [row for row in table if any(row)] or [[]]
    if any(any(row[len(header) :]) for row in rows):
        raise ValueError("a row has more cells than the header")

    # Total the last column of amounts for each value of the first.
    def amounts(at):
        return [row for row in rows if len(row) > at and is_amount(row[at])]

    columns = [at for at in range(1, len(header)) if amounts(at)]
    if not columns:
        raise ValueError("it has no column of numbers")
    group, column, found = header[0], header[columns[-1]], amounts(columns[-1])
    totals = {}
    for row, number in zip(found, numbers([row[columns[-1]] for row in found], mark)):
        totals[row[0]] = totals.get(row[0], 0) + number
    ranked = sorted(totals.items(), key=lambda item: -item[1])

    print(f"{name}: {column} by {group}, {len(found)} rows")
    if left_out := len(rows) - len(found):
        print(f"Rows left out, since they have no amount: {left_out}")
    display([{group: key, f"total {column}": f"{total:,.2f}"} for key, total in ranked])
    with open(f"/reports/{name}", "w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([group, column])
        writer.writerows([(key, round(total, 2)) for key, total in ranked])


Path("/reports").mkdir(exist_ok=True)
for name in sorted(path.name for path in Path("/").iterdir() if path.is_file()):
    if name.lower().endswith(".csv"):
        try:
            report(name)
        except (ValueError, csv.Error) as error:
            print(f"Skipped {name}: {error}.")
