"""A client for server-sent events."""

import json
import time
from dataclasses import dataclass
from http.client import HTTPConnection
from typing import Any

from support.waiting import PATIENCE_SECONDS


@dataclass(frozen=True)
class Event:
    name: str
    data: Any


class EventStream:
    """An open stream. Nothing is skipped, so the first event read is `hello`."""

    def __init__(self, connection: HTTPConnection, path: str, headers: dict[str, str]) -> None:
        self._connection = connection
        connection.request("GET", path, headers=headers)
        self.response = connection.getresponse()
        assert self.response.status == 200

    def next(self) -> Event:
        """The next event; raises `EOFError` once the server has ended the stream."""
        # Heartbeats keep the socket's own timeout from ever firing.
        deadline = time.monotonic() + PATIENCE_SECONDS
        name, data = "message", []
        while line := self.response.readline():
            field, _, value = line.decode().rstrip("\r\n").partition(":")
            if field == "event":
                name = value.strip()
            elif field == "data":
                data.append(value)
            elif not line.strip() and data:
                return Event(name, json.loads("\n".join(data)))
            assert time.monotonic() < deadline, "no event arrived"
        raise EOFError("the server ended the event stream")

    def until(self, name: str) -> Event:
        """The next event of this name."""
        while (event := self.next()).name != name:
            pass
        return event

    def close(self) -> None:
        self.response.close()
        self._connection.close()
