"""What a reader sees until the first scan ends."""

import re
import subprocess
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.command import BINARY


def first_answer(repo):
    """The front page, asked for the moment that a server listens."""
    with subprocess.Popen([BINARY, "serve", repo, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            return build_opener(ProxyHandler({})).open(re.search(r"http://\S+/", server.stdout.readline())[0]).read()
        except HTTPError as error:
            return error.read()
        finally:
            server.terminate()


def test_the_bar_shows_the_servers_progress_and_then_the_page_fills_in(repo, serve, page):
    body = "Text(title); " * 100
    repo.write({f"Card{n}.swift": f"struct Card{n}: View {{ var body: some View {{ {body} }} }}" for n in range(3000)})
    scanning = first_answer(repo)
    assert b"First scan" in scanning
    # No scan can be paused, so its page is played again, with the events held back, in front of a ready server.
    for n in range(1, 3000):
        repo.remove(f"Card{n}.swift")
    server, streams, progress = serve(repo), [], {"done": 300, "total": 3000}
    assert server.json("api/v1/progress").keys() >= progress.keys()
    page.route(server.url, lambda route: route.fulfill(body=scanning, content_type="text/html"), times=1)
    page.route("**/api/v1/progress", lambda route: route.fulfill(json=progress))
    page.route("**/api/v1/events?*", lambda route: streams.append(route))
    page.goto(server.url)
    expect(page.get_by_role("progressbar")).to_have_js_property("position", 0.1)
    progress["done"] = 1500
    expect(page.locator("#_scan")).to_have_text("1,500 of 3,000 files")
    assert Axe().run(page).violations_count == 0
    streams[-1].continue_()
    expect(page.get_by_role("heading", level=1)).to_have_text("repo")
