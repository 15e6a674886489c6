"""Pages and routes, as a client without a browser sees them."""

import gzip
import re
from urllib.parse import urljoin

import pytest

CARD = """/// Holds a ``Badge``.
struct Card: View {
  /// What the card says.
  let title: String
  var body: some View { Badge() }
}
#Preview("Plain") { Card(title: "Hello") }
"""
BADGE = 'struct Badge: View { var body: some View { Text("1") } }\n'
IMAGE = "Tests/__Snapshots__/PreviewTests.generated/Plain.1.png"


@pytest.fixture
def kit(repo, png):
    return repo.write({"Kit/Cards/Card.swift": CARD, "Kit/Badge.swift": BADGE, IMAGE: png()})


def test_a_page_keeps_its_etag_when_another_component_appears(kit, serve, eventually):
    server = serve(kit)
    etag = server.get("components/card/").headers["ETag"]
    kit.save("Other/Chip.swift", "struct Chip: View { var body: some View { EmptyView() } }\n#Preview { Chip() }\n")
    eventually(lambda: "components/chip/" in server.get("sidebar.html").text)
    assert server.get("components/card/", {"If-None-Match": etag}).status == 304


def test_a_component_page_with_its_styles_and_scripts_is_under_60_kb(kit, serve):
    server = serve(kit)
    total, seen, waiting = 0, set(), {"/components/card/"}
    while waiting:
        path = waiting.pop()
        seen.add(path)
        response = server.get(path)
        total += len(gzip.compress(response.body))
        # What a template holds, and what a script imports by a call, is loaded on demand.
        eager = re.sub(r"<template.*?</template>|import\(.*?\)", "", response.text, flags=re.DOTALL)
        waiting |= {urljoin(path, link) for link in re.findall(r'"([^"]+\.(?:css|js))"', eager)} - seen
    assert any(path.endswith("/morph.js") for path in seen)
    assert total < 60_000
