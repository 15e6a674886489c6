"""`storyshelf diff` of changed phone screenshots, beside ImageMagick on the same pairs, whose counts must agree."""

import json
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pictures
from bench import Bench, BenchError, Result, faster, timed
from repository import STORIES_EACH, generate

SCREENSHOTS = 200


def measure(bench: Bench) -> Iterator[Result]:
    yield _compare(bench, "screenshots", is_filtered=False)
    yield _compare(bench, "filtered screenshots", is_filtered=True)


def _compare(bench: Bench, name: str, is_filtered: bool) -> Result:
    repository, old = generate(bench.folder / name, SCREENSHOTS // STORIES_EACH), bench.folder / f"old {name}"
    images = sorted(repository.root.rglob("*.png"))
    old.mkdir()
    for number, image in enumerate(images):
        for file in (image, old / f"{number}.png"):
            file.write_bytes(pictures.screenshot(number, is_changed=False, is_filtered=is_filtered))
    repository.git("init")
    repository.commit()
    for number, image in enumerate(images):
        image.write_bytes(pictures.screenshot(number, is_changed=True, is_filtered=is_filtered))
    runs = [timed(bench.binary, "diff", repository.root, "--format", "json", statuses=[1]) for _ in range(3)]
    ours = {repository.root / each["path"]: each["changedPixels"] for each in json.loads(runs[0][1])["changes"]}

    def count(number: int, image: Path) -> float:
        pair = [old / f"{number}.png", image]
        return float(
            subprocess.run(
                ["compare", "-metric", "AE", *pair, "null:"], capture_output=True, check=False
            ).stderr.split()[0]
        )

    start = time.perf_counter()
    with ThreadPoolExecutor(2) as pool:
        theirs = dict(zip(images, pool.map(count, range(len(images)), images), strict=True))
    seconds = time.perf_counter() - start
    if ours != theirs:
        raise BenchError("the counts of changed pixels differ from ImageMagick's")
    return faster(f"`diff` of {len(images)} {name}", [run[0] for run in runs], "`compare`, two at a time", [seconds], 5)
