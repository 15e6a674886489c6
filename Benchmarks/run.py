#!/usr/bin/env python3
"""Measures Storyshelf beside its peers on generated repositories, and prints a Markdown table."""

import argparse
import sys
import tempfile
from pathlib import Path

import hardware
from bench import Bench, BenchError
from measures import MEASURES


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    default = Path(__file__).resolve().parents[1] / ".build/release/storyshelf"
    parser.add_argument("--binary", type=Path, default=default, help="default: the release build")
    parser.add_argument("--components", type=int, default=2000, help="each has 5 stories and 5 images; default: 2000")
    parser.add_argument("--only", action="append", choices=MEASURES, help="run this measure alone; may be repeated")
    parser.add_argument(
        "--folder", action="append", type=Path, default=[], help="also catalog this one; may be repeated"
    )
    arguments = parser.parse_args()
    for folder in arguments.folder:
        if not folder.is_dir():
            parser.error(f"{folder} is no folder")
    if arguments.components < 10:
        parser.error("--components must be at least 10, because some measures also run at a tenth of the size")
    if not arguments.binary.is_file():
        parser.error(f"{arguments.binary} does not exist: run `make build`")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory(prefix="storyshelf-bench-") as folder:
        bench = Bench(
            arguments.binary.resolve(),
            Path(folder),
            arguments.components,
            [each.resolve() for each in arguments.folder],
        )
        print(f"Hardware: {hardware.describe()}")
        print(f"Repository: {bench.repository().describe()}, in the file cache\n")
        print("| Measure | Storyshelf | Peer | Target | Met |\n|---|---|---|---|---|", flush=True)
        for name in dict.fromkeys(arguments.only or MEASURES):
            try:
                for result in MEASURES[name](bench):
                    print(result.row(), flush=True)
            except (BenchError, OSError) as error:
                sys.exit(f"{name}: {error}")


if __name__ == "__main__":
    main()
