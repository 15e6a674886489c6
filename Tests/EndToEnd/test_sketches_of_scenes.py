"""Where the sketch of a storyboard's or xib's scene appears: the API, the commands and the scene's card."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.interface_builder import APP, HOME, document, frame

# The stored frame puts the label at the top left. The code gives it another place and text.
BADGE_XIB = document(
    f"""<objects><placeholder placeholderIdentifier="IBFilesOwner" id="-1"/>
<view id="body" customClass="Badge">{frame(0, 0, 320, 200)}<subviews>
<label id="word" text="Stored">{frame(10, 10, 100, 30)}</label>
</subviews><connections><outlet id="o" property="word" destination="word"/></connections></view></objects>""",
    'targetRuntime="iOS.CocoaTouch"',
)
BADGE = """import UIKit
class Badge: UIView {
  @IBOutlet var word: UILabel!
  override func awakeFromNib() {
    super.awakeFromNib()
    word.text = "From code"
    word.frame = CGRect(x: 40, y: 120, width: 200, height: 50)
  }
}
"""
PANEL_XIB = document(
    f'<objects><customView id="v">{frame(0, 0, 200, 300)}</customView></objects>', 'targetRuntime="MacOSX.Cocoa"'
)
PAGE = "components/badge/"
SKETCH = ".scene .paper > img"
WIREFRAME = ".scene [data-shown] img"


@pytest.fixture
def kit(repo):
    return repo.write({"Badge.swift": BADGE, "Badge.xib": BADGE_XIB, "Panel.xib": PANEL_XIB})


def ring_on(page, picture):
    """The ring's left, top, width and height on a picture that is shown at its true size."""
    expect(page.locator(".view-ring")).to_be_visible()
    image, ring = page.locator(picture).bounding_box(), page.locator(".view-ring").bounding_box()
    return pytest.approx([ring["x"] - image["x"], ring["y"] - image["y"], ring["width"], ring["height"]], abs=1)


def test_the_api_sketches_scenes_of_uikit_and_no_others(kit, serve):
    server = serve(kit.write(APP))
    assert server.json("api/v1/stories/badge-xib--badge")["sketchUrl"] == "sketches/badge-xib/badge/"
    assert "From code" in server.get("api/v1/stories/badge-xib--badge/sketch.json").text
    for id in ("panel-xib--custom-view", "main-storyboard--reference-to-more"):
        assert "sketchUrl" not in server.json("api/v1/stories/" + id)
        assert "SwiftUI or UIKit" in server.get(f"api/v1/stories/{id}/sketch.svg").text


def test_render_and_gaps_take_the_scenes_of_uikit(kit, storyshelf, tmp_path):
    result = storyshelf("render", kit, "--output", tmp_path / "out", "--format", "svg")
    assert [each.name for each in (tmp_path / "out").iterdir()] == ["badge-xib--badge.svg"]
    assert result.returncode == 0
    asked = storyshelf("render", kit, "--output", tmp_path / "out", "--story", "panel-xib--custom-view")
    assert "panel-xib--custom-view: not drawn: its scene is no view or controller of UIKit" in asked.stderr
    report = json.loads(storyshelf("gaps", kit, "--format", "json").stdout)
    assert report["scenes"] == {"stories": 1, "drawn": 1, "unmarked": 1}
    assert report["previews"]["stories"] == 0


def test_the_card_shows_the_sketch_and_the_wireframe_on_request(kit, site, page):
    page.goto(site(kit).url + PAGE)
    expect(page.locator(".scene .paper")).to_contain_text("From code")
    expect(page.locator(SKETCH)).to_be_visible()
    expect(page.locator(".scene .caveats")).to_be_visible()
    expect(page.locator(WIREFRAME)).to_be_hidden()
    assert_accessible(page, page.url)
    page.get_by_role("button", name="Dark", exact=True).click()
    expect(page.locator(".scene .paper.dark")).to_be_visible()
    page.get_by_label("As stored").check()
    expect(page.locator(WIREFRAME)).to_be_visible()
    expect(page.locator(SKETCH)).to_be_hidden()


def test_the_sketch_follows_the_code_and_the_toggle_outlasts_a_save(kit, serve, page):
    page.goto(serve(kit).url + PAGE)
    page.get_by_label("As stored").check()
    kit.save("Badge.xib", BADGE_XIB.replace("Stored", "Kept"))
    expect(page.locator(".anatomy")).to_contain_text("Kept")
    expect(page.locator(WIREFRAME)).to_be_visible()
    page.get_by_label("As stored").uncheck()
    kit.save("Badge.swift", BADGE.replace("From code", "Edited"))
    expect(page.locator(".scene .paper")).to_contain_text("Edited")


def test_the_sketch_follows_the_toolbars_width_and_language(repo, serve, page):
    page.goto(serve(repo.write(APP)).url + HOME + "#home")
    expect(page.locator("#home .paper")).to_contain_text("Welcome aboard")
    page.get_by_label("Width").select_option("744")
    expect(page.locator("#home .paper > img")).to_have_js_property("clientWidth", 744)
    page.get_by_label("Locale").select_option("de")
    expect(page.locator("#home .paper")).to_contain_text("Grüß dich")


def test_a_row_and_its_view_point_at_each_other_on_either_picture(kit, site, page):
    page.goto(site(kit).url + PAGE)
    expect(page.locator(SKETCH)).to_be_visible()
    row = page.locator(".view summary", has_text="UILabel")
    row.hover()
    assert ring_on(page, SKETCH) == [40, 120, 200, 50]
    page.locator(".scene .paper").hover(position={"x": 20, "y": 20})
    expect(page.locator(".probe > p")).to_contain_text("Badge")
    page.locator(".scene .paper").click(position={"x": 200, "y": 150})
    expect(page.locator(".view[open] summary")).to_contain_text("UILabel")
    page.get_by_label("As stored").check()
    row.hover()
    assert ring_on(page, WIREFRAME) == [10, 10, 100, 30]


def test_the_wireframe_stands_in_where_there_is_no_sketch(kit, publish, new_page):
    pages = [
        (new_page(java_script_enabled=False), publish(kit).url + PAGE),
        (new_page(), publish(kit, "--no-sketches").url + PAGE),
        (new_page(), publish(kit).url + "components/panel-xib/"),
    ]
    for page, url in pages:
        page.goto(url)
        expect(page.locator(WIREFRAME)).to_be_visible()
        expect(page.get_by_label("As stored")).to_be_hidden()


def test_the_sketch_of_a_tall_scene_loads_without_scrolling(kit, serve, page):
    kit.write({"Badge.xib": BADGE_XIB.replace(frame(0, 0, 320, 200), frame(0, 0, 414, 1400))})
    page.set_viewport_size({"width": 1200, "height": 500})
    page.goto(serve(kit).url + PAGE)
    expect(page.locator(".scene .paper")).to_contain_text("From code")


def test_a_refusal_is_said_beside_the_wireframe(kit, serve, page):
    kit.write({"Blank.xib": document(f'<objects><view id="v">{frame(0, 0, 100, 40)}</view></objects>')})
    page.goto(serve(kit).url + "components/blank-xib/")
    expect(page.locator(".scene .refusal")).to_be_visible()
    expect(page.locator(".scene .refusal")).to_contain_text("it shows nothing")
    expect(page.locator(WIREFRAME)).to_be_visible()


def test_a_static_site_shows_the_wireframe_in_a_chosen_language(repo, publish, page):
    page.goto(publish(repo.write(APP)).url + HOME + "#home")
    sketch = page.locator("#home .paper")
    expect(sketch).to_be_visible()
    page.get_by_label("Locale").select_option("de")
    expect(page.locator('#home img[src*="light.de.svg"]')).to_be_visible()
    expect(sketch).to_be_hidden()
    page.get_by_label("Locale").select_option("")
    expect(sketch).to_be_visible()


def test_a_tile_and_an_embedded_frame_show_the_sketch(kit, site, page):
    url = site(kit).url
    page.goto(url)
    expect(page.locator(".tile", has_text="Badge").locator(".miniature .paper")).to_be_visible()
    page.goto(url + PAGE)
    expect(page.locator(SKETCH)).to_be_visible()
    page.get_by_role("button", name="Embed").click()
    page.goto(page.locator("dialog.embed a").get_attribute("href"))
    expect(page.locator(SKETCH)).to_be_visible()
    expect(page.locator(WIREFRAME)).to_be_hidden()
