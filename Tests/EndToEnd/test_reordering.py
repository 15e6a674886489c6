"""Images that are named by their preview's place, after the previews have moved."""

import pytest
from playwright.sync_api import expect

from support.command import diff
from support.stories import FOLDER, view

PLAIN, WIDE, TALL = (f"#Preview {{ Card({label}) }}\n" for label in ("", "wide: true", "tall: true"))


@pytest.fixture
def kit(repo, png):
    repo.write({f"{FOLDER}/Card_{place}.1.png": png(place + 1, 1) for place in range(2)})
    repo.write({"Card.swift": view("Card") + PLAIN + WIDE}).commit()
    return repo


def misplaced(found):
    edits = (edit for each in found["components"] for story in each["stories"] for edit in story["edits"])
    return sorted(edit.partition(",")[0] for edit in edits)


@pytest.mark.parametrize(
    ("previews", "expected"),
    [
        (WIDE + PLAIN, {0: "Default", 1: "Wide"}),
        (TALL + PLAIN + WIDE, {0: "Default", 1: "Wide"}),
        (WIDE, {0: "Default"}),
        (PLAIN + TALL, {}),
        (PLAIN + PLAIN, {}),
        (PLAIN + WIDE + TALL, {}),
    ],
)
def test_diff_tells_which_pictures_now_stand_beside_another_preview(kit, previews, expected):
    found = diff(kit.write({"Card.swift": view("Card") + previews}))
    assert misplaced(found) == [f"Card_{place}.1.png was recorded for “{name}”" for place, name in expected.items()]


def test_the_page_marks_them_through_later_commits_until_they_are_recorded_again(kit, serve, page, png):
    kit.write({"Card.swift": view("Card") + WIDE + PLAIN}).commit()
    kit.write({"Card.swift": "// Later.\n" + kit.read("Card.swift")}).commit()
    page.goto(serve(kit).url + "components/card/")
    marks = page.locator("figcaption .mark")
    expect(marks).to_have_text(["Recorded for “Default”", "Recorded for “Wide”"])
    kit.write({f"{FOLDER}/Card_{place}.1.png": png(2 - place, 1) for place in range(2)})
    expect(marks).to_have_count(0)
    assert misplaced(diff(kit, "--base", "HEAD~2")) == []


def test_check_and_the_static_site_warn_of_them(kit, storyshelf, tmp_path):
    assert storyshelf("check", kit).stdout == ""
    kit.write({"Card.swift": view("Card") + WIDE + PLAIN}).commit()
    warnings = storyshelf("check", kit).stdout.splitlines()
    assert warnings[0].startswith("Card.swift:2: warning: Card_0.1.png was recorded for “Default”")
    assert len(warnings) == 2 and warnings[1].endswith("[misplaced-snapshot]")
    storyshelf("build", kit, "--output", tmp_path / "site")
    assert "was recorded for “Wide”" in (tmp_path / "site/components/card/index.html").read_text()
