"""A running server with one keep-alive client on loopback."""

import gzip
import json
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any

from bench import BenchError

# Long enough for the first scan of 100,000 stories on a slow disk.
TIMEOUT_SECONDS = 120
# Short beside a start-up, and long enough not to take a core from it.
POLL_SECONDS = 0.002


class Daemon:
    def __init__(self, pid: int, port: int) -> None:
        self.pid = pid
        self.port = port
        self.connection = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS)

    def request(self, path: str) -> tuple[int, bytes]:
        """Asks for gzip and unpacks it, as a browser would."""
        self.connection.request("GET", f"/{path}", headers={"Accept-Encoding": "gzip"})
        response = self.connection.getresponse()
        body = response.read()
        return response.status, gzip.decompress(body) if response.getheader("Content-Encoding") == "gzip" else body

    def get(self, path: str) -> bytes:
        status, body = self.request(path)
        if status != 200:
            raise BenchError(f"/{path} answered {status}")
        return body

    def metrics(self) -> dict[str, float]:
        lines = (line.rpartition(" ") for line in self.get("metrics").decode().splitlines() if line[0] != "#")
        return {name: float(value) for name, _, value in lines}

    def wait_for(self, path: str, text: str = "") -> None:
        """Asks for `path` until it answers 200 and holds `text`."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            try:
                status, body = self.request(path)
                if status == 200 and text.encode() in body:
                    return
            except ConnectionError:
                self.connection.close()
            time.sleep(POLL_SECONDS)
        raise BenchError(f"/{path} never answered 200 with {text!r}")

    @contextmanager
    def events(self) -> Iterator[Iterator[tuple[str, Any]]]:
        """The names and data of the events after `hello`."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("GET", "/api/v1/events")
            events = _read_events(connection.getresponse())
            next(events)
            yield events


@contextmanager
def serving(binary: Path, root: Path, wait: bool = True) -> Iterator[Daemon]:
    """Starts the daemon and, unless told not to `wait`, lets it finish its first scan."""
    command = [str(binary), "serve", str(root), "--port", "0"]
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log) as process:
        try:
            address = re.search(rb"http://[^/]+:(\d+)/", process.stdout.readline() if process.stdout else b"")
            if not address:
                log.seek(0)
                raise BenchError(f"the daemon did not start: {log.read().decode(errors='replace')}")
            daemon = Daemon(process.pid, int(address[1]))
            with closing(daemon.connection):
                if wait:
                    daemon.wait_for("readyz")
                yield daemon
        finally:
            process.terminate()


def _read_events(response: HTTPResponse) -> Iterator[tuple[str, Any]]:
    name = ""
    # Heartbeats keep the socket's own timeout from ever firing.
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while (line := response.readline()) and time.monotonic() < deadline:
        field, _, value = line.decode().partition(":")
        if field == "event":
            name = value.strip()
        elif field == "data":
            yield name, json.loads(value)
            deadline = time.monotonic() + TIMEOUT_SECONDS
    raise BenchError("the event stream ended or fell silent")


def time_first_scan(binary: Path, root: Path) -> float:
    """The median of three, since the first run may have to wait for the disk."""
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        with serving(binary, root):
            seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)
