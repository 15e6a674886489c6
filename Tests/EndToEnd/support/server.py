"""A running `storyshelf serve` and a plain HTTP client for it."""

import json
import os
import re
import select
import signal
import subprocess
from contextlib import closing
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from support.command import BINARY, Argument
from support.events import EventStream
from support.waiting import PATIENCE_SECONDS, eventually


@dataclass(frozen=True)
class Response:
    """An answer exactly as it was sent: not decompressed, and with no redirect followed."""

    status: int
    headers: Message
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    def json(self) -> Any:
        return json.loads(self.body)


class Server:
    """A path with a leading slash starts at the host; one without, like a catalog's `url`, at the site's root."""

    def __init__(
        self, folder: Argument, flags: tuple[Argument, ...], log_file: Path, environment: dict[str, str] | None = None
    ) -> None:
        self._log_file = log_file
        self._streams: list[EventStream] = []
        self._stopped = False
        self.url = ""
        self.port = 0
        free_port = () if "--port" in flags else ("--port", "0")
        # The log goes to a file because a pipe that nobody reads would fill up and block the daemon.
        with log_file.open("wb") as log:
            self.process = subprocess.Popen(
                [BINARY, "serve", folder, *free_port, *flags],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                env=os.environ | (environment or {}),
            )

    @property
    def log(self) -> str:
        """Standard error so far."""
        return self._log_file.read_text(errors="replace")

    def wait_until_ready(self) -> None:
        output = self.process.stdout
        assert output and select.select([output], [], [], PATIENCE_SECONDS)[0], f"no address printed:\n{self.log}"
        line = output.readline().decode()
        address = re.search(r"http://[^\s/]+:(\d+)(/\S*)?/", line)
        assert address, f"no address in {line!r}:\n{self.log}"
        self.url, self.port = address[0], int(address[1])
        eventually(lambda: self.get("readyz").status, 200)

    def connect(self) -> HTTPConnection:
        return HTTPConnection(urlsplit(self.url).hostname or "", self.port, timeout=PATIENCE_SECONDS)

    def request(
        self, method: str, path: str, headers: dict[str, str] | None = None, body: str | bytes | None = None
    ) -> Response:
        with closing(self.connect()) as connection:
            connection.request(method, self._target(path), body, headers or {})
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read())

    def get(self, path: str, headers: dict[str, str] | None = None) -> Response:
        return self.request("GET", path, headers)

    def json(self, path: str, headers: dict[str, str] | None = None) -> Any:
        """The JSON at `path`, which must answer 200."""
        response = self.get(path, headers)
        assert response.status == 200, f"{path}: {response.status} {response.text}"
        return response.json()

    def catalog(self) -> Any:
        return self.json("api/v1/catalog")

    def metrics(self) -> dict[str, float]:
        lines = (line.rpartition(" ") for line in self.get("metrics").text.splitlines() if line[0] != "#")
        return {name: float(value) for name, _, value in lines}

    def events(self, headers: dict[str, str] | None = None) -> EventStream:
        self._streams.append(EventStream(self.connect(), self._target("api/v1/events"), headers or {}))
        return self._streams[-1]

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        """Signals the daemon, with its event streams still open, and asserts that it exits cleanly."""
        if self._stopped:
            return
        self._stopped = True
        self.process.send_signal(how)
        try:
            status = self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
            self.process.communicate()
        assert status == 0, f"exit status {status}:\n{self.log}"

    def close(self) -> None:
        try:
            self.stop()
        finally:
            for stream in self._streams:
                stream.close()

    def _target(self, path: str) -> str:
        root = "" if path.startswith("/") else urlsplit(self.url).path
        return quote(root + path.partition("#")[0], safe="/?&=%+:@,;")
