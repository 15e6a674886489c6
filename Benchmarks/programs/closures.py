"""The work of closures.swift.txt."""

from collections.abc import Callable
from functools import reduce


def run() -> str:
    items = list(range(200))
    notified = 0

    def observer(weight: int) -> Callable[[int], None]:
        def notify(count: int) -> None:
            nonlocal notified
            notified += count * weight

        return notify

    def show(round_number: int) -> int:
        observers = [observer(weight) for weight in range(1, 4)]
        divisor = round_number % 5 + 2
        shown = list(map(lambda item: item + round_number, filter(lambda item: item % divisor == 0, items)))  # noqa: C417
        for notify in observers:
            notify(len(shown))
        return reduce(lambda total, item: total + item, shown, 0)

    return f"{sum(show(round_number) for round_number in range(1000))} {notified}"
