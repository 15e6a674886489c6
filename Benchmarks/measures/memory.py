"""The daemon's resident memory after its first scan, and after some browsing."""

import subprocess
from collections.abc import Iterator

from bench import Bench, Result
from daemon import Daemon, serving

PAGES = 200


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository()
    with serving(bench.binary, repository.root) as daemon:
        yield Result("Resident memory when ready", _resident(daemon))
        visited = repository.components[:PAGES]
        daemon.get("")
        for component in visited:
            daemon.get(f"api/v1/search?q={component.id}")
            daemon.get(component.url)
        yield Result(f"Resident memory after {len(visited)} searches and pages", _resident(daemon))


def _resident(daemon: Daemon) -> str:
    kibibytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(daemon.pid)]))
    return f"{kibibytes * 1024 / 1e6:.0f} MB"
