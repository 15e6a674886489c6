"""`storyshelf catalog` from start to exit, with its output read through a pipe."""

import json
import subprocess
import time
from collections.abc import Iterator

from bench import Bench, BenchError, Result, summary

RUNS = 5


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository()
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        run = subprocess.run([bench.binary, "catalog", repository.root], capture_output=True, check=False)
        seconds.append(time.perf_counter() - start)
        if run.returncode != 0:
            raise BenchError(f"exit status {run.returncode}: {run.stderr.decode(errors='replace')}")

    components = json.loads(run.stdout)["components"]
    stories = [story for component in components for story in component["stories"] if story["kind"] != "orphan"]
    found = (len(components), len(stories), sum(len(story["snapshots"]) for story in stories))
    if found != (len(repository.components), repository.stories, repository.stories):
        raise BenchError(f"expected {repository.describe()}, but the catalog has {found}")
    yield Result("Cold `catalog`", summary(seconds))
