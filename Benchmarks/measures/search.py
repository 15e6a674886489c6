"""A search request's round trip, for each keystroke of typing component names."""

import json
import random
import time
from collections.abc import Iterator

from bench import Bench, BenchError, Result, percentile, under
from daemon import Daemon, serving
from repository import Repository

NAMES = 100


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository()
    with serving(bench.binary, repository.root) as daemon:
        yield under("Search, p99", percentile(time_searches(daemon, repository), 99), 0.005)


def time_searches(daemon: Daemon, repository: Repository) -> list[float]:
    typed = random.Random(0).choices(repository.components, k=NAMES)
    # Each query is asked once, so that no cache can answer it.
    queries = dict.fromkeys(each.id[:length] for each in typed for length in range(1, len(each.id) + 1))
    seconds = []
    for query in queries:
        start = time.perf_counter()
        body = daemon.get(f"api/v1/search?q={query}&limit=20")
        seconds.append(time.perf_counter() - start)
        if not json.loads(body)["results"]:
            raise BenchError(f"no result for {query!r}, which begins a component's name")
    return seconds
