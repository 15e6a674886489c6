"""Compares the interpreter with `swiftc` on generated programs.

The exit status is 1 when a program is wrong, when 2% or more are unknown, or when the generator is at fault.
"""

import argparse
import itertools
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import compiler
from compiler import Outcome
from generate import generate

BATCH_SIZE = 50
RUNNER_SECONDS = 30
UNKNOWN_LIMIT = 0.02


def interpret(runner: str, seed: int, file: Path) -> Outcome:
    command = [runner, "--module", compiler.MODULE, "--evaluate", f"try await run{seed}()", str(file)]
    try:
        run = subprocess.run(command, capture_output=True, timeout=RUNNER_SECONDS)
    except subprocess.TimeoutExpired:
        return Outcome("fault", f"the runner hung for {RUNNER_SECONDS} seconds")
    try:
        answer = json.loads(run.stdout)
    except ValueError:
        answer = None
    if run.returncode >= 0 and isinstance(answer, dict):
        for kind in ("value", "unknown", "trap"):
            if isinstance(answer.get(kind), str):
                return Outcome(kind, answer[kind])
    message = (run.stderr or run.stdout).decode(errors="replace").strip().partition("\n")[0]
    return Outcome("fault", f"the runner crashed or gave no answer (exit status {run.returncode}): {message}")


def first_difference(expected: Outcome, actual: Outcome) -> tuple[str, str]:
    if expected.kind == actual.kind == "value":
        pairs = itertools.zip_longest(expected.text.split("\n"), actual.text.split("\n"), fillvalue="(no more lines)")
        return next(pair for pair in pairs if pair[0] != pair[1])
    return _summary(expected), _summary(actual)


def _summary(outcome: Outcome) -> str:
    return "ran to the end" if outcome.kind == "value" else f"{outcome.kind}: {outcome.text}"


class Report:
    """Prints wrong programs and faults as they come, and the rest at the end."""

    def __init__(self) -> None:
        self.totals: Counter[str] = Counter()
        self.unknowns: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, seed: int, expected: Outcome, actual: Outcome | None) -> None:
        if expected.kind == "fault":
            self.totals["generator faults"] += 1
            print(f"GENERATOR FAULT seed {seed}: {expected.text}", flush=True)
        elif actual is None:
            self.totals["trapped" if expected.kind == "trap" else "ran"] += 1
        elif actual.kind == "unknown":
            self.totals["unknown"] += 1
            located = re.fullmatch(r".*?:(\d+): (.*)", actual.text, re.DOTALL)
            reason = located[2] if located else actual.text
            self.unknowns[reason].append(f"{seed}:{located[1]}" if located else str(seed))
        elif actual == expected or actual.kind == expected.kind == "trap":
            self.totals["agree"] += 1
        else:
            self.totals["wrong"] += 1
            compiled, interpreted = first_difference(expected, actual)
            print(f"WRONG seed {seed}\n  swiftc:      {compiled}\n  interpreter: {interpreted}", flush=True)

    def print_summary(self) -> None:
        for reason, places in sorted(self.unknowns.items(), key=lambda item: -len(item[1])):
            print(f"unknown, {len(places)} times: {reason} (seed:line {', '.join(places[:5])})")
        counts = ", ".join(f"{count} {verdict}" for verdict, count in sorted(self.totals.items()))
        print(f"{self.totals.total()} programs: {counts}")

    def has_passed(self) -> bool:
        if self.totals["wrong"] or self.totals["generator faults"]:
            return False
        return self.totals["unknown"] < UNKNOWN_LIMIT * self.totals.total()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--runner", metavar="PATH", help="the program that runs the interpreter")
    mode.add_argument("--only-compiler", action="store_true", help="only fill the cache of the compiler's outcomes")
    parser.add_argument("--first", type=int, default=0, metavar="N", help="the first seed (default: 0)")
    parser.add_argument("--count", type=int, default=300, metavar="N", help="how many programs (default: 300)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write the programs to this folder")
    arguments = parser.parse_args()
    if arguments.first < 0 or arguments.count < 1:
        parser.error("--first must be at least 0, and --count at least 1")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    report = Report()
    seeds = range(arguments.first, arguments.first + arguments.count)
    with tempfile.TemporaryDirectory(prefix="agreement-") as scratch:
        folder: Path = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for start in range(0, len(seeds), BATCH_SIZE):
            programs = {seed: generate(seed) for seed in seeds[start : start + BATCH_SIZE]}
            for seed, text in programs.items():
                (folder / compiler.file_name(seed)).write_text(text, encoding="utf-8")
            for seed, expected in sorted(compiler.outcomes(programs).items()):
                actual = None
                if arguments.runner and expected.kind != "fault":
                    actual = interpret(arguments.runner, seed, folder / compiler.file_name(seed))
                report.add(seed, expected, actual)
            if arguments.only_compiler:
                print(f"done up to seed {max(programs)}", flush=True)
    report.print_summary()
    return 0 if report.has_passed() else 1


if __name__ == "__main__":
    sys.exit(main())
