"""How many of a real repository's components have a picture, and where the pictures come from."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from bench import Bench, Result
from daemon import Daemon, serving

GOAL = 0.85


def measure(bench: Bench) -> Iterator[Result]:
    for folder in bench.others:
        with serving(bench.binary, folder) as daemon:
            # A class and its own xib are one component, as on the site.
            components = [
                each for each in json.loads(daemon.get("api/v1/catalog"))["components"] if not each["ownClass"]
            ]
            sources = Counter(_source_of_picture(daemon, each) for each in components)
        pictured = len(components) - sources.pop("none", 0)
        share = pictured / max(1, len(components))
        yield Result(
            f"Components of {folder.name} with a picture",
            f"{pictured} of {len(components)}: "
            + ", ".join(f"{count} {name}" for name, count in sources.most_common()),
            "",
            f"At least {GOAL:.0%}: {share:.0%}",
            share >= GOAL,
        )


def _source_of_picture(daemon: Daemon, component: dict[str, Any]) -> str:
    """A wireframe does not count."""
    if any(story["snapshots"] for story in component["stories"]):
        return "snapshot"
    status, body = daemon.request(f"api/v1/components/{quote(component['id'])}/sketch.json")
    return str(json.loads(body)["source"]) if status == 200 else "none"
