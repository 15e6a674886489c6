"""The work of structs.swift.txt."""

from dataclasses import dataclass


@dataclass(slots=True)
class Money:
    cents: int


@dataclass(slots=True)
class Line:
    quantity: int
    price: Money
    is_gift: bool = False

    @property
    def total(self) -> Money:
        return Money(0 if self.is_gift else self.quantity * self.price.cents)


def run() -> str:
    total = 0
    unchanged = 0
    for turn in range(100_000):
        line = Line(turn % 5, Money(100 + turn % 50))
        edited = Line(line.quantity, line.price, line.is_gift)
        edited.quantity += turn % 2
        edited.is_gift = turn % 9 == 0
        if edited == line:
            unchanged += 1
        total += edited.total.cents
    return f"{total} {unchanged}"
