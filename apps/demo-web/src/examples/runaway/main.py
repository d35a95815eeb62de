# The session already holds a balance and a ledger: see Variables.
print("Balance before:", balance)

# Nothing ends this loop. Press Stop, or wait for the 5 s limit.
# Either way the page stays alive, and the variables go back.
month = 0
while True:
    month += 1
    balance -= 1
    if month % 1_000_000 == 0:
        ledger.append(f"overdrawn in month {month}")
        print(f"Month {month:>10,}: balance {balance:,}")
