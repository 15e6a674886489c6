"""Themes, keys, small screens, accessibility and weight, live and static."""

import gzip
import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.stories import view

FOLDER = "Tests/__Snapshots__/PreviewTests.generated"
MARKUP = "<img src=x onerror=alert(1) class=injected>"
DARK_PAGE, LIGHT_PAGE = "rgb(19, 20, 23)", "rgb(255, 255, 255)"
PAGES = (
    *("", "gallery/", "groups/kit/", "components/badge/", "components/bare/", "guides/guide/", "coverage/"),
    *("problems/", "unclaimed/", "search/?q=badge", "sidebar.html", "components/bagde/"),
)


@pytest.fixture
def kit(repo, png):
    for group, name in (("Kit", "Badge"), ("Shop", "Card")):
        previews = f'#Preview("{name} one") {{ {name}() }}\n#Preview("{name} two") {{ {name}() }}\n'
        view = f"/// storyshelf:group {group}\nstruct {name}: View {{ var body: some View {{ Bare() }} }}\n"
        repo.write({f"{name}.swift": view + previews})
    return repo.write(
        {
            "Bare.swift": "struct Bare: View { var body: some View { EmptyView() } }",
            "Broken.swift": "struct Broken: View {",
            "Guide.md": "# Guide\nSee ``Badge``.\n## Use\n```story\nbadge--badge-one\n```",
            "storyshelf.json": '{"guides": ["*.md"]}',
            f"{FOLDER}/Badge-one.light.png": png(60, 30),
            f"{FOLDER}/Badge-one.dark.png": png(90, 30),
            "Tests/__Snapshots__/GoneTests/testGone.1.png": png(),
        }
    )


def forgive_missing_page(page_faults):
    """A static 404 page finds the site by asking each folder above it for a script."""
    page_faults[:] = [fault for fault in page_faults if not re.search(r"404.*(bagde|not-found\.js|favicon)", fault)]


def test_the_chosen_theme_outweighs_the_systems_and_needs_no_module_to_show(kit, site, new_page):
    page = new_page(color_scheme="light")
    page.goto(site(kit).url + "gallery/")
    page.get_by_role("button", name="Theme: system").click()
    page.get_by_role("button", name="Theme: light").click()
    expect(page.locator(".tile img:visible").first).to_have_js_property("naturalWidth", 90)
    page.route("**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", DARK_PAGE)
    page.unroute("**/main.js")
    page.reload()
    page.keyboard.press("Alt+t")
    expect(page.locator("body")).to_have_css("background-color", LIGHT_PAGE)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", DARK_PAGE)


def test_the_title_logo_and_accent_come_from_the_configuration(kit, site, page, png):
    settings = {"title": "Harbour", "logo": "logo.png", "accent": "#B0003A"}
    page.goto(site(kit.write({"storyshelf.json": json.dumps(settings), "logo.png": png(70, 20)})).url + "gallery/")
    expect(page).to_have_title("Gallery · Harbour")
    expect(page.locator(".brand img")).to_have_js_property("naturalWidth", 70)
    expect(page.locator("#_places [aria-current]")).to_have_css("color", "rgb(176, 0, 58)")


def test_alt_and_the_arrows_step_through_components_and_stories(kit, site, page):
    served = site(kit)
    page.goto(served.url)
    for key, path in [
        ("Down", "badge/"),
        ("Down", "card/"),
        ("Up", "badge/"),
        ("Right", "badge/#badge-one"),
        ("Right", "badge/#badge-two"),
        ("Right", "card/#card-one"),
        ("Left", "badge/#badge-two"),
    ]:
        page.wait_for_load_state()
        expect(page.locator("#_tree .leaf")).to_have_count(4)
        page.keyboard.press(f"Alt+Arrow{key}")
        expect(page).to_have_url(f"{served.url}components/{path}")


def test_alt_and_the_arrows_start_from_the_story_scrolled_to(repo, serve, page, png):
    images = {f"{FOLDER}/{name}.light@2x.png": png(600, 1600) for name in "ABCDE"}
    url = serve(repo.write({"Card.swift": view("Card", *"ABCDE"), **images})).url + "components/card/"
    page.goto(url)
    expect(page.locator("#_tree .stories a")).to_have_count(5)
    for scrolled_to, key, anchor in [("d", "Right", "e"), ("b", "Left", "a")]:
        page.locator(f"#{scrolled_to}").evaluate("story => story.scrollIntoView()")
        page.keyboard.press(f"Alt+Arrow{key}")
        expect(page).to_have_url(f"{url}#{anchor}")


def test_on_a_touch_screen_the_copy_button_covers_no_code(kit, serve, new_page):
    page = new_page(viewport={"width": 390, "height": 800}, has_touch=True, is_mobile=True)
    page.goto(serve(kit).url + "components/badge/")
    line, button = (page.locator(f"#badge-one .code {part}").bounding_box() for part in ("code", ".copy"))
    assert button["y"] >= line["y"] + line["height"]


def test_the_sidebar_and_the_list_of_keys_need_no_pointer(kit, site, page):
    page.goto(site(kit).url + "components/card/")
    expect(page.locator("#_tree .leaf")).to_have_count(4)
    page.keyboard.press("Alt+s")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowUp")
    expect(page.locator(":focus")).to_have_text("Badge")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(":focus")).to_have_attribute("aria-expanded", "false")
    expect(page.locator("#_tree .leaf")).to_have_text(["Card", "Bare", "Broken"])
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Previous or next story")


def test_no_page_overflows_a_phone_and_the_menu_opens_the_sidebar(kit, site, new_page, page_faults):
    served, page = site(kit), new_page(viewport={"width": 340, "height": 700})
    for path in PAGES:
        page.goto(served.url + path)
        expect(page.locator("#_tree .leaf, .outline").first).to_be_attached()
        assert page.evaluate("document.documentElement.scrollWidth") == 340, path
    page.get_by_role("button", name="Catalog").click()
    page.locator("#_tree").get_by_role("link", name="Card").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Card")
    forgive_missing_page(page_faults)


def test_a_static_site_asks_for_no_api_and_shows_no_connection(kit, site, page):
    served, asked = site(kit), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(served.url + "components/badge/")
    page.keyboard.press("/")
    page.keyboard.type("card")
    expect(page.locator("#_suggestion-0")).to_be_visible()
    assert any("/api/" in url for url in asked) == served.is_live
    expect(page.locator("#_connection, #_follow")).to_have_count(2 if served.is_live else 0)


def test_a_component_page_with_its_styles_and_scripts_is_under_60_kb_gzipped(kit, site, page):
    served, responses = site(kit), []
    page.on("response", lambda response: responses.append(response))
    page.goto(served.url + "components/badge/")
    expect(page.locator("#_tree .stories")).to_be_visible()
    if served.is_live:
        expect(page.locator("#_connection")).to_have_text("Live")
    kinds = ("document", "stylesheet", "script")
    sizes = {each.url: len(gzip.compress(each.body())) for each in responses if each.request.resource_type in kinds}
    assert any(url.endswith("sidebar.js") for url in sizes)
    print(f"{sum(sizes.values())} bytes in {len(sizes)} files")
    assert sum(sizes.values()) < 60_000, sizes


def test_markup_in_names_comments_paths_tags_and_queries_stays_text(repo, site, page):
    source = f"""/// {MARKUP} [link](javascript:alert(1)) ![remote](https://example.com/a.png)
/// storyshelf:tags {MARKUP}
/// storyshelf:group {MARKUP}
struct Card: View {{ var body: some View {{ EmptyView() }} }}
#Preview("{MARKUP}") {{ Card().tag("</code>{MARKUP}") }}
"""
    repo.write(
        {
            f"{MARKUP}/\"'{MARKUP}.swift": source,
            f"{MARKUP}.swift": "struct Broken: View {",
            "Guide.md": f"# Guide `{MARKUP}`\n\n{MARKUP}\n",
            "storyshelf.json": json.dumps({"title": MARKUP, "guides": ["*.md"]}),
        }
    )
    served = site(repo)
    for path in ("", "gallery/", "components/card/", "guides/guide/", "problems/", "search/?q=" + quote(f'">{MARKUP}')):
        page.goto(served.url + path)
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("#_tree")).to_contain_text(MARKUP)
        page.keyboard.press("/")
        page.locator("#_query").fill("onerror")
        expect(page.locator("#_suggestions")).to_contain_text(MARKUP)
        page.locator("#_query").fill(f"{MARKUP} zzzzqq")
        expect(page.locator(".palette-foot")).to_contain_text(MARKUP)
        expect(page.locator('.injected, [href^="javascript:"], img[src^="https:"]')).to_have_count(0)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation_on_any_kind_of_page_or_dialog(kit, site, new_page, page_faults, theme):
    served, page = site(kit), new_page(color_scheme=theme)
    for path in PAGES:
        page.goto(served.url + path)
        if path != "sidebar.html":
            expect(page.locator("#_tree .leaf")).to_have_count(4)
            expect(page.locator(".alert")).to_have_count(int(served.is_live))
        assert_accessible(page, f"/{path}")
    page.locator("#_filters summary").click()
    page.get_by_label("Has pictures").check()
    assert_accessible(page, "filters")
    page.keyboard.press("?")
    assert_accessible(page, "keys")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    assert_accessible(page, "empty palette")
    page.locator("#_query").fill("badge")
    expect(page.locator("#_suggestion-0")).to_be_visible()
    assert_accessible(page, "palette")
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 375, "height": 700})
    assert_accessible(page, "phone")
    forgive_missing_page(page_faults)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation_in_an_empty_repository(repo, site, new_page, theme):
    page = new_page(color_scheme=theme)
    page.goto(site(repo).url)
    assert_accessible(page, "empty")
