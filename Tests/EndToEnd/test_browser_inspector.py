"""The inspector, checked against pictures whose every pixel is known."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from support.stories import FOLDER, drawing, view

IMAGE = f"{FOLDER}/Plain.light@3x.png"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
BOXES = {(30, 15, 162, 60): "#0A84FF", (180, 15, 240, 60): "#C8643210"}


@pytest.fixture
def kit(repo):
    dark = drawing(300, 90, {(0, 0, 300, 90): "#123456"})
    return repo.write(
        {"Card.swift": view("Card", "Plain"), IMAGE: drawing(300, 90, BOXES), IMAGE.replace("light", "dark"): dark}
    )


def inspect(page, url):
    page.goto(url + "components/card/")
    page.locator(".mount:visible").click()
    expect(page.locator(".lens")).to_have_attribute("data-ready", "")
    return page.locator(".inspector output")


def screen(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def blue_box(page):
    """Where the opaque box is drawn, found in a screenshot."""
    bands = zip(screen(page).split(), (0x0A, 0x84, 0xFF), strict=True)
    masks = [band.point([255 * (value == wanted) for value in range(256)]) for band, wanted in bands]
    return Image.composite(Image.composite(masks[0], masks[1], masks[1]), masks[2], masks[2]).getbbox()


def type_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def touch(page, *frames):
    """Puts fingers down at the first list of places, moves them through the others, and lifts them."""
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"]
    for kind, places in zip(kinds, [*frames, []], strict=True):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_the_ruler_and_the_picker_read_what_the_mouse_points_at(kit, site, new_page):
    page = new_page(permissions=CLIPBOARD)
    output = inspect(page, site(kit).url)
    left, top, right, bottom = blue_box(page)
    page.get_by_role("button", name="Ruler").click()
    page.mouse.move(left, top)
    page.mouse.down()
    page.mouse.move(right, bottom)
    page.mouse.up()
    expect(output).to_have_text("44 × 15 pt (132 × 45 px)")
    page.get_by_role("button", name="Colour").click()
    page.mouse.move(left - 1, top)
    expect(output).to_contain_text("#00000000")
    page.mouse.click(left, top)
    expect(output).to_have_text("#0A84FF at x 10, y 5 pt")
    expect(page.locator(".inspector [name=copy]")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "#0A84FF"


def test_by_keyboard_a_faint_colour_is_exact_and_focus_returns(kit, site, new_page):
    page = new_page(permissions=CLIPBOARD)
    page.goto(site(kit).url + "components/card/")
    page.locator(".mount:visible").focus()
    page.keyboard.press("i")
    output = page.locator(".inspector output")
    expect(output).to_have_text("100 × 30 pt (300 × 90 px)")
    type_keys(page, "r", "Enter", "Shift+ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Enter", "ArrowRight")
    expect(output).to_have_text("10.33 × 0.67 pt (31 × 2 px)")
    type_keys(page, "c", "Enter")
    expect(output).to_contain_text("#C8643210 at")
    expect(page.locator(".inspector [name=copy]")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "#C8643210"
    page.keyboard.press("]")
    expect(output).to_contain_text("#123456")
    page.keyboard.press("Escape")
    expect(page.locator(".mount:visible")).to_be_focused()


def test_zoomed_pixels_have_hard_edges(kit, site, page):
    inspect(page, site(kit).url)
    type_keys(page, "+", "+")
    expect(page.locator("[name=actual]")).to_have_text("1200%")
    left, top, right, bottom = blue_box(page)
    assert (right - left, bottom - top) == (132 * 4, 45 * 4)
    assert screen(page).getpixel((left - 1, top + 8)) == (255, 255, 255)


def test_fingers_pinch_drag_and_measure(kit, site, new_page):
    page = new_page(viewport={"width": 390, "height": 800}, has_touch=True)
    output = inspect(page, site(kit).url)
    touch(page, [(150, 350), (200, 350)], [(125, 350), (225, 350)])
    expect(page.locator("[name=actual]")).to_have_text("600%")
    before = blue_box(page)
    touch(page, [(100, 500)], [(200, 540)])
    page.get_by_role("button", name="Ruler").tap()
    left, top, right, bottom = blue_box(page)
    assert top == before[1] + 40
    touch(page, [(left, top)], [(right, bottom)])
    expect(output).to_have_text("44 × 15 pt (132 × 45 px)")


@pytest.mark.parametrize(("width", "height"), [(7680, 4320), (1170, 9840)])
def test_the_last_pixel_of_a_huge_image_can_be_picked(kit, site, page, width, height):
    corner = {(0, 0, width, height): "#FFFFFF", (width - 1, height - 1, width, height): "#FE017F20"}
    output = inspect(page, site(kit.write({IMAGE: drawing(width, height, corner)})).url)
    type_keys(page, "0", "c")
    lens = page.locator(".lens").bounding_box()
    page.mouse.move(lens["x"] + lens["width"] - 2, lens["y"] + lens["height"] - 2)
    expect(output).to_have_text(f"#FE017F20 at x {(width - 1) / 3:.2f}, y {(height - 1) / 3:.2f} pt")
    page.keyboard.press("ArrowLeft")
    expect(output).to_contain_text("#FFFFFF at")


def test_an_open_inspector_follows_a_new_recording_and_keeps_its_zoom(kit, serve, page):
    output = inspect(page, serve(kit).url)
    type_keys(page, "+", "c")
    expect(output).to_contain_text("#0A84FF")
    kit.save(IMAGE, drawing(300, 90, {(0, 0, 300, 90): "#FF9500"}))
    expect(output).to_contain_text("#FF9500")
    expect(page.locator("[name=actual]")).to_have_text("600%")


@pytest.mark.parametrize(("theme", "background"), [("light", "dark"), ("dark", "light")])
def test_axe_finds_no_violation_in_the_toolbar_the_dialogs_or_the_bare_page(kit, site, new_page, theme, background):
    def check():
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()

    url = site(kit.write({"Card.swift": view("Card", "Plain", "Bare", comment="Words. " * 80)})).url
    page = new_page(color_scheme=theme, viewport={"width": 1440, "height": 900})
    page.goto(f"{url}components/card/?view=compare&device=iPad&background={background}")
    check()
    page.get_by_role("button", name="Embed").first.click()
    check()
    page.keyboard.press("Escape")
    page.locator(".mount:visible").first.click()
    page.get_by_role("button", name="Colour").click()
    expect(page.locator(".inspector output")).to_contain_text("#")
    check()
    for story, sign in (("card--plain", "#_page"), ("card--gone", "#_unknown")):
        page.goto(f"{url}iframe.html?id={story}")
        expect(page.locator(sign)).to_be_visible()
        check()
