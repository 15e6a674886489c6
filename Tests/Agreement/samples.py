"""Compares the interpreter with `swiftc` on the written programs of Tests/Language/Programs.

A function named `check…` must give the same text on both sides, and one named `trap…` must trap on both. Each line of
a `Hostile.txt` is an expression that the interpreter must survive. The exit status is 1 otherwise.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import compiler
from compare import first_difference
from compiler import Outcome

PROGRAMS = Path(__file__).resolve().parents[1] / "Language" / "Programs"
ENTRY = re.compile(r"^func ((?:check|trap)\w+)\(\)", re.MULTILINE)
HOSTILE_STEPS = 1_000_000
RUNNER_SECONDS = 120


def interpret(runner: str, file: Path, expressions: list[str], *options: str) -> list[Outcome]:
    """Gives one outcome for each expression. Those that the runner did not live to answer are faults."""
    command = [runner, "--module", compiler.MODULE, *options, *(f for e in expressions for f in ("--evaluate", e))]
    run = subprocess.run([*command, str(file)], capture_output=True, timeout=RUNNER_SECONDS)
    answers = [json.loads(line) for line in run.stdout.splitlines()]
    outcomes = [
        Outcome(kind, answer[kind]) for answer in answers for kind in ("value", "unknown", "trap") if kind in answer
    ]
    crash = Outcome("fault", f"the runner ended with status {run.returncode}")
    return outcomes + [crash] * (len(expressions) - len(outcomes))


def disagreements(runner: str, files: list[Path]) -> list[str]:
    entries = {file: ENTRY.findall(file.read_text(encoding="utf-8")) for file in files}
    found = []
    with tempfile.TemporaryDirectory(prefix="samples-") as scratch:
        folder = Path(scratch)
        sources = {f"{file.parent.name}{file.stem}": file.read_text(encoding="utf-8") for file in files}
        build = compiler.build(folder, sources, {name: name for names in entries.values() for name in names})
        if build.returncode != 0:
            return [build.stderr]
        for file, names in entries.items():
            for name, actual in zip(names, interpret(runner, file, [f"try await {n}()" for n in names]), strict=True):
                expected = compiler.run(folder, name)
                wanted = "trap" if name.startswith("trap") else "value"
                if expected.kind == actual.kind == wanted and (wanted == "trap" or expected == actual):
                    continue
                compiled, interpreted = first_difference(expected, actual) if expected != actual else (wanted, "")
                found.append(f"{file}: {name}\n  swiftc:      {compiled}\n  interpreter: {interpreted}")
    print(f"{sum(map(len, entries.values()))} functions in {len(files)} programs")
    return found


def hostile_expressions(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if line and not line.startswith("//")]


def crashes(runner: str, file: Path) -> list[str]:
    lines = hostile_expressions(file)
    with tempfile.NamedTemporaryFile(suffix=".swift") as empty:
        outcomes = interpret(runner, Path(empty.name), lines, "--steps", str(HOSTILE_STEPS))
    print(f"{len(lines)} hostile expressions in {file.parent.name}")
    return [f"{file}: {line}: {end.text}" for line, end in zip(lines, outcomes, strict=True) if end.kind == "fault"][:1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runner", metavar="PATH", required=True, help="the program that runs the interpreter")
    parser.add_argument("files", nargs="*", type=Path, help="default: all programs")
    arguments = parser.parse_args()
    problems = disagreements(arguments.runner, arguments.files or sorted(PROGRAMS.glob("*/*.swift.txt")))
    for file in [] if arguments.files else sorted(PROGRAMS.glob("*/Hostile.txt")):
        problems += crashes(arguments.runner, file)
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
