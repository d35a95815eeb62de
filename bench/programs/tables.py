import csv
import io
import json

buffer = io.StringIO()
writer = csv.writer(buffer)
writer.writerow(["id", "region", "amount"])
for i in range(20_000):
    writer.writerow([i, f"region {i % 10}", i % 100 / 4])
rows = list(csv.DictReader(io.StringIO(buffer.getvalue())))
records = json.loads(json.dumps(rows))
answer = int(sum(float(record["amount"]) for record in records))
