"""The same work at ten times the size."""

import statistics
from collections.abc import Iterator

from bench import LINEAR, Bench, Result, ms, percentile
from daemon import serving, time_first_scan
from measures import memory, save_to_page, search
from repository import Repository


def measure(bench: Bench) -> Iterator[Result]:
    large = bench.repository(bench.components * 10)
    for (name, base), value in zip(
        _costs(bench, bench.repository()).items(), _costs(bench, large).values(), strict=True
    ):
        shown = f"{value:,.0f} MB" if name == "Memory" else ms(value)
        yield Result(
            f"{name}, {large.stories:,} stories",
            shown,
            "",
            f"At most {LINEAR} times a tenth: {value / base:.1f}",
            value <= base * LINEAR,
        )


def _costs(bench: Bench, repository: Repository) -> dict[str, float]:
    scan = time_first_scan(bench.binary, repository.root)
    with serving(bench.binary, repository.root) as daemon:
        megabytes = memory.browse(daemon, repository)
        searches = search.time_searches(daemon, repository)
        saves = save_to_page.time_daemon(daemon, [(each.file, each.url) for each in repository.components[-10:]])
    return {
        "First scan": scan,
        "Save to updated page": statistics.median(saves),
        "Search, p99": percentile(searches, 99),
        "Memory": megabytes,
    }
