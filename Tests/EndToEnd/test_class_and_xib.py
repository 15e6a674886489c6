"""A class and its own xib are two components in the catalog, and one on the site."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.interface_builder import document, frame
from support.lookup import file_facts


def xib(*, owner=None, root=None, text="Inside"):
    def named(name):
        return f'customClass="{name}"' if name else ""

    return document(
        f"""<objects><placeholder placeholderIdentifier="IBFilesOwner" id="-1" {named(owner)}/>
<view id="body" {named(root)}>{frame(0, 0, 100, 40)}<subviews>
<label id="word" text="{text}">{frame(4, 4, 60, 20)}</label></subviews></view></objects>"""
    )


def view(name):
    return f"import UIKit\nclass {name}: UIView {{}}\n"


def pairs(catalog):
    """Each class's name with the file of its own xib. Both sides must tell the same."""
    by_id = {each["id"]: each for each in catalog["components"]}
    from_classes = {each["name"]: by_id[each["ownXib"]]["file"] for each in by_id.values() if each["ownXib"]}
    from_xibs = {by_id[each["ownClass"]]["name"]: each["file"] for each in by_id.values() if each["ownClass"]}
    assert from_classes == from_xibs
    return from_classes


def hits(server, query):
    return [(each["type"], each["id"]) for each in server.json("api/v1/search?q=" + query)["results"]]


CHIP = view("Chip") + '#Preview("Plain") { Chip() }\n'


@pytest.fixture
def kit(repo):
    return repo.write({"Chip.swift": CHIP, "Chip.xib": xib(owner="Chip"), "Loose.xib": xib(text="Alone")})


@pytest.mark.parametrize(
    ("xibs", "expected"),
    [
        pytest.param({"Any.xib": xib(owner="Chip")}, {"Chip": "Any.xib"}, id="owner"),
        pytest.param({"Any.xib": xib(root="Chip")}, {"Chip": "Any.xib"}, id="root view"),
        pytest.param({"Any.xib": xib(owner="Tag", root="Chip")}, {"Tag": "Any.xib"}, id="owner before root"),
        pytest.param({"Chip.xib": xib(owner="Tag", root="Chip")}, {"Chip": "Chip.xib"}, id="name before owner"),
        pytest.param({"A.xib": xib(owner="Chip"), "Chip.xib": xib(root="Chip")}, {"Chip": "Chip.xib"}, id="namesake"),
        pytest.param({"A.xib": xib(owner="Chip"), "B.xib": xib(owner="Chip")}, {}, id="two alike"),
        pytest.param({"Chip.xib": xib()}, {}, id="name alone"),
        pytest.param({"Tag.xib": xib(root="Chip")}, {}, id="name of another class"),
        pytest.param({"Secret.xib": xib(owner="Secret", root="Chip")}, {}, id="class with no page"),
        pytest.param(
            {"de.lproj/Chip.xib": xib(owner="Chip"), "Base.lproj/Chip.xib": xib(owner="Chip")},
            {"Chip": "Base.lproj/Chip.xib"},
            id="localised",
        ),
    ],
)
def test_a_class_and_a_xib_pair_one_to_one(repo, catalog, xibs, expected):
    secret = "import UIKit\n/// storyshelf:hide\nclass Secret: UIView {}\n"
    repo.write({"Chip.swift": view("Chip"), "Tag.swift": view("Tag"), "Secret.swift": secret} | xibs)
    assert pairs(catalog(repo)) == expected


def test_an_appkit_controller_pairs_with_its_xib(repo, catalog):
    objects = f"""<objects><customObject id="-2" userLabel="File's Owner" customClass="Panel"/>
<customView id="v">{frame(0, 0, 200, 300)}</customView></objects>"""
    repo.write({"Panel.swift": "import AppKit\nclass Panel: NSViewController {}\n"})
    repo.write({"Panel.xib": document(objects, 'targetRuntime="MacOSX.Cocoa"')})
    assert pairs(catalog(repo)) == {"Panel": "Panel.xib"}


def test_the_lists_show_the_pair_once_as_the_class(kit, serve):
    server = serve(kit)
    rows = server.json("tree.json")["shelf"]["components"]
    assert [(row["id"], [anchor for anchor, _ in row["stories"]]) for row in rows] == [
        ("chip", ["plain", "chip"]),
        ("loose-xib", ["view"]),
    ]
    front = server.get("").text
    assert "2 components · 3 stories" in front
    assert re.findall(r'class="tile" href="[./]*(.*?)"', front) == ["components/chip/", "components/loose-xib/"]
    assert "sketches/chip/_picture/" in front
    captions = re.findall(r'class="name">(.*?)</span> <span class="muted">(.*?)<', server.get("gallery/").text)
    assert captions == [("Chip", "Plain"), ("Chip", "Chip.xib"), ("Loose.xib", "View")]
    assert re.findall(r"components/(.*?)/index.md", server.get("llms.txt").text) == ["chip", "loose-xib"]


def test_search_finds_the_class_by_either_name_with_the_scenes_picture(kit, serve):
    server = serve(kit)
    for query in ("Chip", "Chip.xib"):
        assert [id for kind, id in hits(server, query) if kind == "component"] == ["chip"]
    assert "wireframes/chip-xib/chip/" in server.json("api/v1/search?q=Chip")["results"][0]["thumbnail"]["url"]
    (scene,) = server.json("api/v1/search?q=Inside")["results"]
    assert (scene["id"], scene["context"]) == ("chip-xib--chip", "Chip")


def test_both_addresses_have_one_page_and_the_api_keeps_both_ids(kit, serve):
    server = serve(kit)
    for file in ("", "index.md"):
        assert server.get("components/chip-xib/" + file).text == server.get("components/chip/" + file).text
    assert re.findall(r"^### (.*)", server.get("components/chip/index.md").text, re.MULTILINE) == ["Plain", "Chip"]
    for id, story in (("chip", "chip--plain"), ("chip-xib", "chip-xib--chip")):
        assert [each["id"] for each in server.json("api/v1/components/" + id)["stories"]] == [story]


def test_a_xib_puts_its_class_in_the_sidebar_and_in_no_coverage(kit, serve):
    server = serve(kit.write({"Chip.swift": view("Chip")}))
    assert server.json("tree.json")["shelf"]["components"][0]["id"] == "chip"
    figures = dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", server.get("coverage/").text))
    assert (figures["Covered"], figures["With stories"], figures["With no story"]) == ("0%", "0", "1")
    assert server.get("llms.txt").text.count("components/chip/") == 1


def test_a_running_server_equals_a_new_one_as_pairs_form_and_break(kit, serve, catalog, eventually):
    def shown(server):
        paths = ("tree.json", "components/chip/", "components/chip-xib/", "api/v1/search?q=chip", "llms.txt")
        return [(answer.status, answer.text) for answer in map(server.get, paths)]

    live = serve(kit)
    steps = [
        ("Chip.xib", xib(owner="Chip", text="Edited"), {"Chip": "Chip.xib"}),
        ("Chip.swift", CHIP + '#Preview("More") { Chip() }\n', {"Chip": "Chip.xib"}),
        ("Loose.xib", xib(root="Chip"), {"Chip": "Chip.xib"}),
        ("Chip.xib", xib(), {"Chip": "Loose.xib"}),
        ("Other.xib", xib(root="Chip"), {}),
        ("Chip.xib", xib(root="Chip"), {"Chip": "Chip.xib"}),
        ("Chip.swift", view("Tag"), {}),
    ]
    for path, content, expected in steps:
        shown(live)
        kit.save(path, content)
        cold = catalog(kit)
        assert pairs(cold) == expected
        eventually(lambda: file_facts(live.catalog()), file_facts(cold))
        assert shown(live) == shown(serve(kit))


def test_the_xibs_address_is_the_classs_page_in_the_sidebar_too(kit, site, page):
    page.goto(site(kit).url + "components/chip-xib/#chip")
    expect(page.get_by_role("heading", level=1)).to_have_text("Chip")
    expect(page.locator(".story:target .anatomy")).to_contain_text("Inside")
    expect(page.locator('#_tree [aria-current="page"]')).to_have_text("Chip")
    expect(page.locator("#_tree .stories a")).to_have_text(["Plain", "Chip"])
    assert_accessible(page, page.url)
    page.keyboard.press("Alt+ArrowDown")
    expect(page.get_by_role("heading", level=1)).to_have_text("Loose.xib")


def test_a_story_and_a_scene_with_one_anchor_each_keep_their_link(kit, site, page):
    url = site(kit.write({"Chip.swift": CHIP.replace("Plain", "Chip")})).url
    target = page.locator(".story:target > .card")
    for id in ("chip", "chip-xib"):
        page.goto(f"{url}components/{id}/#chip")
        expect(target).to_have_attribute("data-story", f"{id}--chip")
        expect(page.locator("#chip")).to_have_count(1)
    for position, id in enumerate(("chip", "chip-xib")):
        page.locator("#_tree .stories a").nth(position).click()
        expect(target).to_have_attribute("data-story", f"{id}--chip")


def test_the_open_page_follows_both_files_and_marks_the_xibs_change(kit, serve, page):
    kit.commit()
    page.goto(serve(kit).url + "components/chip/")
    kit.save("Chip.xib", xib(owner="Chip", text="Edited"))
    expect(page.locator("#chip .anatomy")).to_contain_text("Edited")
    expect(page.locator('#_tree [aria-current="page"]')).to_have_attribute("data-change", "changed")
    expect(page.locator("#_head .mark")).to_have_attribute("href", re.compile("#_changed-chip-xib$"))
    kit.save("Chip.swift", CHIP.replace("Plain", "Bare"))
    expect(page.locator(".story h2")).to_have_text(["Bare", "Chip"])


def test_a_saved_xib_is_announced_as_its_class(kit, serve):
    events = serve(kit).events()
    events.until("hello")
    kit.save("Chip.xib", xib(owner="Chip", text="Edited"))
    assert events.until("change").data["edited"] == "chip"
