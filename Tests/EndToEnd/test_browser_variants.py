"""The toolbar, and the order and folds that keep a component's page readable."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from support.stories import FOLDER, view


@pytest.fixture
def kit(repo, png):
    names = ["Plain.light", "Plain.dark", "Plain.light-xs", "Plain.light-xxxl", "Plain.dark-xxxl", "Busy.light"]
    names += ["Tiny.light", "Tiny.light-xl"]
    images = {f"{FOLDER}/{name}@2x.png": png(400, 200, "#0A84FF80") for name in names}
    return repo.write({"Card.swift": view("Card", "Plain", "Busy"), "Chip.swift": view("Chip", "Tiny"), **images})


def settings(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def expect_shown(page, story, *variants):
    """The story's visible pictures, in the page's order."""
    captions = page.locator(f"#{story} figure:visible figcaption summary > span:first-child")
    expect(captions).to_have_text(list(variants))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_each_axis_has_a_control_whose_choice_is_in_the_address(kit, site, page, new_page):
    page.goto(site(kit).url + "components/card/")
    expect(page.get_by_role("combobox", name="Device")).to_have_count(0)
    expect(page.get_by_role("combobox", name="Text").locator("option")).to_have_text(["Default", "XS", "XXXL"])
    press(page, "Dark")
    page.get_by_role("combobox", name="Text").select_option("XXXL")
    expect_shown(page, "plain", "Dark · Text XXXL")
    assert settings(page) == {"appearance": "dark", "textSize": "xxxl"}
    other = new_page()
    other.goto(page.url)
    expect_shown(other, "plain", "Dark · Text XXXL")


def test_a_choice_passes_through_a_page_that_lacks_it_which_shows_the_nearest_and_says_so(kit, site, page):
    url = site(kit).url
    page.goto(url + "components/card/")
    press(page, "Dark")
    page.get_by_role("combobox", name="Text").select_option("XXXL")
    expect(page.locator("#plain .fallback")).to_be_hidden()
    page.goto(url + "components/chip/")
    expect_shown(page, "tiny", "Light · Text XL")
    expect(page.locator(".fallback")).to_have_text("Not recorded for Dark · Text XXXL. Showing the nearest.")
    expect(page.get_by_role("button", name="Dark")).to_have_attribute("aria-pressed", "true")
    assert settings(page) == {"appearance": "dark", "textSize": "xxxl"}
    press(page, "Light")
    page.goto(url + "components/card/")
    expect_shown(page, "plain", "Light · Text XXXL")


def test_someones_link_does_not_replace_the_remembered_choice(kit, site, page):
    url = site(kit).url + "components/card/"
    page.goto(url)
    page.keyboard.press("d")
    page.goto(url + "?textSize=xs")
    expect_shown(page, "plain", "Light · Text XS")
    page.goto(url)
    expect_shown(page, "plain", "Dark")


def test_all_variants_form_a_grid_and_two_stand_side_by_side(kit, site, page):
    page.goto(site(kit).url + "components/card/")
    press(page, "All")
    page.reload()
    expect(page.locator("#plain img:visible")).to_have_count(5)
    press(page, "Compare")
    expect_shown(page, "plain", "Light", "Dark")
    press(page, "Dark")
    page.get_by_role("combobox", name="With").select_option("appearance:light")
    assert settings(page) == {"appearance": "dark", "view": "compare", "versus": "appearance:light"}
    page.reload()
    expect_shown(page, "plain", "Light", "Dark")
    light, dark = (image.bounding_box() for image in page.locator("#plain img:visible").all())
    assert dark["y"] == light["y"]
    assert dark["x"] + dark["width"] < light["x"]


def test_a_long_line_beside_a_picture_is_not_cut(kit, serve, page):
    kit.write({"Chip.swift": view("Chip", "Tiny").replace("Chip()", "Chip()" + ".padding()" * 12)})
    page.goto(serve(kit).url + "components/chip/")
    assert page.locator("#tiny pre").evaluate("pre => pre.scrollWidth - pre.clientWidth") == 0


def test_the_background_shows_through_a_picture_and_is_remembered(kit, site, page):
    url = site(kit).url
    page.goto(url + "components/card/")
    mount = page.locator(".mount:visible").first
    expect(mount).to_have_css("background-color", "rgb(255, 255, 255)")
    press(page, "Black background")
    page.goto(url + "components/chip/")
    expect(mount).to_have_css("background-color", "rgb(0, 0, 0)")
    page.keyboard.press("b")
    assert "conic-gradient" in mount.evaluate("mount => getComputedStyle(mount).backgroundImage")


def test_without_javascript_every_variant_shows_and_no_dead_control(kit, site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site(kit).url + "components/card/")
    expect(page.locator("#plain img:visible")).to_have_count(5)
    expect(page.locator("main :is(button, select):visible")).to_have_count(0)


def test_an_update_keeps_the_view_the_choice_and_what_was_unfolded(kit, serve, page):
    source = view("Card", "Plain", "Busy", comment="A long story. " * 40 + "\n\nThe end.")
    page.goto(serve(kit.write({"Card.swift": source})).url + "components/card/?view=compare&device=iPad")
    page.get_by_role("combobox", name="With").select_option("textSize:xs")
    page.get_by_text("Read more").click()
    kit.save("Card.swift", source.replace("The end.", "The sequel."))
    expect(page.get_by_text("The sequel.")).to_be_visible()
    expect_shown(page, "plain", "Light", "Light · Text XS")
    expect(page.get_by_role("combobox", name="With")).to_have_value("textSize:xs")
    expect(page.get_by_role("combobox", name="Device")).to_have_value("iPad")


def test_a_picture_comes_before_long_docs_calls_and_stories_without_one(repo, site, page, png):
    inits = "".join(
        f"  init(title{n}: String, subtitle: String, footnote: String, icon: Image) {{}}\n" for n in range(4)
    )
    source = view("Card", "Bare", "Plain", comment="A paragraph.\n\n" * 30).replace(
        "View { var", f"View {{\n{inits} var"
    )
    page.goto(site(repo.write({"Card.swift": source, f"{FOLDER}/Plain.1.png": png(600, 600)})).url + "components/card/")
    expect(page.locator(".story h2")).to_have_text(["Plain", "Bare"])
    expect(page.locator("#plain img")).to_be_in_viewport(ratio=1)
    expect(page.locator("#_calls pre")).to_have_count(4)
    page.locator("#bare").get_by_text("How to record one").click()
    expect(page.locator("#bare").get_by_text("assertSnapshot")).to_be_visible()


def test_long_code_many_pictures_and_a_tall_one_unfold_without_javascript(repo, site, new_page, png):
    rows = "".join(f'  Text("{n}")\n' for n in range(100))
    source = view("Card", "Many", "Tall") + f'#Preview("Long") {{\n  Card()\n{rows}}}\n'
    images = {f"{FOLDER}/Many.{n}.png": png() for n in range(1, 101)}
    repo.write({"Card.swift": source, f"{FOLDER}/Tall.1@3x.png": png(1170, 9840), **images})
    page = new_page(java_script_enabled=False)
    page.goto(site(repo).url + "components/card/")
    expect(page.locator("#many img:visible")).to_have_count(12)
    assert page.locator("#tall .mount").bounding_box()["height"] == 640
    assert page.locator("#long pre").bounding_box()["height"] < 400
    for label in ("Show all 100 pictures", "Show the whole height", "Show all 101 lines"):
        page.get_by_text(label).click()
    expect(page.locator("#many img:visible")).to_have_count(100)
    assert page.locator("#tall .mount").bounding_box()["height"] == 3280
    assert page.locator("#long pre").bounding_box()["height"] > 2000


def test_among_a_thousand_stories_the_list_leads_to_one_and_the_toolbar_stays(repo, site, new_page, png):
    images = {f"{FOLDER}/Step700.{look}.png": png() for look in ("light", "dark")}
    images |= {f"{FOLDER}/Step0.light.png": png()}
    repo.write({"Card.swift": view("Card", *(f"Step{n}" for n in range(1000))), **images})
    page = new_page(viewport={"width": 1440, "height": 800})
    page.goto(site(repo).url + "components/card/")
    link = page.locator('.contents [href="#step700"]')
    link.click()
    expect(link).to_have_attribute("aria-current", "location")
    page.locator("#_toolbar").get_by_text("Dark").first.click()
    expect_shown(page, "step700", "Dark")
    expect(page.locator("#step700 img:visible")).to_be_in_viewport(ratio=1)
