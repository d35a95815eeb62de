rows = [(f"customer{i * 7919 % 1000}", i * 31 % 997) for i in range(100_000)]
totals: dict[str, int] = {}
orders: dict[str, list[int]] = {}
for customer, amount in rows:
    totals[customer] = totals.get(customer, 0) + amount
    orders.setdefault(customer, []).append(amount)
ranked = sorted(totals.items(), key=lambda pair: (-pair[1], pair[0]))
rows.sort(key=lambda row: row[1])
answer = ranked[0][1] + max(len(set(amounts)) for amounts in orders.values()) + rows[50_000][1]
