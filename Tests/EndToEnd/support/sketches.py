"""What a sketch shows, in a page and through the API."""

import base64
import io
import re

from PIL import Image
from playwright.sync_api import Locator

from support.server import Server

# The picture of a sketch, and the unseen texts that lie over it.
PICTURE = ".drawing img"
TEXTS = ".drawing p"


def svg_in(html: str) -> str:
    """The picture that a sketch's page holds."""
    address = re.search(r'src="data:image/svg\+xml;base64,([^"]*)"', html)
    assert address, f"no picture in {html}"
    return base64.b64decode(address[1]).decode()


def everything_sent(server: Server, story: str, query: str = "") -> str:
    """The page, the SVG and the view tree of a story that can be drawn."""
    paths = [
        f"sketches/{story.replace('--', '/')}/",
        *(f"api/v1/stories/{story}/sketch.{it}" for it in ("svg", "json")),
    ]
    answers = [server.get(path + query) for path in paths]
    assert [answer.status for answer in answers] == [200, 200, 200], answers[-1].text
    return "".join(answer.text for answer in answers)


def colours(png: bytes) -> set[str]:
    """Every colour of an image, as `#RRGGBB`."""
    pixels = Image.open(io.BytesIO(png)).convert("RGB").tobytes()
    return {"#" + pixels[start : start + 3].hex().upper() for start in range(0, len(pixels), 3)}


def colours_shown(picture: Locator) -> set[str]:
    return colours(picture.screenshot())
