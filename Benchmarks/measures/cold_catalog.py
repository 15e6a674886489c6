"""`storyshelf catalog` from start to exit, beside ripgrep, which only reads the same sources. They take turns."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from bench import Bench, BenchError, Result, ms, timed

RUNS = 9


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository()
    components = json.loads(timed(bench.binary, "catalog", repository.root)[1])["components"]
    stories = [story for component in components for story in component["stories"] if story["kind"] != "orphan"]
    found = (len(components), len(stories), sum(len(story["snapshots"]) for story in stories))
    if found != (len(repository.components), repository.stories, repository.stories):
        raise BenchError(f"expected {repository.describe()}, but the catalog has {found}")
    # ripgrep reads none of its images, so this one has no target.
    yield Result("Cold `catalog`", ms([timed(bench.binary, "catalog", repository.root)[0] for _ in range(RUNS)]))
    for folder in bench.others:
        ours, theirs = zip(*(_run_both(bench.binary, folder) for _ in range(RUNS)), strict=True)
        ratio = statistics.median(ours) / statistics.median(theirs)
        yield Result(
            f"Cold `catalog` of {folder.name}",
            ms(ours),
            f"`rg`: {ms(theirs)}",
            f"At most 4 times: {ratio:.1f}",
            ratio <= 4,
        )


def _run_both(binary: Path, folder: Path) -> tuple[float, float]:
    return timed(binary, "catalog", folder)[0], timed(
        "rg", "-c", "-tswift", "PreviewProvider", folder, statuses=(0, 1)
    )[0]
