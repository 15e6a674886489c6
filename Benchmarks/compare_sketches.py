"""Counts a repository's previews that get a sketch, and lays a seeded sample of them beside their real snapshots."""

import argparse
import base64
import html
import json
import random
from pathlib import Path
from typing import Any
from urllib.parse import quote

from playwright.sync_api import Browser, sync_playwright

from daemon import Daemon, serving
from measures.browser import launch

PAIRS_PER_SHEET = 10
PHONE_WIDTH = 390
STYLE = """
body { display: grid; grid-template-columns: repeat(5, 1fr); gap: 12px; margin: 8px }
html { background: #ccd; font: 12px sans-serif }
figure { display: grid; grid-template: auto 420px / 1fr 1fr; gap: 4px; margin: 0; min-width: 0 }
figcaption { grid-column: span 2; overflow: hidden; white-space: nowrap }
img { width: 100%; height: 100%; min-width: 0; object-fit: contain; object-position: top }
"""

Story = dict[str, Any]


def sketch_url(story: Story) -> str:
    return f"sketches/{quote(story['id'].replace('--', '/', 1))}/"


def is_sketched(daemon: Daemon, story: Story) -> bool:
    status, page = daemon.request(sketch_url(story))
    return status == 200 and b'class="drawing"' in page


def snapshot_of(story: Story) -> str | None:
    return next((each["url"] for each in story["snapshots"] if each["state"] == "ok"), None)


def pair(browser: Browser, address: str, story: Story) -> str:
    with browser.new_page(viewport={"width": 480, "height": 900}, device_scale_factor=2) as page:
        page.goto(address + sketch_url(story), wait_until="networkidle")
        screen = page.locator(".drawing img").first
        sketch = base64.b64encode(screen.screenshot()).decode()
        width = screen.evaluate("screen => screen.offsetWidth") / PHONE_WIDTH
    snapshot = snapshot_of(story)
    real = f'<img src="{html.escape(address + snapshot)}">' if snapshot else "<span></span>"
    caption = html.escape(story["id"])
    drawn = f'<img style="max-width: {width:.0%}" src="data:image/png;base64,{sketch}">'
    return f"<figure><figcaption>{caption}</figcaption>{real}{drawn}</figure>"


def write_sheets(address: str, stories: list[Story], output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright, launch(playwright) as browser:
        sheet = browser.new_page(viewport={"width": 2000, "height": 900})
        for number, start in enumerate(range(0, len(stories), PAIRS_PER_SHEET), 1):
            pairs = [pair(browser, address, story) for story in stories[start : start + PAIRS_PER_SHEET]]
            sheet.set_content(f"<style>{STYLE}</style>{''.join(pairs)}")
            sheet.screenshot(path=output / f"{number}.png", full_page=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, required=True)
    parser.add_argument("--folder", type=Path, required=True, help="the repository")
    parser.add_argument("--output", type=Path, default=Path(".build/sketches"), help="a folder for the sheets")
    parser.add_argument("--count", type=int, default=40, help="the size of the sample")
    parser.add_argument("--seed", type=int, default=12)
    options = parser.parse_args()
    with serving(options.binary, options.folder) as daemon:
        components = json.loads(daemon.get("api/v1/catalog"))["components"]
        previews = [
            story for each in components for story in each["stories"] if story["kind"] in ("preview", "provider")
        ]
        sketched = [story for story in previews if is_sketched(daemon, story)]
        print(f"{len(sketched)} of {len(previews)} previews get a sketch")
        pool = [story for story in sketched if snapshot_of(story)] or sketched
        sample = random.Random(options.seed).sample(pool, min(options.count, len(pool)))
        write_sheets(f"http://127.0.0.1:{daemon.port}/", sample, options.output)
        print(f"{len(sample)} are in {options.output}, each to the right of its snapshot")


if __name__ == "__main__":
    main()
