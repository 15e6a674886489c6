"""From starting `serve` to holding a component's page, with its story in it."""

import time
from collections.abc import Iterator

from bench import Bench, Result, summary
from daemon import serving
from repository import EDITABLE_WORD

RUNS = 5


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository()
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        with serving(bench.binary, repository.root, wait=False) as daemon:
            daemon.wait_for(repository.components[-1].url, EDITABLE_WORD)
            seconds.append(time.perf_counter() - start)
    yield Result("Start to first page", summary(seconds))
