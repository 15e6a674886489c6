"""In Chromium: from a save to the frame after the page changed, and the whole gallery's first contentful paint."""

import os
import shutil
import statistics
import time
from collections.abc import Iterator

from playwright.sync_api import Browser, Playwright, sync_playwright

from bench import Bench, Result, under
from daemon import serving
from repository import EDITABLE_WORD

SAVES = 15
LOADS = 11
# A task queued from an animation frame runs once that frame is drawn.
WATCH = """window.painted = new Promise((resolve) => document.addEventListener("storyshelf:updated",
  () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))), { once: true })); 0"""
FIRST_PAINT = """new Promise((resolve) => new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
}).observe({ type: "paint", buffered: true }))"""


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell")
    )


def measure(bench: Bench) -> Iterator[Result]:
    repository = bench.repository()
    component = repository.components[0]
    original, saves, paints = component.file.read_text(), [], []
    with serving(bench.binary, repository.root) as daemon, sync_playwright() as playwright:
        site = f"http://127.0.0.1:{daemon.port}/"
        browser = launch(playwright)
        for _ in range(LOADS):
            # A new page has a context, and so an empty cache, of its own.
            with browser.new_page() as page:
                page.wait_for_timeout(500)
                page.goto(site + "gallery/")
                paints.append(page.evaluate(FIRST_PAINT) / 1000)
        page = browser.new_page()
        page.goto(site + component.url)
        for number in range(SAVES):
            page.wait_for_timeout(700)
            page.evaluate(WATCH)
            start = time.time()
            component.file.write_text(original.replace(EDITABLE_WORD, f"Edited{number}"))
            saves.append(page.evaluate("painted") / 1000 - start)
    component.file.write_text(original)
    yield under("Save to paint in Chromium", statistics.median(saves), 0.06)
    yield under("First paint of the gallery, with an empty cache", statistics.median(paints), 0.3)
