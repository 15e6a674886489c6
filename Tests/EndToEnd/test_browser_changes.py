"""The Changes page, its report, marks and history, in Chromium."""

import io
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from support.stories import FOLDER, drawing, view

RED, BLUE, MASK = (255, 0, 0), (0, 0, 255), (255, 0, 200)
PLAIN = f"{FOLDER}/Plain.1@1x.png"
BEFORE = drawing(200, 100, {(0, 0, 200, 100): "#FF0000"})
AFTER = drawing(200, 100, {(0, 0, 200, 100): "#FF0000", (20, 20, 180, 60): "#0000FF"})


@pytest.fixture
def kit(repo):
    row = view("Row", "Full").replace("EmptyView", "Chip")
    repo.write(
        {"Card.swift": view("Card", "Plain"), "Chip.swift": view("Chip", "Small"), "Row.swift": row, PLAIN: BEFORE}
    )
    repo.commit("First <b>")
    return repo


def edit(kit):
    card = view("Card", "Plain").replace("Card() }", 'Card("</script>") }')
    kit.write({PLAIN: AFTER, "Card.swift": card, "Chip.swift": view("Chip", "Small").replace("EmptyView", "Spacer")})


@pytest.fixture(params=["live", "report"])
def changes(request, kit, serve, storyshelf, tmp_path):
    edit(kit)
    if request.param == "live":
        return serve(kit).url + "changes/"
    assert storyshelf("diff", kit, "--output", tmp_path / "out/report.html").returncode == 1
    assert [each.name for each in (tmp_path / "out").iterdir()] == ["report.html"]
    return (tmp_path / "out/report.html").as_uri()


def colours(page, pane, *points):
    """What the reader sees at these points of a pane."""
    box = page.locator(f".{pane} .pane").bounding_box()
    image = Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")
    return [image.getpixel(point) for point in points]


def test_each_mode_shows_the_two_pictures_its_own_way(changes, page, eventually):
    page.goto(changes)
    points = (40, 40), (160, 40)
    for pane, colour in {"before": RED, "after": BLUE, "difference": MASK}.items():
        eventually(lambda pane=pane: colours(page, pane, *points), [colour, colour])
    page.get_by_label("Slider").check()
    assert colours(page, "before", *points) == [RED, BLUE]
    page.locator(".after .pane").click(position={"x": 190, "y": 50})
    assert colours(page, "before", *points) == [RED, RED]
    page.keyboard.press("3")
    page.get_by_role("slider").fill("50")
    assert colours(page, "before", points[0])[0] == pytest.approx((128, 0, 128), abs=2)
    page.keyboard.press("4")
    for colour in (RED, BLUE):
        eventually(lambda: colours(page, "before", points[0]), [colour])
    page.keyboard.press("5")
    expect(page.locator(".pane:visible")).to_have_count(1)
    outside, inside = colours(page, "difference", (100, 80), (100, 40))
    assert inside == MASK and len(set(outside)) == 1 and outside[0] < 255
    assert page.locator(".difference rect").evaluate("box => box.getBBox().width") == 166
    page.reload()
    expect(page.get_by_label("Highlight")).to_be_checked()


def test_code_users_and_keys(changes, new_page, eventually):
    page = new_page(color_scheme="dark" if changes.startswith("file") else "light")
    page.goto(changes)
    expect(page.locator("#_changed-card ins.line")).to_have_text('Card("</script>")')
    expect(page.locator("#_unpictured + section h2")).to_have_text("Chip")
    expect(page.locator("#_affected a")).to_have_text("Row")
    # The keys work once the page's script has come.
    eventually(lambda: page.keyboard.press("1") or page.evaluate("localStorage['storyshelf:compare-mode']"))
    for key, stop in [("j", ".shot"), ("j", "#_changed-chip"), ("k", ".shot")]:
        page.keyboard.press(key)
        expect(page.locator(stop)).to_be_focused()
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def test_the_page_follows_saves_commits_and_checkouts(kit, serve, page, page_faults):
    page.goto(serve(kit).url + "changes/")
    summary, headings = page.locator(".facts b"), page.locator(".change h2")
    expect(summary).to_have_text("No changes")
    expect(page.locator("#_connection")).to_have_text("Live")
    # It alters nothing in the catalog.
    kit.save("Card.swift", view("Card", "Plain").replace("EmptyView", "Spacer"))
    expect(headings).to_have_text(["Card"])
    kit.git("switch", "--quiet", "--create", "feature")
    kit.write({PLAIN: AFTER}).commit("Second")
    expect(page.locator(".facts")).to_contain_text("No changes since")
    expect(page.locator(".facts")).to_contain_text("Second")
    page.get_by_label("Against").fill("main")
    page.keyboard.press("Enter")
    expect(summary).to_have_text("1 snapshot changed · 1 component")
    kit.git("switch", "--quiet", "main")
    expect(summary).to_have_text("No changes")
    # A commit can overtake the pictures of the page that it is about to replace.
    page.close()
    page_faults[:] = [fault for fault in page_faults if not re.search(r"404.*/changes/[\w-]+\?base=", fault)]


def test_marks_come_and_go_in_the_sidebar_and_the_gallery(kit, serve, page):
    page.goto(serve(kit).url + "gallery/")
    edit(kit)
    kit.save("New.swift", view("New", "Fresh"))
    expect(page.locator("#_tree [data-change]")).to_have_text(["Card", "Chip", "New"])
    expect(page.locator(".tile .mark")).to_have_text(["changed", "added"])
    expect(page.locator("#_places")).to_contain_text("Changes 3")
    kit.commit()
    expect(page.locator("[data-change], .mark")).to_have_count(0)


def test_a_stale_snapshot_is_marked_and_leads_to_its_history(kit, serve, page):
    kit.write({PLAIN: AFTER}).commit("Record again")
    kit.write({"Card.swift": view("Card", "Plain").replace("EmptyView", "Spacer")}).commit("Restyle")
    page.goto(serve(kit).url + "components/card/")
    mark = page.get_by_role("link", name="Older than its source")
    assert mark.get_attribute("title").endswith(": Restyle")
    mark.click()
    expect(page.locator(".versions h2")).to_have_text(["Record again", "First <b>"])
    expect(page.locator(".versions li").last).to_contain_text("Test, 20")
    expect(page.locator(".versions img").last).to_have_js_property("naturalWidth", 200)
