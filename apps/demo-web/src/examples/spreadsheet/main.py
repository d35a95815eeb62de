# Drop an .xlsx on the Files panel, and run this again.
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd

SUMMARY = Path("/summary.xlsx")
books = set(Path("/").glob("*.xlsx", case_sensitive=False)) - {SUMMARY}
book = max(books, key=lambda path: path.stat().st_mtime, default=None)
if book is None:
    book = Path("/orders.xlsx")
    regions = ["North", "South", "East", "West"] * 6
    sample = {"region": regions, "sales": [n * n % 90 for n in range(24)]}
    pd.DataFrame(sample).to_excel(book, index=False)

table = pd.read_excel(book).dropna(axis="columns", how="all")
numbers = table.select_dtypes("number").columns
labels = table.columns.difference(numbers, sort=False)
if numbers.empty or labels.empty:
    raise ValueError(f"{book.name} needs a text and a number column")

label = min(labels, key=lambda name: table[name].nunique())
totals = table.groupby(label, dropna=False)[numbers[-1]].sum()
totals.to_excel(SUMMARY)

print(f"{book.name}: {len(table)} rows")
display(totals)
totals.nlargest(15).plot.bar(title=totals.name, figsize=(6, 1.4), rot=0)
plt.show()
