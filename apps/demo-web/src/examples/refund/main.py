order = get_order("A-1042")
print(f"Order {order['id']} came back.")

refunded = 0.0
for item in order["items"]:
    try:
        # Over $100, this call waits for a person. The paused script
        # is stored, so you can reload the page before you answer.
        receipt = refund(order["id"], amount=item["price"])
        refunded += item["price"]
        print(f"  {item['name']}: refunded, receipt {receipt}")
    except PermissionError as error:
        print(f"  {item['name']}: not refunded ({error})")

f"${refunded:.2f} returned to the customer"
