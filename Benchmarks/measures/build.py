"""`storyshelf build` into a new folder and then over it, at a tenth of the size and at the whole."""

import shutil
import subprocess
import time
from collections.abc import Iterator

from bench import Bench, BenchError, Result


def measure(bench: Bench) -> Iterator[Result]:
    for size in (max(1, bench.components // 10), bench.components):
        repository, output = bench.repository(size), bench.folder / "site"
        for label in ("`build`", "`build` again"):
            start = time.perf_counter()
            command = [str(bench.binary), "build", str(repository.root), "--output", str(output)]
            run = subprocess.run(command, capture_output=True, check=False)
            seconds = time.perf_counter() - start
            if run.returncode != 0:
                raise BenchError(f"exit status {run.returncode}: {run.stderr.decode(errors='replace')}")
            pages = len(list(output.glob("components/*/index.html")))
            if pages != len(repository.components):
                raise BenchError(f"expected {repository.describe()}, but the site has {pages} component pages")
            megabytes = sum(file.stat().st_size for file in output.rglob("*") if file.is_file()) / 1e6
            thumbnails = len(list(output.glob("thumbnails/*")))
            value = f"{seconds * 1000:,.0f} ms, {megabytes:,.1f} MB with {thumbnails:,} thumbnails"
            yield Result(f"{label}, {size:,} components", value)
        shutil.rmtree(output)
