"""Counts a repository's previews that get a sketch, and lays the sketches beside its snapshots, worst first."""

import argparse
import html
import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageFilter

Story = dict[str, Any]

# Two outlines agree if they lie within this many points of each other.
REACH = 2
# Neighbouring points that differ by less than this, out of 255, make no outline.
FAINTEST_OUTLINE = 24
STYLE = """
body { display: flex; flex-wrap: wrap; gap: 24px; background: #ccd; font: 13px sans-serif }
figure { margin: 0; width: 732px }
figcaption { overflow-wrap: anywhere }
img { width: 240px; vertical-align: top }
"""


@dataclass
class Comparison:
    path: str
    agreement: float
    pictures: list[Image.Image]


def previews(binary: Path, folder: Path) -> list[Story]:
    catalog = json.loads(subprocess.check_output([binary, "catalog", folder]))
    stories = (story for component in catalog["components"] for story in component["stories"])
    return [story for story in stories if story["kind"] in ("preview", "provider")]


def render(binary: Path, folder: Path, output: Path, flag: str, names: list[str], *more: str) -> dict[str, str]:
    """Draws stories or snapshots, and gives the reason for each that was not drawn."""
    if not names:
        return {}
    command = [str(binary), "render", str(folder), "--output", str(output), *more]
    done = subprocess.run(command + [f"{flag}={name}" for name in names], capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(done.stderr.strip() or f"render ended with status {done.returncode}")
    lines = (line.partition(": not drawn: ") for line in done.stderr.splitlines())
    return {name: reason for name, found, reason in lines if found}


def in_points(file: Path, scale: int) -> Image.Image:
    """The picture on white, with one pixel for each point."""
    with Image.open(file) as opened:
        picture = opened.convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB").reduce(scale)


def outlines(picture: Image.Image) -> Image.Image:
    """White where the brightness changes, and black elsewhere."""
    grey = picture.convert("L")
    change = ImageChops.difference(grey.filter(ImageFilter.MaxFilter(3)), grey)
    return change.point(lambda step: 255 if step >= FAINTEST_OUTLINE else 0)


def agreement(first: Image.Image, second: Image.Image) -> float:
    """The share of both pictures' outlines that have one of the other's within reach."""

    def near(own: Image.Image, other: Image.Image) -> int:
        return ImageChops.darker(own, other.filter(ImageFilter.MaxFilter(2 * REACH + 1))).histogram()[255]

    total = first.histogram()[255] + second.histogram()[255]
    return (near(first, second) + near(second, first)) / total if total else 1.0


def compare(snapshot: dict[str, Any], folder: Path, drawings: Path) -> Comparison:
    recorded, drawn = (in_points(root / snapshot["path"], snapshot["scale"]) for root in (folder, drawings))
    recorded_outlines, drawn_outlines = outlines(recorded), outlines(drawn)
    overlay = Image.merge("RGB", (recorded_outlines, drawn_outlines, drawn_outlines))
    return Comparison(snapshot["path"], agreement(recorded_outlines, drawn_outlines), [recorded, drawn, overlay])


def write_page(comparisons: list[Comparison], output: Path) -> Path:
    shutil.rmtree(output / "pictures", ignore_errors=True)
    (output / "pictures").mkdir(parents=True)
    figures = []
    for rank, comparison in enumerate(sorted(comparisons, key=lambda each: each.agreement), 1):
        images = []
        for side, picture in zip(("snapshot", "sketch", "outlines"), comparison.pictures, strict=True):
            picture.save(output / f"pictures/{rank}-{side}.png")
            images.append(f'<img src="pictures/{rank}-{side}.png" alt="{side}">')
        caption = f"<b>{comparison.agreement:.0%}</b> {html.escape(comparison.path)}"
        figures.append(f"<figure><figcaption>{caption}</figcaption>{' '.join(images)}</figure>")
    page = output / "index.html"
    page.write_text(f'<!doctype html><meta charset="utf-8"><style>{STYLE}</style>{"".join(figures)}', encoding="utf-8")
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, required=True)
    parser.add_argument("--folder", type=Path, required=True, help="the repository")
    parser.add_argument("--output", type=Path, default=Path(".build/sketches"), help="a folder for the page")
    parser.add_argument("--count", type=int, default=100, help="the most snapshots to compare, chosen at random")
    parser.add_argument("--seed", type=int, default=12)
    options = parser.parse_args()
    stories = previews(options.binary, options.folder)
    with tempfile.TemporaryDirectory() as scratch:
        drawings = Path(scratch)
        ids = [story["id"] for story in stories]
        refused = render(options.binary, options.folder, drawings, "--story", ids, "--format=json")
        print(f"{len(stories) - len(refused)} of {len(stories)} previews get a sketch")
        for reason, count in Counter(refused.values()).most_common(10):
            print(f"{count:6} {reason}")

        pool = [each for story in stories for each in story["snapshots"] if each["state"] == "ok"]
        sample = random.Random(options.seed).sample(pool, min(options.count, len(pool)))
        render(options.binary, options.folder, drawings, "--like", [each["path"] for each in sample])
        drawn = [compare(each, options.folder, drawings) for each in sample if (drawings / each["path"]).exists()]
    print(f"{len(drawn)} of {len(sample)} snapshots are drawn")
    if drawn:
        print(f"The median agreement of their outlines is {statistics.median(each.agreement for each in drawn):.0%}")
        print(f"{write_page(drawn, options.output)} has them side by side, worst first")


if __name__ == "__main__":
    main()
