"""A sketch as a canvas, in Chromium: tapping it, pointing at it, and seeing it under every condition."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible, hide_xcode

COUNTER = """
struct Counter: View {
  let onChange: (Int) -> Void
  @State private var count = 0
  var body: some View {
    VStack {
      Text("Count \\(count)")
      Button("Add") { count += 1; onChange(count) }
    }
  }
}
#Preview { Counter(onChange: { _ in }) }
"""
FORM = """
struct Signup: View {
  @State private var name = ""
  @State private var agrees = false
  @State private var plan = "Free"
  @State private var seats = 1.0
  @State private var sent = "Not sent"
  var body: some View {
    Form {
      TextField("Name", text: $name).onSubmit { sent = "Sent \\(name)" }
      Toggle("Agree", isOn: $agrees)
      Picker("Plan", selection: $plan) { ForEach(["Free", "Team"], id: \\.self) { Text($0) } }
      Slider(value: $seats, in: 1...9, step: 1)
      Text("\\(name) wants \\(plan) for \\(Int(seats))")
      Text(sent)
      Button("Join") { sent = "Joined" }.disabled(!agrees)
    }
  }
}
#Preview { Signup() }
"""
SHOP = """
struct Shop: View {
  var body: some View {
    TabView {
      NavigationStack {
        List(0..<40) { number in NavigationLink("Aisle \\(number)") { Aisle(number: number) } }
          .navigationTitle("Aisles")
      }
      .tabItem { Label("Browse", systemImage: "list.bullet") }
      Text("Nothing yet").tabItem { Label("Cart", systemImage: "cart") }
    }
  }
}
struct Aisle: View {
  let number: Int
  @State private var isAsking = false
  var body: some View {
    Button("Ask about \\(number)") { isAsking = true }.sheet(isPresented: $isAsking) { Help() }
  }
}
struct Help: View {
  @Environment(\\.dismiss) private var dismiss
  var body: some View { VStack { Text("How can we help?"); Button("Done") { dismiss() } } }
}
#Preview { Shop() }
"""
PRICE = """import SwiftUI
enum Spacing { static let small: CGFloat = 6; static let inset: CGFloat = 12; static let other: CGFloat = 12 }
extension Color { static let brand = Color(red: 0, green: 0, blue: 1) }
extension Font { static let price = Font.system(size: 22, weight: .bold) }
struct Price: View {
  enum Tone { case calm, loud }
  var tone = Tone.calm
  var isSale = false
  var body: some View {
    HStack(spacing: 20) {
      Text(isSale ? "Sale" : tone == .loud ? "Now" : "Only")
      Text("$24")
        .font(.price)
        .foregroundStyle(Color.brand)
        .padding(Spacing.inset)
    }
  }
}
#Preview {
  let tone = Price.Tone.calm
  Price(tone: .calm)
}
"""


@pytest.fixture
def open_sketch(repo, serve, page):
    def open_source(name, source):
        page.goto(serve(repo.write({f"{name}.swift": source})).url + f"components/{name.lower()}/")
        expect(page.locator("#_connection")).to_have_text("Live")
        expect(page.locator(".drawing")).to_be_visible()
        return page.locator(".drawing")

    return open_source


def tap(drawing, *names):
    for name in names:
        drawing.get_by_role("button", name=name, exact=True).click()


def events_in(url):
    return [pair for pair in parse_qsl(urlsplit(url).query) if pair[0] != "story"]


def test_a_counter_counts_logs_its_calls_and_keeps_its_state_through_saves(open_sketch, repo, page):
    drawing = open_sketch("Counter", COUNTER)
    tap(drawing, "Add", "Add")
    expect(drawing).to_contain_text("Count 2")
    expect(page.locator(".actions code")).to_have_text(["onChange(1)", "onChange(2)"])
    assert_accessible(page, "a tapped sketch")

    repo.save("Counter.swift", COUNTER.replace("Count ", "Total "))
    expect(drawing).to_contain_text("Total 2")
    repo.save("Counter.swift", COUNTER.replace("var body", "var body {"))
    expect(page.locator(".refusal")).to_be_visible()
    repo.save("Counter.swift", COUNTER.replace('"Add"', '"More"'))
    tap(drawing, "More")
    expect(drawing).to_contain_text("Count 3")
    assert events_in(page.url) == [("tap", "More")] * 3

    page.reload()
    expect(drawing).to_contain_text("Count 3")
    page.get_by_role("button", name="Undo").click()
    expect(drawing).to_contain_text("Count 2")
    page.get_by_role("button", name="Start over").click()
    expect(drawing).to_contain_text("Count 0")
    assert events_in(page.url) == []


def test_a_state_whose_control_is_gone_says_so_and_goes_on_from_before(open_sketch, page):
    drawing = open_sketch("Counter", COUNTER)
    page.goto(page.url + "?story=counter--default&tap=Add&tap=Remove&tap=Add")
    expect(page.locator(".actions em")).to_have_text("There is no control “Remove”; the screen has “Add”.")
    tap(drawing, "Add")
    expect(drawing).to_contain_text("Count 2")
    assert events_in(page.url) == [("tap", "Add")] * 2


def test_a_form_is_filled_in_by_keyboard_and_survives_a_save(open_sketch, repo, page):
    drawing = open_sketch("Signup", FORM)
    expect(drawing.get_by_role("button", name="Join")).to_have_count(0)
    drawing.get_by_role("textbox", name="Name").press_sequentially("Ann <b>")
    page.keyboard.press("Enter")
    expect(drawing).to_contain_text("Sent Ann <b>")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(drawing.get_by_role("switch", name="Agree")).to_be_checked()

    repo.save("Signup.swift", FORM.replace(" wants ", " takes "))
    expect(drawing).to_contain_text("Ann <b> takes Free for 1")
    expect(drawing.get_by_role("switch", name="Agree")).to_be_focused()
    tap(drawing, "Plan", "Team")
    drawing.get_by_role("slider", name="Slider").press("End")
    tap(drawing, "Join")
    expect(drawing).to_contain_text("Ann <b> takes Team for 9")
    expect(drawing).to_contain_text("Joined")
    assert events_in(page.url)[:3] == [("tap", "Name"), ("set", "Ann <b>\n"), ("tap", "Agree")]
    assert_accessible(page, "a filled form")


def test_a_password_reaches_the_story_and_not_the_address(open_sketch, page):
    secure = FORM.replace('TextField("Name"', 'SecureField(name.isEmpty ? "Password" : "Go on"')
    drawing = open_sketch("Signup", secure)
    drawing.get_by_label("Password").press("a")
    expect(drawing.get_by_label("Go on")).to_be_focused()
    page.keyboard.type("bc")
    expect(drawing).to_contain_text("abc wants")
    assert [value for name, value in events_in(page.url) if name == "set"] == ["•", "•••"]


def test_a_navigation_flow_scrolls_pushes_presents_and_returns(open_sketch, repo, page):
    drawing = open_sketch("Shop", SHOP)
    first = drawing.get_by_role("button", name="Aisle 1", exact=True)
    first.focus()
    first.hover()
    page.mouse.wheel(0, 700)
    tap(drawing, "Aisle 20", "Ask about 20")
    expect(drawing).to_contain_text("How can we help?")

    repo.save("Shop.swift", SHOP.replace("How can we help?", "What do you need?"))
    expect(drawing).to_contain_text("What do you need?")
    tap(drawing, "Done", "Cart")
    expect(drawing).to_contain_text("Nothing yet")
    tap(drawing, "Browse", "Back")
    expect(drawing.get_by_role("button", name="Aisle 20")).to_be_visible()
    drawing.get_by_role("slider", name="Scroll view 1").press("Home")
    expect(first).to_be_visible()


def test_the_wheel_scrolls_the_page_until_the_sketch_has_the_focus(open_sketch, page, eventually):
    open_sketch("Shop", SHOP).get_by_role("button", name="Aisle 1", exact=True).hover()
    before = page.evaluate("scrollY")
    page.mouse.wheel(0, 200)
    eventually(lambda: page.evaluate("scrollY") > before)
    assert events_in(page.url) == []


def test_pointing_names_a_views_tokens_and_distances_and_marks_its_line(repo, site, page):
    hide_xcode(page)
    page.add_init_script(
        "addEventListener('click', (e) => e.target.dataset.file && (window.opened = e.target.href, e.preventDefault()))"
    )
    shown = site(repo.write({"Price.swift": PRICE}))
    page.goto(shown.url + "components/price/")
    box = page.locator(".drawing p", has_text="$24").bounding_box()
    page.get_by_role("button", name="Inspect").click()
    expect(page.get_by_role("treeitem")).to_have_text(["Price ", "HStack ", "Text Only", "Text $24"])
    page.mouse.move(box["x"] + 9, box["y"] + 9)
    facts = page.locator(".view-facts dd")
    expect(facts.nth(1)).to_have_text("Spacing.inset 12")
    expect(facts.nth(2)).to_have_text("Font.price System · 22 pt · bold")
    expect(facts.nth(3)).to_have_text("Color.brand #0000FF")
    expect(facts.nth(4)).to_have_text("32 left · 12 above · 12 right · 12 below")

    page.mouse.click(box["x"] + 9, box["y"] + 9)
    expect(page.locator(".card > .code mark")).to_have_attribute("data-line", "2")
    if shown.is_live:
        page.wait_for_function("window.opened?.endsWith('/Price.swift:12')")
    assert_accessible(page, "an inspected sketch")
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("treeitem", name="Text Only")).to_be_focused()
    expect(page.locator(".view-facts .place")).to_have_text("Price.swift:11")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tree")).to_have_count(0)


def test_the_grid_has_each_condition_and_input_and_follows_a_save(open_sketch, repo, page):
    tap(open_sketch("Price", PRICE), "Grid")
    grid = page.get_by_role("dialog")
    expect(grid.locator("h3")).to_have_text(
        ["Appearance", "tone", "isSale", "Text size", "Device", "Direction", "System"]
    )
    expect(grid.locator("img")).to_have_count(21)
    assert_accessible(page, "the grid")
    grid.get_by_label("Across").select_option("tone")
    grid.get_by_label("Down").select_option("isSale")
    expect(grid.locator("img")).to_have_count(4)
    calm, loud, *on_sale = grid.locator("img").evaluate_all("all => all.map((image) => image.src)")
    assert len({calm, loud, *on_sale}) == 3

    repo.save("Price.swift", PRICE.replace("Only", "Just"))
    expect(grid.locator("img").first).not_to_have_attribute("src", calm)


def test_a_static_sites_grid_has_light_and_dark(repo, publish, page):
    page.goto(publish(repo.write({"Price.swift": PRICE})).url + "components/price/")
    tap(page.locator(".drawing"), "Grid")
    expect(page.get_by_role("dialog").locator("figure:has(.paper.dark) figcaption")).to_have_text(["Dark"])


def test_a_dark_theme_opens_the_dark_sketch_until_the_reader_chooses(repo, serve, new_page):
    page = new_page(color_scheme="dark")
    page.goto(serve(repo.write({"Price.swift": PRICE})).url + "components/price/")
    expect(page.locator(".paper.dark")).to_be_visible()
    page.get_by_role("button", name="Light", exact=True).first.click()
    page.reload()
    expect(page.locator(".paper:not(.dark)")).to_be_visible()
