"""What every measure is given, and what it gives back."""

import math
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from repository import Repository, generate

# What ten times the input may cost and still pass for linear, since the processor's caches hold less of it.
LINEAR = 12


class BenchError(Exception):
    """A program did not do the work being timed, so there is no figure to report."""


@dataclass(frozen=True)
class Result:
    measure: str
    value: str
    peer: str = ""
    target: str = ""
    is_met: bool | None = None

    def row(self) -> str:
        verdict = {None: "", True: "yes", False: "**no**"}[self.is_met]
        return f"| {self.measure} | {self.value} | {self.peer} | {self.target} | {verdict} |"


@dataclass
class Bench:
    binary: Path
    folder: Path
    components: int
    # Real repositories, for the measures that only read.
    others: list[Path]
    _repositories: dict[tuple[int, int], Repository] = field(default_factory=dict)

    def repository(self, components: int | None = None, images_each: int = 1) -> Repository:
        """A repository of the chosen size or of another, generated once and shared by the measures."""
        key = (components or self.components, images_each)
        if key not in self._repositories:
            self._repositories[key] = generate(self.folder / f"{key[0]}x{key[1]}", *key)
        return self._repositories[key]


def timed(*command: str | Path, statuses: Sequence[int] = (0,)) -> tuple[float, bytes]:
    """The seconds from start to exit, and the output, which is read through a pipe."""
    start = time.perf_counter()
    run = subprocess.run(command, capture_output=True, check=False)
    seconds = time.perf_counter() - start
    if run.returncode not in statuses:
        raise BenchError(f"{command[0]} exited with {run.returncode}: {run.stderr.decode(errors='replace')}")
    return seconds, run.stdout


def percentile(seconds: Sequence[float], rank: int) -> float:
    return sorted(seconds)[math.ceil(len(seconds) * rank / 100) - 1]


def ms(seconds: float | Sequence[float]) -> str:
    """A time, or the median of several."""
    value = 1000 * (seconds if isinstance(seconds, float) else statistics.median(seconds))
    return f"{value:,.0f} ms" if value >= 20 else f"{value:.1f} ms"


def faster(measure: str, ours: Sequence[float], peer: str, theirs: Sequence[float], times: int) -> Result:
    ratio = statistics.median(theirs) / statistics.median(ours)
    target = f"{times} times faster" if times > 1 else "Faster"
    return Result(measure, ms(ours), f"{peer}: {ms(theirs)}", f"{target}: {ratio:.2f}", ratio >= times)


def under(measure: str, seconds: float, limit: float) -> Result:
    return Result(measure, ms(seconds), "", f"Under {limit * 1000:.0f} ms", seconds < limit)
