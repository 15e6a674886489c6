"""What a sketch shows, in a page and through the API."""

import base64
import io
import re
from typing import Any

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


def texts_in(view: dict[str, Any]) -> list[str]:
    """The texts of a view tree, in order."""
    own = [view["text"]] if "text" in view else []
    return own + [text for child in view["children"] for text in texts_in(child)]


def card(body: str, members: str = "", imports: str = "") -> dict[str, str]:
    """A file with the view `Card`, whose one story has the id `card--plain`."""
    view = f"struct Card: View {{\n{members}\nvar body: some View {{\n{body}\n}}\n}}"
    return {"Card.swift": f'import SwiftUI\n{imports}\n{view}\n#Preview("Plain") {{ Card() }}\n'}
