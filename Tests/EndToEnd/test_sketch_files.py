"""A sketch as SVG, PNG and JSON, from the API and in the static site."""

import io

import pytest
from PIL import Image

from support.sketches import colours, svg_in

CARD = """struct Card: View {
  var title = "Hello"
  var body: some View {
    Text(title).frame(width: 120, height: 40).background(Color(red: 1, green: 0, blue: 0))
  }
}
#Preview("Plain") { Card() }
"""
FILE = "api/v1/stories/card--plain/sketch."


@pytest.fixture
def kit(repo):
    return repo.write({"Card.swift": CARD})


def views(view):
    return [view, *(each for child in view["children"] for each in views(child))]


def test_the_page_the_api_and_the_static_site_have_the_same_picture(kit, serve, storyshelf, tmp_path):
    server = serve(kit)
    assert storyshelf("build", kit, "--output", tmp_path / "site").returncode == 0
    light, dark = (server.get(FILE + "svg" + query).text for query in ("", "?appearance=dark"))
    assert light != dark
    assert svg_in((tmp_path / "site/sketches/card/plain/index.html").read_text()) == light
    assert svg_in((tmp_path / "site/sketches/card/plain/dark/index.html").read_text()) == dark
    query = "?appearance=dark&textSize=ax1&direction=rtl&width=320&os=26&in.title=Bye"
    assert svg_in(server.get("sketches/card/plain/" + query).text) == server.get(FILE + "svg" + query).text != dark


def test_the_png_has_the_size_of_the_view_tree_at_the_devices_scale_or_another(kit, serve):
    server = serve(kit)
    tree = server.json(FILE + "json?in.title=Bye")
    assert [(each["text"], each["file"], each["line"]) for each in views(tree["root"]) if "text" in each] == [
        ("Bye", "Card.swift", 4)
    ]
    for query, scale in (("", 3), ("?scale=1", 1)):
        png = server.get(FILE + "png" + query).body
        assert Image.open(io.BytesIO(png)).size == (round(tree["width"] * scale), round(tree["height"] * scale))
    assert "#FF0000" in colours(png)


def test_each_file_keeps_its_etag_until_a_save_changes_it(kit, serve, eventually):
    server = serve(kit)
    tags = {FILE + end: {"If-None-Match": server.get(FILE + end).headers["ETag"]} for end in ("svg", "png", "json")}

    def statuses():
        return [server.get(path, tag).status for path, tag in tags.items()]

    assert statuses() == [304, 304, 304]
    kit.save("Card.swift", CARD.replace("green: 0", "green: 1"))
    eventually(statuses, [200, 200, 304])
