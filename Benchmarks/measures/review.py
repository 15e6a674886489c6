"""`storyshelf diff` after an edit of one view in a real repository, beside `catalog` of the same files."""

import json
import random
import re
import shutil
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from bench import Bench, BenchError, Result, ms, timed

VIEWS = 30
GOAL = 2
BODY = re.compile(rb"var body: some View \{")


def measure(bench: Bench) -> Iterator[Result]:
    for number, folder in enumerate(bench.others):
        copy = _committed_copy(folder, bench.folder / f"review {number}")
        files = _files_of_views(bench.binary, copy)
        if files:
            yield _edit_each(bench.binary, copy, random.Random(0).sample(files, min(VIEWS, len(files))), folder.name)


def _committed_copy(folder: Path, copy: Path) -> Path:
    shutil.copytree(folder, copy, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    git = ["git", "-C", str(copy), "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
    for command in (["init"], ["add", "--all", "--force"], ["-c", "gc.auto=0", "commit", "--message", "Start"]):
        subprocess.run(git + command, capture_output=True, check=True)
    return copy


def _files_of_views(binary: Path, root: Path) -> list[Path]:
    """The files of the SwiftUI views that have a story."""
    components = json.loads(timed(binary, "catalog", root)[1])["components"]
    files = {root / each["file"] for each in components if each["kind"] == "swiftui" and each["stories"]}
    return sorted(file for file in files if file.is_file() and BODY.search(file.read_bytes()))


def _edit_each(binary: Path, root: Path, files: list[Path], name: str) -> Result:
    """The edit changes no picture, which is the dearer case: each story that reads it is also compared dark."""
    catalogs, diffs = [], []
    for file in files:
        original = file.read_bytes()
        file.write_bytes(BODY.sub(rb"\g<0>\nlet _ = 0\n", original, count=1))
        catalogs.append(timed(binary, "catalog", root)[0])
        seconds, output = timed(binary, "diff", root, "--format", "json", statuses=[0, 1])
        diffs.append(seconds)
        file.write_bytes(original)
        if not json.loads(output)["components"]:
            raise BenchError(f"the edit of {file.name} changed no component")
    ratios = [seconds / statistics.median(catalogs) for seconds in diffs]
    median = statistics.median(ratios)
    spread = (
        f"{sum(ratio < GOAL for ratio in ratios)} of {len(ratios)} are under, and the slowest takes {max(ratios):.1f}"
    )
    return Result(
        f"`diff` of one edited view in {name}",
        ms(diffs),
        f"`catalog`: {ms(catalogs)}",
        f"Under {GOAL} times: {median:.2f}. {spread}",
        max(ratios) < GOAL,
    )
