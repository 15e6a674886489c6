"""An open page follows the repository without a reload."""

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible

FOLDER = "Tests/__Snapshots__/PreviewTests.generated"
NAMES = ["One", "Two", "Three", "Four"]
CARD = 'struct Card: View { var body: some View { Text("Card") } }\n' + "".join(
    f'#Preview("{name}") {{ Card().tag("before") }}\n' for name in NAMES
)


@pytest.fixture
def kit(repo, png):
    images = {f"{FOLDER}/{name}.{look}.png": png(600, 900) for name in NAMES for look in ("light", "dark")}
    return repo.write({"Card.swift": CARD, **images})


def open_card(page, server):
    page.goto(server.url + "components/card/")
    expect(page.locator("#_connection")).to_have_text("Live")
    page.evaluate("window.isSamePage = true")


def test_an_edit_and_a_new_image_arrive_and_the_readers_place_is_kept(kit, serve, page, png):
    open_card(page, serve(kit))
    story = page.locator("#three")
    dark = page.get_by_role("button", name="Dark")
    dark.click()
    story.locator("[data-shown] summary").click()
    dark.focus()
    top = story.bounding_box()["y"]
    assert page.evaluate("scrollY") > 0

    kit.save("Card.swift", CARD.replace("before", "after"))
    expect(story.locator("pre")).to_contain_text("after")
    kit.write({f"{FOLDER}/Three.dark.png": png(660, 900, "#FF0000")})
    expect(story.locator("img:visible")).to_have_js_property("naturalWidth", 660)

    expect(dark).to_have_attribute("aria-pressed", "true")
    expect(dark).to_be_focused()
    expect(story.locator("[data-shown] .why")).to_be_visible()
    assert (page.evaluate("window.isSamePage"), story.bounding_box()["y"]) == (True, pytest.approx(top, abs=1))


def test_a_story_added_above_does_not_move_the_one_being_read(kit, serve, page):
    open_card(page, serve(kit))
    page.locator("#three h2 a").click()
    top = page.locator("#three").bounding_box()["y"]
    kit.save("Card.swift", CARD.replace('#Preview("Two")', '#Preview("New") { Card() }\n#Preview("Two")'))
    expect(page.locator(".story h2")).to_have_text(["One", "New", *NAMES[1:]])
    assert page.locator("#three").bounding_box()["y"] == pytest.approx(top, abs=1)


def test_the_place_does_not_creep_when_many_updates_move_it_by_part_of_a_pixel(kit, serve, page):
    open_card(page, serve(kit))
    page.locator("#three h2 a").click()
    creep = page.evaluate("""async () => {
        const { keepingPlace } = await import(new URL("place.js", document.querySelector("script[type=module]").src));
        const [above, story] = [document.querySelector("#one"), document.querySelector("#three")];
        const top = story.getBoundingClientRect().top;
        for (let step = 1; step <= 20; step++) keepingPlace(() => (above.style.paddingBottom = `${step / 4}px`));
        return story.getBoundingClientRect().top - top;
    }""")
    assert creep == pytest.approx(0, abs=1)


def test_the_place_that_a_half_typed_save_took_away_returns_unless_the_reader_moved(kit, serve, page):
    open_card(page, serve(kit))
    stories, why = page.locator(".story h2"), page.locator("#three [data-shown] .why")
    page.locator("#three [data-shown] summary").click()
    page.evaluate("document.querySelector('#three').scrollIntoView(); scrollBy(0, 70)")
    top = page.locator("#three").bounding_box()["y"]

    def cut_after(count):
        kit.save("Card.swift", CARD.partition(f'#Preview("{NAMES[count]}")')[0] + "/*")
        expect(stories).to_have_text(NAMES[:count])

    def repair():
        kit.save("Card.swift", CARD)
        expect(stories).to_have_text(NAMES)

    cut_after(1)
    cut_after(2)
    repair()
    assert page.locator("#three").bounding_box()["y"] == pytest.approx(top, abs=1)
    expect(why).to_be_visible()

    cut_after(2)
    page.evaluate("scrollTo(0, 0)")
    repair()
    assert page.evaluate("scrollY") == 0


def test_a_problem_shows_beside_the_page_and_clears_with_the_repair(kit, serve, page):
    open_card(page, serve(kit))
    kit.save("storyshelf.json", '{\n"title": ')
    expect(page.locator(".alert")).to_contain_text("storyshelf.json:2")
    expect(page.locator("#one img:visible")).to_be_in_viewport()
    kit.save("storyshelf.json", '{"title": "Mended"}')
    expect(page.locator(".alert")).to_have_count(0)
    expect(page).to_have_title("Card · Mended")


def test_a_renamed_component_says_so_and_points_to_its_successor(kit, serve, page, page_faults):
    open_card(page, serve(kit))
    kit.save("Card.swift", CARD.replace("Card", "Panel"))
    expect(page.get_by_role("alert")).to_contain_text("renamed or removed")
    expect(page.get_by_role("alert").get_by_role("link", name="Panel")).to_be_visible()
    kit.save("Card.swift", CARD)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert all("404" in fault for fault in page_faults)
    page_faults.clear()


def test_a_removed_component_points_to_nothing_that_was_there_before(kit, serve, page, page_faults):
    kit.write({"Panel.swift": CARD.replace("Card", "Panel")})
    open_card(page, serve(kit))
    expect(page.locator("#_tree .leaf")).to_have_count(2)
    kit.remove("Card.swift")
    expect(page.locator("#_tree .leaf")).to_have_text(["Panel"])
    expect(page.get_by_role("alert").get_by_role("link")).to_have_text(["Go to the overview"])
    assert_accessible(page, "card")
    assert all("404" in fault for fault in page_faults)
    page_faults.clear()


def test_a_dismissed_problem_stays_away_until_there_is_another(kit, serve, page):
    open_card(page, serve(kit))
    kit.save("storyshelf.json", "{")
    page.get_by_role("button", name="Dismiss").click()
    with page.expect_response("**/alerts.html"):
        kit.save("Chip.swift", CARD.replace("Card", "Chip"))
    expect(page.locator("#_tree .leaf")).to_have_count(2)
    expect(page.locator(".alert")).to_have_count(0)
    kit.save("storyshelf.json", '{\n\n"title": ')
    expect(page.locator(".alert")).to_contain_text("storyshelf.json:3")


RECORD_HIGHLIGHTS = """{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    window.highlights = [...(window.highlights ?? []), [this.id, options.easing]];
    return animate.call(this, frames, options);
  };
}"""


@pytest.mark.parametrize(("motion", "easing"), [("no-preference", "ease-in"), ("reduce", "step-end")])
def test_only_the_story_that_changed_is_highlighted(kit, serve, new_page, motion, easing):
    page = new_page(reduced_motion=motion)
    page.add_init_script(RECORD_HIGHLIGHTS)
    with page.expect_response("**/alerts.html"):
        open_card(page, serve(kit))
    kit.save("Card.swift", CARD.replace('#Preview("Two") { Card().tag("before")', '\n\n#Preview("Two") { Card()'))
    assert page.wait_for_function("() => window.highlights").json_value() == [["two", easing]]


def test_a_new_accent_and_an_overridden_template_arrive(kit, serve, page):
    open_card(page, serve(kit))
    kit.save("storyshelf.json", '{"accent": "#B0003A", "theme": "Theme"}')
    expect(page.locator('#_tree [aria-current="page"]')).to_have_css("color", "rgb(176, 0, 58)")
    kit.save("Theme/Templates/parts/crumbs.mustache", "<p>Our own crumbs</p>")
    expect(page.locator("main")).to_contain_text("Our own crumbs")


def test_a_page_catches_up_after_the_server_restarts(kit, serve, page, page_faults):
    server = serve(kit)
    open_card(page, server)
    server.stop()
    expect(page.locator("#_connection")).to_have_text("Reconnecting")
    kit.save("Card.swift", CARD.replace("before", "meanwhile"))
    serve(kit, "--port", str(server.port))
    expect(page.locator("#one pre")).to_contain_text("meanwhile")
    assert page.evaluate("window.isSamePage")
    assert all("Failed to load resource" in fault for fault in page_faults)
    page_faults.clear()


def test_the_first_story_replaces_the_empty_page_and_joins_the_sidebar(repo, serve, page):
    page.goto(serve(repo).url)
    expect(page.get_by_role("heading", level=1)).to_contain_text("No stories")
    repo.save("Card.swift", CARD)
    expect(page.locator(".tile .name")).to_have_text("Card")
    expect(page.locator("#_sidebar").get_by_role("link", name="Card")).to_be_visible()


MORPH_RANDOM_TREES = """async () => {
  const { morphChildren } = await import(new URL("morph.js", document.querySelector("script").src));
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const tree = (depth) => {
    const element = document.createElement(["div", "p"][below(2)]);
    if (below(2)) element.className = `c${below(2)}`;
    const ids = ["a", "b", "c", "d", "e"];
    for (let count = depth ? below(6) : 0; count > 0; count--) {
      const child = below(3) ? tree(depth - 1) : new Text(`t${below(3)}`);
      if (child instanceof Element && below(2)) child.id = ids.splice(below(ids.length), 1)[0];
      element.append(child);
    }
    return element;
  };
  return Array.from({ length: 1000 }, () => [tree(3), tree(3)]).flatMap(([current, next]) => {
    const wanted = current.cloneNode(false);
    wanted.append(...next.cloneNode(true).childNodes);
    morphChildren(current, next);
    return current.isEqualNode(wanted) ? [] : [[current.innerHTML, wanted.innerHTML]];
  });
}"""


def test_any_page_can_be_morphed_into_any_other(repo, serve, page):
    page.goto(serve(repo).url)
    assert page.evaluate(MORPH_RANDOM_TREES) == []


def test_an_update_leaves_alone_what_a_script_keeps_and_announces_itself(kit, serve, page):
    open_card(page, serve(kit))
    page.evaluate("""() => {
      document.querySelector("#two").insertAdjacentHTML("afterbegin", "<p data-keep>Mine</p>");
      document.addEventListener("storyshelf:updated", () => { window.isAnnounced = true });
    }""")
    kit.save("Card.swift", CARD.replace("before", "after"))
    expect(page.locator("#two pre")).to_contain_text("after")
    expect(page.locator("#two > [data-keep]")).to_have_text("Mine")
    assert page.evaluate("window.isAnnounced")
