"""The measures, in the order they run. To add one, write a module with a `measure` function and list it here."""

from collections.abc import Callable, Iterator

from bench import Bench, Result
from measures import build, cold_catalog, first_page, memory, save_to_page, search

MEASURES: dict[str, Callable[[Bench], Iterator[Result]]] = {
    "cold-catalog": cold_catalog.measure,
    "first-page": first_page.measure,
    "save-to-page": save_to_page.measure,
    "search": search.measure,
    "build": build.measure,
    "memory": memory.measure,
}
