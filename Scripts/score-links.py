#!/usr/bin/env python3
"""Score the catalog's links against labelled image-to-source pairs.

Each JSON file in TRUTH has a `repo` ("owner/name") and `pairs` of `image`, source `file`, `declaration` (for a named
#Preview, its display name) and `component`; `also` is a second right source. Its checkout is the folder in CHECKOUTS
named like the JSON file, or like the repository.
"""

import argparse
import json
import subprocess
import sys
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Link:
    file: str
    names: tuple[str, str]
    component: str


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def links_in(checkout: Path, binary: str) -> dict[str, Link]:
    catalog = json.loads(subprocess.run([binary, "catalog", checkout], check=True, stdout=subprocess.PIPE).stdout)
    return {
        composed(snapshot["path"]): Link(
            composed(story["file"]), (story["declaration"], story["name"]), component["name"]
        )
        for component in catalog["components"]
        for story in component["stories"]
        for snapshot in story["snapshots"]
        if story["kind"] != "orphan"
    }


def has_right_source(link: Link, pair: dict[str, Any]) -> bool:
    answers = [pair, pair["also"]] if "also" in pair else [pair]
    return any(link.file == composed(one["file"]) and composed(one["declaration"]) in link.names for one in answers)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("truth", type=Path)
    parser.add_argument("checkouts", type=Path)
    parser.add_argument("--binary", default=".build/release/storyshelf")
    parser.add_argument("--least-source", type=float, default=97, help="the percentage under which to fail")
    parser.add_argument("--least-component", type=float, default=92, help="the percentage under which to fail")
    options = parser.parse_args()

    total = sources = components = 0
    for file in sorted(options.truth.glob("*.json")):
        truth = json.loads(file.read_text(encoding="utf-8"))
        folders = [options.checkouts / name for name in (file.stem, truth["repo"], truth["repo"].split("/")[-1])]
        checkout = next((folder for folder in folders if folder.is_dir()), None)
        if checkout is None:
            parser.error(f"{file}: no checkout of {truth['repo']}; clone it to {folders[0]}")
        links = links_in(checkout, options.binary)
        for pair in truth["pairs"]:
            link = links.get(composed(pair["image"]))
            right_source = link is not None and has_right_source(link, pair)
            right_component = link is not None and link.component == composed(pair["component"])
            total, sources, components = total + 1, sources + right_source, components + right_component
            if not (right_source and right_component):
                print(f"{pair['image']}\n  wanted {pair['declaration']} of {pair['component']}\n  found  {link}")
    if total == 0:
        parser.error(f"{options.truth} holds no pairs")

    print(f"right source: {sources} of {total}; right component: {components} of {total}")
    passed = 100 * sources >= options.least_source * total and 100 * components >= options.least_component * total
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
