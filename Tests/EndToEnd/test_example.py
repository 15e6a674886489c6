"""The example is the first thing a newcomer sees, so all of it must be understood."""

import shutil

import pytest
from playwright.sync_api import expect

from support.command import PROJECT
from support.lookup import component, snapshots, stories, story_names

EXAMPLE = PROJECT / "Examples"


@pytest.fixture(scope="module")
def example(catalog):
    return catalog(EXAMPLE)


def test_the_example_has_no_diagnostics(example):
    assert example["diagnostics"] == []


def test_each_story_is_under_the_name_its_author_would_expect(example):
    assert story_names(example) == {
        "Avatar": ["Three sizes"],
        "Badge": ["Every tone", "Prominent"],
        "Banner": ["Booking confirmed", "Flight delayed", "Payment failed"],
        "BoardingPass": ["On time", "Running late"],
        "BookingScreen": ["Ready to pay"],
        "card": ["Raised", "Flat"],
        "DestinationCard": ["Featured", "Mountains"],
        "DestinationComponent": [],
        "FlightComponent": [],
        "NoticeComponent": [],
        "ExploreScreen": ["Browsing"],
        "FilterChip": ["Filter row"],
        "GuestStepper": ["Two adults", "At the minimum"],
        "Hairline": [],
        "Landscape": ["Moods"],
        "PillButton": ["Outlined"],
        "PrimaryButtonStyle": ["Main action", "Destructive", "Disabled"],
        "ProgressRing": ["Start to finish"],
        "RatingView": ["WithReviews", "StarsOnly"],
        "Review.storyboard": ["Navigation Controller", "ReviewViewController", "Thanks"],
        "ReviewViewController": [],
        "SearchField": ["Placeholder", "With a query"],
    }


def test_groups_follow_modules_and_folders(example):
    assert component(example, "Badge")["group"] == ["MeridianKit", "Status"]
    assert component(example, "BoardingPass")["group"] == ["TripScreens"]


def test_every_image_belongs_to_one_story_at_three_pixels_a_point(example):
    on_disk = [str(path.relative_to(EXAMPLE)) for path in EXAMPLE.glob("Tests/**/*.png")]
    assert sorted(each["path"] for each in snapshots(example)) == sorted(on_disk)
    assert {(each["state"], each["scale"]) for each in snapshots(example)} == {("ok", 3)}


def test_every_story_has_a_dark_image(example):
    written = [story for story in stories(example) if story["kind"] != "scene"]
    assert {"dark" in [each["variant"] for each in story["snapshots"]] for story in written} == {True}


def test_every_page_shows_its_component_without_a_fault(example, serve, page):
    server = serve(EXAMPLE)
    page.goto(server.url)
    assert "Meridian" in page.title()
    for each in example["components"]:
        page.goto(server.url + each["url"])
        expect(page.get_by_role("heading", level=1)).to_contain_text(each["name"])


def test_an_edit_and_a_new_image_reach_an_open_page_without_a_reload(repo, serve, page, png, eventually):
    shutil.copytree(EXAMPLE, repo, dirs_exist_ok=True)
    source = "Sources/MeridianKit/Status/Badge.swift"
    page.goto(serve(repo).url + "components/badge/")
    page.evaluate("window.neverReloaded = true")

    repo.save(source, repo.read(source).replace("2 seats left", "Sold out today"))
    expect(page.locator("body")).to_contain_text("Sold out today")
    repo.write({"Tests/MeridianKitTests/__Snapshots__/PreviewTests.generated/Every-tone.1.png": png(333, 99)})
    shapes = "[...document.images].map((image) => image.naturalWidth / image.naturalHeight)"
    eventually(lambda: pytest.approx(333 / 99, rel=0.01) in page.evaluate(shapes))

    assert page.evaluate("window.neverReloaded")
