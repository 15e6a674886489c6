"""The interpreter beside CPython, on small programs that do the same work in both languages."""

import json
import platform
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from bench import Bench, BenchError, Result, ms, timed
from programs import calls, closures, sections, strings, structs

PROGRAMS: dict[str, tuple[str, Callable[[], str]]] = {
    "calls": ("calls.swift.txt", calls.run),
    "structs": ("structs.swift.txt", structs.run),
    "strings": ("strings.swift.txt", strings.run),
    "collections": ("sections.swift.txt", sections.run),
    "closures": ("closures.swift.txt", closures.run),
}
FOLDER = Path(__file__).resolve().parents[1] / "programs"
RUNS = 7
MOST_TIMES_CPYTHON = 3


def measure(bench: Bench) -> Iterator[Result]:
    """The interpreter's time is that of a first run in a new process, so it includes parsing and type checking."""
    runner = bench.binary.with_name("RunSwift")
    for name, (file, run_in_python) in PROGRAMS.items():
        ours, theirs = [], []
        for _ in range(RUNS):
            answer = json.loads(timed(runner, "--evaluate", "run()", FOLDER / file)[1])
            ours.append(answer["seconds"])
            start = time.perf_counter()
            expected = run_in_python()
            theirs.append(time.perf_counter() - start)
            if answer.get("value") != expected:
                raise BenchError(f"{file} gives {answer}, where Python gives {expected}")
        ratio = statistics.median(ours) / statistics.median(theirs)
        peer = f"CPython {platform.python_version()}: {ms(theirs)}"
        target = f"At most {MOST_TIMES_CPYTHON} times: {ratio:.2f}"
        yield Result(f"Interpreter: {name}", ms(ours), peer, target, ratio <= MOST_TIMES_CPYTHON)
