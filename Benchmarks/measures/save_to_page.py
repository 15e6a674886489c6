"""What an open page goes through on a save: the write, the `change` event, and fetching the new page."""

import random
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from bench import Bench, Result, summary
from daemon import serving
from repository import EDITABLE_WORD, Repository

SAVES = 50
# A person's saves come one at a time; closer together, the watcher would rightly take them for a storm.
PAUSE_SECONDS = 0.25


def measure(bench: Bench) -> Iterator[Result]:
    medians = []
    for repository in (bench.repository(), bench.repository(bench.components // 10)):
        seconds = _time_saves(bench.binary, repository)
        medians.append(statistics.median(seconds))
        yield Result(f"Save to updated page, {repository.stories:,} stories", summary(seconds, 95))
    yield Result("Cost of a save at ten times the size", f"{medians[0] / medians[1]:.2f} times")


def _time_saves(binary: Path, repository: Repository) -> list[float]:
    edited = random.Random(0).choices(repository.components, k=SAVES)
    originals = {component: component.file.read_text() for component in edited}
    seconds = []
    with serving(binary, repository.root) as daemon, daemon.events() as events:
        for number, component in enumerate(edited):
            word = f"Edited{number}Times"
            source = originals[component].replace(EDITABLE_WORD, word)
            daemon.get(component.url)
            time.sleep(PAUSE_SECONDS)

            start = time.perf_counter()
            component.file.write_text(source)
            next(data for name, data in events if name == "change" and component.id in data["components"])
            daemon.wait_for(component.url, word)
            seconds.append(time.perf_counter() - start)
    for component, source in originals.items():
        component.file.write_text(source)
    return seconds
