"""A quarterly report, as a model would write it. The host supplies the `sales_` functions."""

import asyncio
import csv
from pathlib import Path

months = sales_months()
exports = await asyncio.gather(*[sales_export_csv(month) for month in months])
orders = [row for text in exports for row in csv.DictReader(text.splitlines())]

revenue: dict[str, float] = {}
for order in orders:
    amount = int(order["units"]) * float(order["price"])
    revenue[order["region"]] = revenue.get(order["region"], 0) + amount

lines = ["| Region | Revenue | Of target |", "| --- | --: | --: |"]
for row in csv.DictReader(Path("/data/targets.csv").read_text().splitlines()):
    earned = revenue[row["region"]]
    share = earned / int(row["target"])
    print(f"{row['region']:<6}{earned:>11,.2f}{share:>6.0%} of target")
    lines.append(f"| {row['region']} | {earned:,.2f} | {share:.0%} |")

Path("/data/report.md").write_text("\n".join(lines) + "\n")
{"orders": len(orders), "revenue": round(sum(revenue.values()), 2)}
