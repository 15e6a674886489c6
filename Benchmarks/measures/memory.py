"""Resident memory after the first scan and some browsing, with five images to a story; then processor time at rest."""

import time
from collections.abc import Iterator

from bench import Bench, Result, ms
from daemon import Daemon, serving
from processes import processor_seconds, resident_megabytes
from repository import Repository

PAGES = 200
REST_SECONDS = 5


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository(images_each=5)
    with serving(bench.binary, repository.root) as daemon:
        megabytes = browse(daemon, repository)
        label = f"Memory, {repository.stories:,} stories and {repository.stories * 5:,} images"
        yield Result(label, f"{megabytes:.0f} MB", "", "Under 150 MB", megabytes < 150)
        daemon.connection.close()
        time.sleep(1)
        before = processor_seconds(daemon.pid)
        time.sleep(REST_SECONDS)
        used = max(0.0, processor_seconds(daemon.pid) - before)
        yield Result(f"Processor time in {REST_SECONDS} idle seconds", ms(used), "", "None", used < 0.001)


def browse(daemon: Daemon, repository: Repository) -> float:
    """The megabytes afterwards."""
    for path in ("", "tree.json", "gallery/"):
        daemon.get(path)
    for component in repository.components[:PAGES]:
        daemon.get(f"api/v1/search?q={component.id}")
        daemon.get(component.url)
    return resident_megabytes(daemon.pid)
