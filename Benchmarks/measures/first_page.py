"""From starting a server to holding a component's page, with its story in it."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager

import hugo
from bench import Bench, Result, faster
from daemon import Daemon, serving
from repository import EDITABLE_WORD

RUNS = 5


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository()
    site = hugo.mirror(repository, bench.folder / "hugo")

    def run(server: AbstractContextManager[Daemon]) -> float:
        start = time.perf_counter()
        with server as daemon:
            daemon.wait_for(repository.components[-1].url, EDITABLE_WORD)
            return time.perf_counter() - start

    ours = [run(serving(bench.binary, repository.root, wait=False)) for _ in range(RUNS)]
    yield faster("Start to first page", ours, "`hugo server`", [run(hugo.serving(site)) for _ in range(RUNS)], 5)
