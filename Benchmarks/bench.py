"""What every measure is given, and what it gives back."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from repository import Repository, generate


class BenchError(Exception):
    """The program did not do the work being timed, so there is no figure to report."""


@dataclass(frozen=True)
class Result:
    measure: str
    value: str


@dataclass
class Bench:
    binary: Path
    folder: Path
    components: int
    _repositories: dict[int, Repository] = field(default_factory=dict)

    def repository(self, components: int | None = None) -> Repository:
        """A repository of the chosen size or of another, generated once and shared by the measures."""
        size = components or self.components
        if size not in self._repositories:
            self._repositories[size] = generate(self.folder / str(size), size)
        return self._repositories[size]


def summary(seconds: Sequence[float], percentile: int | None = None) -> str:
    """The median, and a nearest-rank percentile if one is asked for."""
    parts = [f"median {statistics.median(seconds) * 1000:,.2f} ms"]
    if percentile:
        rank = math.ceil(len(seconds) * percentile / 100)
        parts.append(f"p{percentile} {sorted(seconds)[rank - 1] * 1000:,.2f} ms")
    return f"{', '.join(parts)} (n = {len(seconds):,})"
