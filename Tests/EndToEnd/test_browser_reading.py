"""Reading, searching and taking away, in Chromium."""

import json
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.lookup import snapshots

FOLDER = "Tests/__Snapshots__/PreviewTests.generated"
BUTTON = """/// The main action.
struct PayButton: View {
  /// What it says.
  var title = "Pay"
  var body: some View { Text(title) }
}
#Preview("Plain") { PayButton(title: "Buy") }
"""
MARKUP = "<img src=x onerror=alert(1) class=injected>"


@pytest.fixture
def kit(repo, png):
    images = {f"{FOLDER}/Plain.{look}.png": png(600, 132) for look in ("light", "dark")}
    return repo.write({"PayButton.swift": BUTTON, **images})


def test_a_picture_stands_beside_its_code_at_true_scale(kit, serve, page):
    server = serve(kit)
    page.goto(server.url + "components/paybutton/")
    picture, code = page.locator("#plain img:visible").bounding_box(), page.locator("#plain pre").bounding_box()
    assert picture["width"] == 600 / snapshots(server.catalog())[0]["scale"]
    assert picture["x"] + picture["width"] < code["x"]


def test_the_chosen_variant_survives_a_reload(kit, serve, page):
    page.goto(serve(kit).url + "components/paybutton/")
    page.get_by_role("button", name="Dark").click()
    page.reload()
    expect(page.locator("#plain img:visible")).to_have_attribute("alt", "PayButton, Plain, Dark")


def test_search_suggests_as_you_type_and_enter_opens_the_best(kit, serve, page):
    server = serve(kit)
    page.goto(server.url)
    page.keyboard.press("/")
    page.keyboard.type("pay but")
    expect(page.get_by_role("option").first).to_contain_text("PayButton")
    page.keyboard.press("Enter")
    expect(page).to_have_url(server.url + "components/paybutton/")


def test_without_javascript_search_works_and_every_variant_shows(kit, serve, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(serve(kit).url)
    page.get_by_role("combobox", name="Search").fill("PayButton")
    page.keyboard.press("Enter")
    page.locator("main .result").first.click()
    expect(page.locator("#plain img:visible")).to_have_count(2)


def test_code_is_copied_as_written(kit, serve, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(serve(kit).url + "components/paybutton/")
    page.locator("#plain .copy").click()
    expect(page.locator("#plain .copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == 'PayButton(title: "Buy")'


def test_editor_links_use_the_served_root_until_the_reader_stores_another(kit, serve, page):
    page.goto(serve(kit).url + "components/paybutton/")
    link = page.get_by_role("link", name="PayButton.swift:7")
    expect(link).to_have_attribute("href", f"vscode://file{kit.root}/PayButton.swift:7")
    page.get_by_role("button", name="Editor").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option("zed")
    page.get_by_label("This folder on your computer").fill("/Users/me/My App/")
    page.get_by_role("button", name="Save").click()
    page.reload()
    expect(link).to_have_attribute("href", "zed://file/Users/me/My%20App/PayButton.swift:7")


def test_on_a_phone_nothing_overflows_and_the_menu_opens_the_sidebar(kit, serve, new_page, png):
    kit.write({f"{FOLDER}/Plain.light.png": png(2400, 600)})
    page = new_page(viewport={"width": 375, "height": 700})
    page.goto(serve(kit).url + "components/paybutton/")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.get_by_role("button", name="Catalog").click()
    expect(page.locator("#_sidebar [aria-current]")).to_be_visible()


def test_markup_in_names_comments_paths_and_queries_stays_text(repo, serve, page):
    source = f"""/// {MARKUP} [link](javascript:alert(1)) ![remote](https://example.com/a.png)
struct Card: View {{ var body: some View {{ EmptyView() }} }}
#Preview("{MARKUP}") {{ Card().tag("</code>{MARKUP}") }}
"""
    settings = json.dumps({"title": MARKUP, "guides": ["*.md"]})
    repo.write(
        {
            f"{MARKUP}/\"'{MARKUP}.swift": source,
            f"{MARKUP}.swift": "struct Broken: View {",
            "Guide.md": f"# Guide\n\n{MARKUP}\n",
            "storyshelf.json": settings,
        }
    )
    server = serve(repo)
    for path in ("", "components/card/", "guides/guide/", "problems/", "search/?q=" + quote(f'">{MARKUP}')):
        page.goto(server.url + path)
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("#_tree")).to_be_attached()
        page.get_by_role("combobox", name="Search").fill("onerror")
        expect(page.locator("#_suggestions")).to_contain_text(MARKUP)
        expect(page.locator('.injected, [href^="javascript:"], img[src^="https:"]')).to_have_count(0)
    assert "script-src 'self';" in server.get("").headers["Content-Security-Policy"]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(kit, serve, new_page, theme):
    guide = "# Guide\nSee ``PayButton``.\n## Use\n```story\npaybutton--plain\n```"
    kit.write({"storyshelf.json": '{"guides": ["*.md"]}', "Guide.md": guide, "Broken.swift": "struct Broken: View {"})
    server, page = serve(kit), new_page(color_scheme=theme)
    for path in ("", "components/paybutton/", "guides/guide/", "coverage/", "problems/", "search/?q=pay"):
        page.goto(server.url + path)
        expect(page.locator(".alert")).to_be_attached()
        results = Axe().run(page)
        assert results.violations_count == 0, f"/{path}\n{results.generate_report()}"
