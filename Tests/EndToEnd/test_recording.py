"""`--on-change` and `--failures`: closing the loop with a test run."""

import time

import pytest
from playwright.sync_api import expect

from support.command import diff
from support.stories import FOLDER, view

TESTS = """import XCTest
final class RowTests: XCTestCase { func testEmpty() { assertSnapshot(of: Row(), as: .image) } }
"""
REFERENCE = "Tests/__Snapshots__/RowTests/testEmpty.1.png"
# Longer than edits take to settle.
QUIET_SECONDS = 1


@pytest.fixture
def kit(repo, png):
    row = view("Row").replace("EmptyView", "Chip")
    sources = {"Chip.swift": view("Chip", "Plain"), "Row.swift": row, "Other.swift": view("Other", "Else")}
    return repo.write(sources | {"Tests/RowTests.swift": TESTS, REFERENCE: png()})


def test_the_command_learns_what_is_affected_and_its_images_do_not_set_it_off(kit, serve, eventually, tmp_path):
    lists = " ".join(f'"$STORYSHELF_{name}"' for name in ("FILES", "COMPONENTS", "STORIES", "TESTS", "TOKEN"))
    command = f"mkdir -p {FOLDER}; cp {REFERENCE} {FOLDER}/Plain.1.png; printf '%s|' {lists} >>{tmp_path}/runs"
    server = serve(kit, "--on-change", command, STORYSHELF_TOKEN="0123456789abcdef")
    odd = "$(touch pwned) '.swift"
    kit.write({odd: "let a = 1", "Chip.swift": view("Chip", "Plain").replace("EmptyView", "Spacer")})
    bearer = {"Authorization": "Bearer 0123456789abcdef"}
    eventually(lambda: server.json("api/v1/stories/chip--plain", bearer)["snapshots"])
    time.sleep(QUIET_SECONDS)
    expected = f"{odd}\nChip.swift|Chip\nRow|chip--plain\nrow--empty|RowTests/testEmpty||"
    assert (tmp_path / "runs").read_text() == expected and not (kit.root / "pwned").exists()


def test_edits_during_a_run_make_one_more_and_the_page_tells_of_each(kit, serve, page, eventually, tmp_path):
    runs, verdict = tmp_path / "runs", tmp_path / "verdict"
    runs.touch()
    wait = f"until [ -s {verdict} ]; do sleep 0.02; done; s=$(cat {verdict}); rm {verdict}"
    server = serve(kit, "--on-change", f"echo $STORYSHELF_FILES >>{runs}; {wait}; echo '<b>no simulator' >&2; exit $s")
    page.goto(server.url)
    kit.save("Other.swift", view("Other", "One"))
    expect(page.locator("#_recording")).to_have_text("Recording Other")
    kit.save("Row.swift", view("Row"))
    kit.save("Chip.swift", view("Chip"))
    time.sleep(QUIET_SECONDS)
    assert runs.read_text() == "Other.swift\n"
    verdict.write_text("0")
    eventually(runs.read_text, "Other.swift\nChip.swift Row.swift\n")
    verdict.write_text("65")
    page.get_by_text("Recording failed with status 65").click()
    expect(page.locator("#_recording pre")).to_have_text("<b>no simulator")
    verdict.write_text("0")
    kit.save("Other.swift", view("Other", "Two"))
    eventually(lambda: server.json("api/v1/recording")["state"], "idle")
    expect(page.locator("#_recording")).to_be_empty()


def test_extensions_deletions_and_swift_testing_are_traced(kit, serve, eventually, tmp_path):
    kit.write(
        {"Tests/RowTests.swift": TESTS.replace("func", "@Test func"), "Chip+Size.swift": "extension Chip { var a = 1 }"}
    )
    runs = tmp_path / "runs"
    runs.touch()
    serve(kit, "--on-change", f"echo $STORYSHELF_COMPONENTS $STORYSHELF_TESTS >>{runs}")
    kit.save("Chip+Size.swift", "extension Chip { var a = 2 }")
    eventually(runs.read_text, "Chip Row RowTests/testEmpty()\n")
    kit.remove("Chip.swift")
    eventually(lambda: runs.read_text().splitlines()[1], "Row RowTests/testEmpty()")


def test_a_command_that_keeps_editing_a_source_is_stopped(kit, serve, eventually):
    server = serve(kit, "--on-change", "echo 'let a = 1' | tee -a Previews.generated.swift >>Stamp.swift")
    kit.save("Other.swift", view("Other"))
    eventually(lambda: "Stamp.swift changed during each" in (server.json("api/v1/recording")["output"] or ""))
    assert len(kit.read("Stamp.swift").splitlines()) == 5


def test_stopping_ends_the_command_and_what_it_started(kit, serve, eventually, tmp_path):
    inner = f"trap 'touch {tmp_path}/ended; exit' TERM; touch {tmp_path}/began; sleep 30 & wait"
    server = serve(kit, "--on-change", f'sh -c "{inner}" & wait')
    kit.save("Other.swift", view("Other"))
    eventually((tmp_path / "began").exists)
    server.stop()
    eventually((tmp_path / "ended").exists)


def test_a_failure_appears_beside_its_reference_and_goes_when_recorded(kit, serve, page, png, tmp_path):
    page.goto(serve(kit, "--failures", tmp_path / "artifacts").url + "changes/")
    expect(page.locator("#_connection")).to_have_text("Live")
    (tmp_path / "artifacts/RowTests").mkdir(parents=True)
    (tmp_path / "artifacts/RowTests/testEmpty.1.png").write_bytes(png(colour="#FF0000"))
    failure = page.locator("#_failures")
    expect(failure.locator("figcaption")).to_have_text(["Reference", "Failure", "Difference"])
    expect(failure).to_contain_text("Row › Empty")
    expect(failure.locator(".after img")).to_have_js_property("naturalWidth", 60)
    expect(page.locator('#_tree [data-change="failed"]')).to_have_text("Row")
    kit.save(REFERENCE, png(colour="#FF0000"))
    expect(failure).to_have_count(0)


def test_the_files_of_ios_snapshot_test_case_are_matched_though_git_ignores_them(repo, png):
    reference = "Tests/ReferenceImages_64/AppTests.RowTests/testEmpty@2x.png"
    repo.write({"Row.swift": view("Row"), "Tests/RowTests.swift": TESTS, reference: png()})
    repo.write({".gitignore": "failed_*\nreference_*\ndiff_*\n"}).commit()
    left = {"failed": png(61, 30), "reference": png(), "diff": png(1, 1)}
    repo.write({f"Diffs/AppTests.RowTests/{kind}_testEmpty@2x.png": image for kind, image in left.items()})
    repo.write({"Diffs/OtherTests/failed_testEmpty@2x.png": png(2, 2)})
    found = diff(repo, "--failures", repo.root / "Diffs")
    assert [(each["path"], each["changedPixels"]) for each in found["failures"]] == [(reference, 30)]
    assert found["changes"] == []
