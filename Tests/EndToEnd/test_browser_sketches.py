"""Sketches in Chromium: the toolbar and the controls, what follows a save, and what is not drawn."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.sketches import PICTURE, TEXTS, colours_shown, svg_in

TOKENS = "extension Color { static let brand = Color(red: 1, green: 0, blue: 0) }\n"
BADGE = """
struct Badge: View {
  enum Tone { case calm, loud }
  let title: String
  var count = 1
  var isNew = false
  var tone = Tone.calm
  @Environment(\\.colorScheme) private var scheme
  var body: some View {
    HStack {
      Text(title)
      Text("\\(count) left")
      if isNew { Text("greeting") }
      Text(tone == .loud ? "Loud" : scheme == .dark ? "Night" : "Day")
    }
    .padding(10)
    .background(Color.brand)
  }
}
"""
STORY = '#Preview { Badge(title: "Inbox") }\n'
SNAPSHOT = "Tests/__Snapshots__/PreviewTests.generated/Shot.1.png"


@pytest.fixture
def kit(repo):
    return repo.write({"Tokens.swift": TOKENS, "Badge.swift": BADGE, "Stories.swift": STORY})


@pytest.fixture
def draw(repo, serve, page):
    """Opens the sketch of a view with this body."""

    def open_sketch(body, helpers=""):
        view = f"struct Card: View {{ var body: some View {{ {body} }} }}"
        repo.write({"Card.swift": f"{view}\n#Preview {{ Card() }}\n{helpers}"})
        page.goto(serve(repo).url + "components/card/")
        expect(page.locator(".sketch > *").first).to_be_visible()
        return page.locator(".sketch")

    return open_sketch


def test_an_open_sketch_follows_a_padding_and_a_colour_token(kit, serve, page, eventually):
    kit.write({"Badge.swift": BADGE.replace("padding(10)", "padding(10).frame(width: 300, alignment: .leading)")})
    page.goto(serve(kit).url + "components/badge/")
    picture = page.locator(PICTURE)

    def indent():
        return float(page.locator(".drawing foreignObject").first.get_attribute("x"))

    eventually(lambda: "#FF0000" in colours_shown(picture))
    before = indent()
    page.evaluate("window.isSamePage = true")

    kit.save("Badge.swift", kit.read("Badge.swift").replace("padding(10)", "padding(25)"))
    eventually(lambda: round(indent() - before), 15)
    kit.save("Tokens.swift", TOKENS.replace("blue: 0", "blue: 1"))
    eventually(lambda: "#FF00FF" in colours_shown(picture))
    kit.save("Stories.swift", STORY + "struct Half {")
    expect(page.locator(".drawing.outdated + .refusal")).to_contain_text("syntax error")
    expect(picture).to_be_visible()
    kit.save("Stories.swift", STORY)
    expect(page.locator(".outdated, .refusal")).to_have_count(0)
    assert page.evaluate("window.isSamePage")


def test_a_sketch_is_labelled_and_its_text_can_be_read_aloud_and_found(kit, site, page):
    page.goto(site(kit).url + "components/badge/")
    expect(page.get_by_role("img", name="Sketch of Badge")).to_be_visible()
    expect(page.locator(".caveats > summary")).to_contain_text("Sketch drawn from the source, not by iOS")
    assert "paragraph: 1 left" in page.locator(".drawing").aria_snapshot()
    assert page.evaluate("find('1 left') && getSelection().anchorNode.parentElement.matches('.drawing p')")


def test_the_toolbar_switches_appearance(kit, site, page, eventually):
    page.goto(site(kit).url + "components/badge/")
    texts = page.locator(TEXTS)
    expect(texts).to_have_text(["Inbox", "1 left", "Day"])
    light = page.locator(PICTURE).get_attribute("src")
    page.get_by_role("button", name="Dark", exact=True).first.click()
    expect(texts.last).to_have_text("Night")
    assert page.locator(PICTURE).get_attribute("src") != light
    eventually(lambda: "#FFFFFF" in colours_shown(texts.last))


def test_the_toolbar_switches_text_size_direction_width_and_system(kit, serve, page, eventually):
    kit.write(
        {"Stories.swift": '#Preview { Badge(title: "Inbox").frame(maxWidth: .infinity).border(.blue, width: 9) }'}
    )
    page.goto(serve(kit).url + "components/badge/")
    texts, picture = page.locator(TEXTS), page.locator(PICTURE)
    frame = page.locator(".drawing foreignObject").first
    height = frame.bounding_box()["height"]
    page.locator("[data-setting=textSize] select").select_option("xxxl")
    eventually(lambda: frame.bounding_box()["height"] / height == pytest.approx(23 / 17, abs=0.05))
    page.get_by_role("button", name="RTL").click()
    eventually(lambda: texts.first.bounding_box()["x"] > texts.last.bounding_box()["x"])
    page.locator("[data-setting=width] select").select_option("320")
    expect(picture).to_have_css("width", "320px")
    page.locator("[data-setting=os] select").select_option("iOS 18")
    eventually(lambda: "#007AFF" in colours_shown(picture))
    page.locator("[data-setting=os] select").select_option("iOS 26")
    eventually(lambda: "#0088FF" in colours_shown(picture))


def test_a_static_site_offers_only_the_appearance_and_says_what_it_lacks(kit, publish, page):
    address = publish(kit).url + "components/badge/"
    page.goto(address)
    expect(page.locator("[data-setting=appearance]")).to_be_visible()
    expect(page.locator(".toolbar > :visible:not([data-setting=background])")).to_have_count(1)
    expect(page.locator(".controls, .defaults-only:visible")).to_have_count(0)
    page.goto(address + "?textSize=ax1")
    expect(page.get_by_text("only in its default settings")).to_be_visible()


def test_controls_redraw_it_and_give_the_call_in_any_language(kit, serve, page):
    kit.write(
        {
            "en.lproj/Localizable.strings": '"greeting" = "Hello";',
            "de.lproj/Localizable.strings": '"greeting" = "Hallo";',
        }
    )
    page.goto(serve(kit).url + "components/badge/")
    page.locator(".controls > summary").click()
    controls = page.locator(".controls")
    controls.get_by_label("title").fill('<b>"x"')
    controls.get_by_label("count").fill("7")
    controls.get_by_label("isNew").check()
    controls.get_by_label("tone").select_option("loud")
    expect(page.locator(TEXTS)).to_have_text(['<b>"x"', "7 left", "Hello", "Loud"])
    expect(controls.locator("code")).to_have_text('Badge(title: "<b>\\"x\\"", count: 7, isNew: true, tone: .loud)')
    page.locator("[data-setting=locale] select").select_option("de")
    expect(page.locator(TEXTS).nth(2)).to_have_text("Hallo")
    assert Axe().run(page).violations_count == 0
    controls.get_by_role("button", name="Reset").click()
    expect(page.locator(TEXTS)).to_have_text(["Inbox", "1 left", "Day"])


def test_what_is_not_known_is_marked_and_listed(draw):
    sketch = draw('VStack { Text(Outside.shared.userName).sparkle(); if Outside.shared.isMember { Text("Member") } }')
    expect(sketch.locator(TEXTS)).to_have_text(["User name", "Member"])
    assert svg_in(sketch.inner_html()).count("stroke-dasharray") == 2
    sketch.locator(".caveats > summary").click()
    for heading, code in [("Placeholders", "Outside"), ("Guesses", "Outside.shared.isMember"), ("Ignored", "sparkle")]:
        note = sketch.locator(f".caveats p:has-text('{heading}') + ul > li")
        expect(note).to_contain_text(code)
        expect(note.get_by_role("link")).to_have_text("Card.swift:1")


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("Web()", "of Web is not known"),
        ("Card().padding()", "it nests too deeply"),
        ('Text("Later").opacity(0)', "it shows nothing in its first state"),
    ],
)
def test_what_cannot_be_drawn_keeps_its_code_card(draw, page, body, reason):
    sketch = draw(body, "struct Web: UIViewRepresentable {}")
    expect(sketch).to_have_text(re.compile(rf"^\s*No sketch: .*{reason}\.\s*$"))
    expect(page.locator(".card pre")).to_have_text("Card()")
    expect(page.locator("#_toolbar")).to_be_hidden()


@pytest.mark.parametrize("committed", ["nothing", "the source", "the source and the image"])
def test_a_stale_snapshot_has_its_sketch_beside_it_until_it_is_recorded_again(repo, serve, page, png, committed):
    source = TOKENS + BADGE + '#Preview("Shot") { Badge(title: "Inbox") }\n'
    repo.write({"Badge.swift": source})
    if committed == "the source":
        repo.commit()
    repo.write({SNAPSHOT: png(300, 90)})
    if committed == "the source and the image":
        repo.commit()
    page.set_viewport_size({"width": 1600, "height": 900})
    page.goto(serve(repo).url + "components/badge/")
    expect(page.locator("#_connection")).to_have_text("Live")
    drawing = page.locator(".folded-sketch .drawing")
    expect(drawing).to_have_count(0)

    repo.save("Badge.swift", source.replace("left", "more"))
    expect(page.get_by_role("link", name="Older than its source")).to_be_visible()
    expect(drawing).to_contain_text("Inbox")
    snapshot = page.locator(".stage img").bounding_box()
    assert drawing.bounding_box()["x"] >= snapshot["x"] + snapshot["width"]

    repo.write({SNAPSHOT: png(330, 90)})
    expect(drawing).to_be_hidden()
    page.get_by_text("Sketch it from the source").click()
    expect(drawing).to_be_visible()


def test_the_gallery_shows_sketches_with_their_images(kit, site, page, png, eventually):
    kit.write(
        {
            "A.xcassets/Logo.imageset/Contents.json": '{"images": [{"filename": "a.png", "scale": "2x"}]}',
            "A.xcassets/Logo.imageset/a.png": png(80, 40, "#12AB34"),
            "Stories.swift": '#Preview { VStack { Badge(title: "Inbox"); Image(.logo) } }',
        }
    )
    page.goto(site(kit).url + "gallery/")
    picture = page.locator(".tile").locator(PICTURE)
    eventually(lambda: {"#FF0000", "#12AB34"} <= colours_shown(picture))
    shown, cover = picture.bounding_box(), page.locator(".cover[data-sketch]").bounding_box()
    assert shown["width"] < cover["width"] and shown["height"] < cover["height"]


def test_a_static_site_can_go_without_sketches(kit, publish, page):
    page.goto(publish(kit, "--no-sketches").url + "components/badge/", wait_until="networkidle")
    expect(page.locator(".card pre")).to_be_visible()
    expect(page.locator(".sketch > *")).to_have_count(0)
