"""The `catalog` command, and what every command does with wrong usage."""

import json
import socket

import pytest

from support.images import LFS_POINTER
from support.lookup import component, diagnostics_for, file_facts, snapshots, stories, story_names

IMAGES = "Tests/__Snapshots__/PreviewTests.generated"
BADGE = """\
import SwiftUI

/// A word of status.
struct Badge: View {
  var body: some View { Text("New") }
}

#Preview("Disabled") {
  Badge()
    .disabled(true)
}
"""


def pick(value, *keys):
    return {key: value[key] for key in keys}


def test_a_preview_and_its_image_have_the_documented_shape(repo, catalog, png):
    repo.write({"Sources/DesignKit/Badge.swift": BADGE, f"{IMAGES}/Disabled.dark.png": png(600, 132)})

    result = catalog(repo)

    assert pick(result, "formatVersion", "diagnostics") == {"formatVersion": 1, "diagnostics": []}
    [badge] = result["components"]
    assert pick(badge, "id", "name", "kind", "group", "file", "line", "summary", "url") == {
        "id": "badge",
        "name": "Badge",
        "kind": "swiftui",
        "group": ["DesignKit"],
        "file": "Sources/DesignKit/Badge.swift",
        "line": 4,
        "summary": "A word of status.",
        "url": "components/badge/",
    }
    [story] = badge["stories"]
    assert pick(story, "id", "name", "kind", "declaration", "file", "line", "code", "url") == {
        "id": "badge--disabled",
        "name": "Disabled",
        "kind": "preview",
        "declaration": "#Preview",
        "file": "Sources/DesignKit/Badge.swift",
        "line": 8,
        "code": "Badge()\n  .disabled(true)",
        "url": "components/badge/#disabled",
    }
    [snapshot] = story["snapshots"]
    assert pick(snapshot, "path", "variant", "state", "width", "height") == {
        "path": f"{IMAGES}/Disabled.dark.png",
        "variant": "dark",
        "state": "ok",
        "width": 600,
        "height": 132,
    }
    assert not snapshot["url"].startswith(("/", "http"))


@pytest.mark.parametrize("configured", [False, True])
def test_a_native_book_story_has_its_whole_body_and_seven_variants(repo, catalog, png, configured):
    folder = "Ref/ReferenceImages_64/AppTests.UILabelTests"
    variants = ["xs", "m", "default", "xl", "xxxl", "dark", "rtl"]
    source = """\
class UILabelStories: DynamicComponentStories {
    @objc static func story_Plain() -> UIView {
        let text = { return "Hello" }()
        return UILabel(text)
    }
}
"""
    repo.write({"App/UILabelStories.swift": source})
    repo.write({f"{folder}/test_Plain__{variant}@3x.png": png() for variant in variants})
    if configured:
        entry = {"name": "UILabel", "storiesFilePath": "App/UILabelStories.swift", "snapshotsFolderPath": folder}
        repo.write({"native_book_config.json": json.dumps({"components": [entry]})})

    [story] = component(catalog(repo), "UILabel")["stories"]

    assert pick(story, "name", "kind", "declaration", "code") == {
        "name": "Plain",
        "kind": "story",
        "declaration": "story_Plain",
        "code": 'let text = { return "Hello" }()\nreturn UILabel(text)',
    }
    assert sorted(each["variant"] for each in story["snapshots"]) == sorted(variants)
    assert {each["scale"] for each in story["snapshots"]} == {3}


def test_a_view_without_a_story_is_listed_with_none(repo, catalog):
    repo.write({"Rule.swift": "struct Rule: View { var body: some View { Divider() } }"})
    assert story_names(catalog(repo)) == {"Rule": []}


def test_an_empty_folder_has_an_empty_catalog(repo, catalog):
    assert file_facts(catalog(repo)) == {"components": [], "diagnostics": []}


def test_the_folder_defaults_to_the_current_one(repo, storyshelf):
    repo.write({"Badge.swift": BADGE})
    assert story_names(json.loads(storyshelf("catalog", cwd=repo).stdout)) == {"Badge": ["Disabled"]}


@pytest.mark.parametrize("folder", ["Pods", "Carthage", ".build", "DerivedData", "Ignored", "Excluded"])
def test_copies_in_dependency_ignored_and_excluded_folders_are_skipped(repo, catalog, folder):
    repo.write({".gitignore": "Ignored/\n", "storyshelf.json": '{"exclude": ["Excluded/**"]}'})
    repo.write({"App/Badge.swift": BADGE, f"{folder}/Kit/Badge.swift": BADGE})
    assert [story["file"] for story in stories(catalog(repo))] == ["App/Badge.swift"]


def test_a_configuration_can_live_outside_the_folder(repo, catalog, tmp_path):
    repo.write({"App/Badge.swift": BADGE, "Legacy/Badge.swift": BADGE})
    (tmp_path / "elsewhere.json").write_text('{"exclude": ["Legacy/**"]}')
    result = catalog(repo, "--config", tmp_path / "elsewhere.json")
    assert [story["file"] for story in stories(result)] == ["App/Badge.swift"]


def test_a_half_typed_file_is_a_diagnostic_and_not_a_failure(repo, catalog):
    repo.write({"Badge.swift": BADGE, "Draft.swift": 'import SwiftUI\n\nlet title = "unfinished\n'})

    result = catalog(repo)

    assert story_names(result) == {"Badge": ["Disabled"]}
    assert [each["line"] for each in diagnostics_for(result, "Draft.swift")] == [3]


@pytest.mark.parametrize(
    ("content", "state", "rule"),
    [
        pytest.param(b"", "unreadable", "unreadable-file", id="empty"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0", "unreadable", "unreadable-file", id="cut-off"),
        pytest.param(LFS_POINTER, "lfs-pointer", "lfs-pointer", id="pointer"),
    ],
)
def test_a_bad_image_stays_with_its_story_and_says_what_is_wrong(repo, catalog, content, state, rule):
    repo.write({"Badge.swift": BADGE, f"{IMAGES}/Disabled.1.png": content})

    result = catalog(repo)

    assert [each["state"] for each in snapshots(result)] == [state]
    assert [each["rule"] for each in result["diagnostics"]] == [rule]


@pytest.mark.parametrize("command", [("catalog",), ("serve", "--port", "0")], ids=lambda command: command[0])
class TestStartUp:
    def refusal(self, result):
        assert (result.returncode, result.stdout) == (2, "")
        return result.stderr

    def test_a_missing_folder_is_named(self, storyshelf, command, tmp_path):
        assert "nowhere" in self.refusal(storyshelf(*command, tmp_path / "nowhere"))

    def test_a_file_is_not_taken_for_a_folder(self, storyshelf, command, repo):
        repo.write({"Badge.swift": BADGE})
        assert "Badge.swift" in self.refusal(storyshelf(*command, repo.root / "Badge.swift"))

    def test_an_unknown_flag_is_named(self, storyshelf, command, repo):
        assert "--sparkle" in self.refusal(storyshelf(*command, repo, "--sparkle"))

    def test_a_missing_configuration_is_named(self, storyshelf, command, repo):
        assert "absent.json" in self.refusal(storyshelf(*command, repo, "--config", repo.root / "absent.json"))

    def test_a_malformed_configuration_is_named_with_its_line(self, storyshelf, command, repo):
        repo.write({"storyshelf.json": '{\n  "title": oops\n}'})
        assert "storyshelf.json:2" in self.refusal(storyshelf(*command, repo))

    def test_a_misspelt_key_gets_a_suggestion(self, storyshelf, command, repo):
        repo.write({"storyshelf.json": '{\n  "exlude": []\n}'})
        assert 'storyshelf.json:2: unknown key "exlude"; did you mean "exclude"?' in self.refusal(
            storyshelf(*command, repo)
        )

    def test_help_goes_to_standard_output(self, storyshelf, command):
        result = storyshelf(command[0], "--help")
        assert (result.returncode, result.stderr) == (0, "")
        assert "--config" in result.stdout


@pytest.mark.parametrize("port", ["soon", "65536"])
def test_a_port_that_cannot_exist_is_wrong_usage(storyshelf, repo, port):
    result = storyshelf("serve", repo, "--port", port)
    assert result.returncode == 2
    assert "--port" in result.stderr


def test_a_busy_port_is_named(storyshelf, repo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = storyshelf("serve", repo, "--port", port)
    assert (result.returncode, result.stdout) == (2, "")
    assert port in result.stderr


def test_version_prints_a_number(storyshelf):
    result = storyshelf("--version")
    assert result.returncode == 0
    assert any(character.isdigit() for character in result.stdout)
