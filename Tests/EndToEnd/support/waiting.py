"""Waiting for the daemon without asserting how long it takes."""

import time
from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")

# Only a failing test waits this long, so it can be generous enough for a busy CI machine.
PATIENCE_SECONDS = 20.0
POLL_SECONDS = 0.01
_ANYTHING_TRUE = object()


def eventually(
    probe: Callable[[], Value], equals: object = _ANYTHING_TRUE, *, timeout: float = PATIENCE_SECONDS
) -> Value:
    """Calls `probe` until it gives `equals` (or, without that, anything true) and returns that value.

    A failed assertion or look-up inside `probe` means "not yet"; the last one is what the test reports.
    """
    deadline = time.monotonic() + timeout
    while True:
        try:
            value = probe()
            if equals is _ANYTHING_TRUE:
                assert value, f"still {value!r} after {timeout:g} s"
            else:
                assert value == equals
        except (AssertionError, LookupError):
            if time.monotonic() > deadline:
                raise
            time.sleep(POLL_SECONDS)
        else:
            return value
