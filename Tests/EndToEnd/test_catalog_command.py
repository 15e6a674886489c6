"""The `catalog` command, and what every command does with wrong usage."""

import json
import socket

import pytest

from support.lookup import diagnostics_for, file_facts, stories, story_names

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


def test_an_empty_folder_has_an_empty_catalog(repo, catalog):
    assert file_facts(catalog(repo)) == {"components": [], "diagnostics": []}


def test_the_folder_defaults_to_the_current_one(repo, storyshelf):
    repo.write({"Badge.swift": BADGE})
    assert story_names(json.loads(storyshelf("catalog", cwd=repo).stdout)) == {"Badge": ["Disabled"]}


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
