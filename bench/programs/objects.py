class Item:
    def __init__(self, price: int, quantity: int) -> None:
        self.price = price
        self.quantity = quantity

    @property
    def total(self) -> int:
        return self.price * self.quantity

    def restock(self, count: int) -> None:
        self.quantity += count


class Discounted(Item):
    def __init__(self, price: int, quantity: int) -> None:
        super().__init__(price - 1, quantity)


items = [(Discounted if i % 4 == 0 else Item)(i % 50, i % 7) for i in range(50_000)]
answer = 0
for _ in range(3):
    for item in items:
        item.restock(1)
        if isinstance(item, Discounted) or item.total > 100:
            answer += item.total
