"""A search request's round trip, for each keystroke of typing component names."""

import json
import random
import time
from collections.abc import Iterator

from bench import Bench, BenchError, Result, summary
from daemon import serving

NAMES = 100


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository()
    typed = random.Random(0).choices(repository.components, k=NAMES)
    # Each query is asked once, so that no cache can answer it.
    queries = dict.fromkeys(each.id[:length] for each in typed for length in range(1, len(each.id) + 1))
    seconds = []
    with serving(bench.binary, repository.root) as daemon:
        for query in queries:
            start = time.perf_counter()
            body = daemon.get(f"api/v1/search?q={query}&limit=20")
            seconds.append(time.perf_counter() - start)
            if not json.loads(body)["results"]:
                raise BenchError(f"no result for {query!r}, which begins a component's name")
    yield Result("Search", summary(seconds, 99))
