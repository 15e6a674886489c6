"""The work of calls.swift.txt."""


class BulkPricing:
    def __init__(self, unit: int) -> None:
        self.unit = unit

    def price(self, quantity: int) -> int:
        return quantity * self.unit * 9 // 10 if quantity >= 10 else quantity * self.unit


class Stepper:
    def __init__(self, pricing: BulkPricing) -> None:
        self.pricing = pricing
        self.quantity = 0

    @property
    def total(self) -> int:
        return self.pricing.price(self.quantity)

    def clamped(self, value: int) -> int:
        return max(0, min(value, 20))

    def step(self, change: int) -> None:
        self.quantity = self.clamped(self.quantity + change)


def run() -> str:
    stepper = Stepper(BulkPricing(250))
    total = 0
    for turn in range(200_000):
        stepper.step(3 if turn % 7 < 4 else -4)
        total += stepper.total
    return f"{total}"
