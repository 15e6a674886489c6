"""The measures, in the order they run. To add one, write a module with a `measure` function and list it here."""

from collections.abc import Callable, Iterator

from bench import Bench, Result
from measures import (
    auto_layout,
    browser,
    build,
    cold_catalog,
    diff,
    first_page,
    interpreter,
    memory,
    pictures,
    requests,
    review,
    save_to_page,
    scale,
    search,
    shapes,
    streams,
    taps,
)

MEASURES: dict[str, Callable[[Bench], Iterator[Result]]] = {
    "save-to-page": save_to_page.measure,
    "first-page": first_page.measure,
    "cold-catalog": cold_catalog.measure,
    "interpreter": interpreter.measure,
    "auto-layout": auto_layout.measure,
    "requests": requests.measure,
    "search": search.measure,
    "build": build.measure,
    "diff": diff.measure,
    "review": review.measure,
    "taps": taps.measure,
    "pictures": pictures.measure,
    "streams": streams.measure,
    "memory": memory.measure,
    "browser": browser.measure,
    "scale": scale.measure,
    "shapes": shapes.measure,
}
