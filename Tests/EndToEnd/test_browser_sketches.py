"""Sketches in Chromium: SwiftUI's layout by measured boxes, what follows a save, and what is not drawn."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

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


def shapes(sketch):
    """Each shape's x, y, width and height, from the top left of them all."""
    boxes = [shape.bounding_box() for shape in sketch.locator(".k-shape").all()]
    left, top = (min(box[side] for box in boxes) for side in "xy")
    return [
        tuple(round(each) for each in (box["x"] - left, box["y"] - top, box["width"], box["height"])) for box in boxes
    ]


def block(width, height):
    return f"Color.red.frame(width: {width}, height: {height})"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            f"VStack(alignment: .trailing, spacing: 4) {{ {block(50, 10)}; {block(20, 30)} }}",
            [(0, 0, 50, 10), (30, 14, 20, 30)],
        ),
        (f"HStack {{ {block(50, 10)}; Spacer(); {block(20, 30)} }}", [(0, 10, 50, 10), (370, 0, 20, 30)]),
        (
            f"HStack(spacing: 0) {{ Color.red; {block(90, 20)}; Color.blue }}.frame(height: 20)",
            [(0, 0, 150, 20), (150, 0, 90, 20), (240, 0, 150, 20)],
        ),
        (f"{block(40, 40)}.padding(8).background(Color.blue)", [(0, 0, 56, 56), (8, 8, 40, 40)]),
        (f"{block(40, 40)}.background(Color.blue).padding(8)", [(0, 0, 40, 40), (0, 0, 40, 40)]),
        (
            f"{block(60, 40)}.overlay(alignment: .bottomTrailing) {{ {block(10, 10)} }}",
            [(0, 0, 60, 40), (50, 30, 10, 10)],
        ),
        (
            f"{block(10, 10)}.frame(maxWidth: .infinity, alignment: .leading).background(.blue)",
            [(0, 0, 390, 10), (0, 0, 10, 10)],
        ),
        (f"ZStack {{ {block(80, 40)}; Circle().frame(width: 80, height: 40) }}", [(0, 0, 80, 40), (20, 0, 40, 40)]),
        (f"VStack {{ {block(10, 10)}; Spacer(); {block(10, 10)} }}", [(0, 0, 10, 10), (0, 750, 10, 10)]),
        (
            "HStack(spacing: 2) { ForEach([10, 20], id: \\.self) { Color.red.frame(width: $0, height: 5) } }",
            [(0, 0, 10, 5), (12, 0, 20, 5)],
        ),
        ("Color.red.aspectRatio(1, contentMode: .fit).frame(width: 200, height: 50)", [(0, 0, 50, 50)]),
        (
            "VStack(spacing: 0) { Color.red.frame(maxHeight: 20); Color.blue }.frame(width: 80, height: 160)",
            [(0, 0, 80, 20), (0, 20, 80, 140)],
        ),
        (f"HStack(spacing: -15) {{ {block(40, 40)}; {block(40, 40)} }}", [(0, 0, 40, 40), (25, 0, 40, 40)]),
        (
            f"Grid(alignment: .leading, horizontalSpacing: 40) {{ GridRow {{ {block(10, 10)}; {block(10, 10)} }}"
            f"; GridRow {{ {block(30, 10)} }} }}",
            [(0, 0, 10, 10), (70, 0, 10, 10), (0, 18, 30, 10)],
        ),
    ],
)
def test_boxes_lie_where_swiftui_puts_them(draw, body, expected):
    assert shapes(draw(body)) == expected


def test_the_repositorys_styles_modifiers_and_containers_are_followed(draw):
    helpers = """
    struct Pill: ButtonStyle {
      func makeBody(configuration: Configuration) -> some View { configuration.label.padding(5).modifier(Tinted()) }
    }
    struct Tinted: ViewModifier {
      func body(content: Content) -> some View { content.font(Outside.shared.font).background(Color.blue) }
    }
    enum Style { case big }
    extension View {
      func pill() -> some View { buttonStyle(Pill()) }
      func font(_ style: Style) -> some View { modifier(Tinted()) }
    }
    struct Box<Content: View>: View {
      @ViewBuilder let content: Content
      var body: some View {
        #if DEBUG
        content
        #endif
      }
    }
    """
    assert shapes(draw(f"Box {{ Button(action: {{}}) {{ {block(20, 10)} }}.pill() }}", helpers)) == [
        (0, 0, 30, 20),
        (5, 5, 20, 10),
    ]


def test_an_open_sketch_follows_a_padding_and_a_colour_token(kit, serve, page, eventually):
    page.goto(serve(kit).url + "components/badge/")
    fill = page.locator(".k-shape")
    expect(fill).to_have_css("background-color", "rgb(255, 0, 0)")
    height = fill.bounding_box()["height"]
    page.evaluate("window.isSamePage = true")

    kit.save("Badge.swift", BADGE.replace("padding(10)", "padding(25)"))
    eventually(lambda: round(fill.bounding_box()["height"] - height), 30)
    kit.save("Tokens.swift", TOKENS.replace("blue: 0", "blue: 1"))
    expect(fill).to_have_css("background-color", "rgb(255, 0, 255)")
    kit.save("Stories.swift", STORY + "struct Half {")
    expect(page.locator(".drawing.outdated + .refusal")).to_contain_text("syntax error")
    kit.save("Stories.swift", STORY)
    expect(page.locator(".outdated, .refusal")).to_have_count(0)
    assert page.evaluate("window.isSamePage")


def test_a_literal_is_a_key_with_values_and_markdown(repo, draw):
    repo.write({"en.lproj/Localizable.strings": '"%@ has %lld" = "%2$lld for **%1$@**, [see](u)";'})
    expect(draw('Text("\\("Ann") has \\(1200)")').locator(".k-text")).to_have_text("1,200 for Ann, see")


def test_the_toolbar_switches_appearance_text_size_direction_and_width(kit, site, page, eventually):
    kit.write({"Stories.swift": '#Preview { Badge(title: "Inbox").frame(maxWidth: .infinity) }'})
    page.goto(site(kit).url + "components/badge/")
    texts = page.locator(".k-text")
    expect(texts).to_have_text(["Inbox", "1 left", "Day"])
    page.get_by_role("button", name="Dark", exact=True).first.click()
    expect(texts.last).to_have_text("Night")
    expect(texts.last).to_have_css("color", "rgb(255, 255, 255)")
    page.locator("[data-setting=textSize] select").select_option("xxxl")
    expect(texts.first).to_have_css("font-size", "23px")
    page.get_by_role("button", name="RTL").click()
    eventually(lambda: texts.first.bounding_box()["x"] > texts.last.bounding_box()["x"])
    page.locator("[data-setting=width] select").select_option("320")
    expect(page.locator(".k-screen")).to_have_css("width", "320px")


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
    expect(page.locator(".k-text")).to_have_text(['<b>"x"', "7 left", "Hello", "Loud"])
    expect(controls.locator("code")).to_have_text('Badge(title: "<b>\\"x\\"", count: 7, isNew: true, tone: .loud)')
    page.locator("[data-setting=locale] select").select_option("de")
    expect(page.locator(".k-text").nth(2)).to_have_text("Hallo")
    assert Axe().run(page).violations_count == 0
    controls.get_by_role("button", name="Reset").click()
    expect(page.locator(".k-text")).to_have_text(["Inbox", "1 left", "Day"])


def test_what_is_not_known_is_marked_and_listed(draw):
    sketch = draw('VStack { Text(Outside.shared.userName).sparkle(); if Outside.shared.isMember { Text("Member") } }')
    expect(sketch.locator(".k-placeholder")).to_have_text("User name")
    expect(sketch.locator(".k-guess")).to_have_text("Member")
    expect(sketch.locator(".caveats li")).to_have_text(
        ["Outside.shared.isMember is taken as true or present", ".sparkle"]
    )


def test_what_a_loop_that_cannot_run_would_fill_is_not_known(draw):
    helper = 'func caption() -> String { var all = "A"; for it in Outside.shared.words { all += it }; return all }'
    expect(draw("Text(caption())", helper).locator(".k-placeholder")).to_have_text("Caption")


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("Web()", "Web is made with UIKit"),
        ("Card().padding()", "it nests more than 400 deep"),
        ('Text("Later").opacity(0)', "it shows nothing in its first state"),
    ],
)
def test_what_cannot_be_drawn_keeps_its_code_card(draw, page, body, reason):
    expect(draw(body, "struct Web: UIViewRepresentable {}")).to_have_text(f"No sketch: {reason}.")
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
            "A.xcassets/Logo.imageset/a.png": png(80, 40),
            "Stories.swift": '#Preview { VStack { Badge(title: "Inbox"); Image(.logo) } }',
        }
    )
    page.goto(site(kit).url + "gallery/")
    expect(page.locator(".tile .drawing")).to_contain_text("Inbox")
    expect(page.locator(".k-picture")).to_have_css("width", "40px")
    eventually(
        lambda: page.evaluate("performance.getEntriesByType('resource').some((each) => each.name.includes('a.png'))")
    )


def test_a_static_site_can_go_without_sketches(kit, publish, page):
    page.goto(publish(kit, "--no-sketches").url + "components/badge/", wait_until="networkidle")
    expect(page.locator(".card pre")).to_be_visible()
    expect(page.locator(".sketch > *")).to_have_count(0)
