"""From a save until the last of many event streams has its `change`. The client's own reading is part of the time."""

import resource
import selectors
import socket
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack

from bench import Bench, BenchError, Result, under
from daemon import TIMEOUT_SECONDS, serving
from repository import EDITABLE_WORD

STREAMS = 5000
SAVES = 5


def measure(bench: Bench) -> Iterator[Result]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, STREAMS + 100)), hard))
    file = bench.repository().components[0].file
    original, seconds = file.read_text(), []
    with serving(bench.binary, bench.repository().root) as daemon, ExitStack() as stack:
        selector = stack.enter_context(selectors.DefaultSelector())
        for _ in range(STREAMS):
            stream = stack.enter_context(socket.create_connection(("127.0.0.1", daemon.port)))
            stream.sendall(b"GET /api/v1/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
            selector.register(stream, selectors.EVENT_READ, stream)
        _hear(selector, b"hello")
        for number in range(SAVES):
            time.sleep(0.3)
            start = time.perf_counter()
            file.write_text(original.replace(EDITABLE_WORD, f"Edited{number}"))
            _hear(selector, b"change")
            seconds.append(time.perf_counter() - start)
    file.write_text(original)
    yield under(f"One change to {STREAMS:,} event streams", statistics.median(seconds), 0.2)


def _hear(selector: selectors.BaseSelector, event: bytes) -> None:
    told: set[int] = set()
    while len(told) < STREAMS:
        if not (ready := selector.select(TIMEOUT_SECONDS)):
            raise BenchError(f"only {len(told)} streams were told")
        for key, _ in ready:
            if not (data := key.data.recv(4096)):
                raise BenchError("a stream was ended")
            if event in data:
                told.add(key.fd)
