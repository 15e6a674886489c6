"""The search palette and the search page, live and static."""

import pytest
from playwright.sync_api import expect

NAMES = ["PrimaryButton", "PrimaryLabel", "CaféMenu", "登录按钮"]


@pytest.fixture
def kit(repo, png):
    for name in NAMES:
        source = f'struct {name}: View {{ var body: some View {{ EmptyView() }} }}\n#Preview("{name}") {{ {name}() }}\n'
        repo.write({f"Kit/{name}.swift": source})
    repo.write({"App/Home.swift": "struct Home: View {}\n#Preview { Home() }"})
    return repo.write({"Tests/__Snapshots__/PreviewTests.generated/PrimaryButton.light.png": png()})


@pytest.mark.parametrize("key", ["/", "Control+k", "Meta+k"])
def test_the_palette_opens_by_key_and_a_quick_enter_takes_the_best_result(kit, site, page, key):
    served = site(kit)
    page.goto(served.url)
    page.keyboard.press(key)
    page.keyboard.type("prim but\n")
    expect(page).to_have_url(served.url + "components/primarybutton/")


def test_a_result_shows_its_thumbnail_its_group_and_what_matched(kit, site, page):
    page.goto(site(kit).url)
    page.keyboard.press("/")
    best = page.locator("#_suggestions a").first
    for query, marks in {"cafe": ["Café"], "PB": ["P", "B"], "按钮": ["按钮"], "prim but": ["Prim", "But"]}.items():
        page.locator("#_query").fill(query)
        expect(best.locator(".name mark")).to_have_text(marks)
    expect(best.locator(".context")).to_have_text("Kit")
    expect(best.locator("img")).to_have_js_property("naturalWidth", 60)


def test_arrows_choose_a_result_and_escape_gives_the_focus_back(kit, site, page):
    page.goto(site(kit).url)
    page.locator("#_find").click()
    page.keyboard.type("primary")
    expect(page.locator("#_suggestion-0 mark")).to_have_text("Primary")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#_query")).to_have_attribute("aria-activedescendant", "_suggestion-1")
    expect(page.locator("#_suggestion-1")).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Escape")
    expect(page.locator("#_find")).to_be_focused()


def test_an_input_method_keeps_its_enter_key_and_is_searched_once_settled(kit, site, page):
    served = site(kit)
    page.goto(served.url)
    page.keyboard.press("/")
    page.keyboard.type("PrimaryButton")
    expect(page.locator("#_suggestion-0 mark")).to_have_text("PrimaryButton")
    page.locator("#_query").select_text()
    browser = page.context.new_cdp_session(page)
    browser.send("Input.imeSetComposition", {"text": "deng lu", "selectionStart": 7, "selectionEnd": 7})
    page.locator("#_query").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    browser.send("Input.insertText", {"text": "登录"})
    expect(page.locator("#_suggestion-0 mark")).to_have_text("登录")
    expect(page).to_have_url(served.url)


def test_a_late_answer_to_an_old_query_is_dropped(kit, serve, page):
    page.goto(serve(kit).url)
    # The answer is whole before it is held back, so aborting the request is not enough.
    page.evaluate("""() => {
      const { json } = Response.prototype;
      Response.prototype.json = async function () {
        const answer = await json.call(this);
        if (this.url.includes("q=cafe")) await new Promise((resolve) => { window.release = resolve });
        return answer;
      };
    }""")
    page.keyboard.press("/")
    page.locator("#_query").fill("cafe")
    page.wait_for_function("() => Boolean(window.release)")
    page.locator("#_query").fill("PrimaryLabel")
    expect(page.locator("#_suggestion-0 .name")).to_have_text("PrimaryLabel")
    page.evaluate("window.release()")
    expect(page.locator("#_suggestion-0 .name")).to_have_text("PrimaryLabel")


def test_the_search_page_lists_results_or_says_that_there_are_none(kit, site, page):
    page.goto(site(kit).url)
    page.keyboard.press("/")
    page.keyboard.type("cafe")
    page.keyboard.press("Shift+Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Results for “cafe”")
    expect(page.locator("main .result .name").first).to_have_text("CaféMenu")
    page.get_by_label("Query").fill("zzzzqq")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("Nothing matches")
