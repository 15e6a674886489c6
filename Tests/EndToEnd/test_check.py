"""`storyshelf check`, and the rules that a configuration sets."""

import json

import pytest

from support.stories import FOLDER, view


@pytest.fixture
def kit(repo, png):
    images = {f"{FOLDER}/{name}.png": png() for name in ("Both.1", "Both.dark", "Light.1", "Lost.1")}
    return repo.write({"Card.swift": view("Card", "Both", "Light", "None"), "Bare.swift": view("Bare"), **images})


def findings(diagnostics):
    return [(each["rule"], each["severity"], each["file"].rpartition("/")[2], each["line"]) for each in diagnostics]


def test_errors_fail_and_warnings_only_when_strict(kit, storyshelf):
    assert [storyshelf("check", kit, *flags).returncode for flags in ((), ("--strict",))] == [0, 1]
    result = storyshelf("check", kit.write({"Bare.swift": "\nstruct Bare {"}))
    assert (result.returncode, result.stderr) == (1, "1 error, 1 warning\n")
    first, second = result.stdout.splitlines()
    assert first == "Bare.swift:2: error: this { is not closed; add the closing } [syntax-error]"
    assert second.startswith(f"{FOLDER}/Lost.1.png:1: warning: ")


def test_paths_are_those_that_the_reader_can_open(kit, storyshelf):
    lost = f"{FOLDER}/Lost.1.png"
    assert storyshelf("check", "repo", cwd=kit.root.parent).stdout.startswith(f"repo/{lost}:")
    assert storyshelf("check", cwd=kit, XCODE_VERSION_ACTUAL="1600").stdout.startswith(f"{kit.root}/{lost}:")


def test_a_name_cannot_break_out_of_a_github_annotation(repo, storyshelf):
    result = storyshelf("check", repo.write({"a,b:100%\n::c.swift": "{"}), "--format", "github")
    assert result.stdout == (
        "::error file=a%2Cb%3A100%25%0A%3A%3Ac.swift,line=1,title=syntax-error::"
        "this { is not closed; add the closing }\n"
    )


@pytest.mark.parametrize(("level", "status"), [("off", 0), ("warning", 0), ("error", 1)])
def test_the_json_and_the_exit_status_follow_a_rules_level(kit, storyshelf, level, status):
    kit.write({"storyshelf.json": json.dumps({"rules": {"orphan-snapshot": level}})})
    result = storyshelf("check", kit, "--format=json")
    expected = [] if level == "off" else [("orphan-snapshot", level, "Lost.1.png", None)]
    assert (findings(json.loads(result.stdout)["diagnostics"]), result.returncode) == (expected, status)


def test_a_wrong_setting_is_an_unusable_configuration(repo, storyshelf):
    result = storyshelf("check", repo.write({"storyshelf.json": '{"onChange": "make record"}'}))
    assert result.returncode == 2 and "storyshelf.json:1" in result.stderr and 'unknown key "onChange"' in result.stderr


def test_a_running_server_applies_the_rules_as_a_cold_scan_does(kit, serve, catalog, eventually, png):
    rules = {"missing-story": "warning", "missing-snapshot": "error"}
    kit.write({"storyshelf.json": json.dumps({"rules": rules, "requiredVariants": "dark", "minimumCoverage": 60})})
    server = serve(kit)
    edits = [
        {"Bare.swift": view("Bare", "New")},
        {f"{FOLDER}/Light.dark.png": png(), f"{FOLDER}/None.1.png": png()},
        {"Card.swift": "\n" + view("Renamed"), "Bare.swift": view("Bare") + view("Card", "Both")},
        {"storyshelf.json": "{}"},
    ]
    for edit in edits:
        eventually(server.catalog, catalog(kit.write(edit)))


@pytest.mark.parametrize(("here", "folder"), [(".", "ios"), ("ios", "."), ("ios/App", ".."), ("..", "repo/ios")])
def test_an_annotation_has_its_path_from_the_top_of_the_repository(repo, storyshelf, here, folder):
    repo.write({"ios/App/Card.swift": "{"}).commit()
    result = storyshelf("check", folder, "--format", "github", cwd=repo.root / here)
    assert result.stdout.startswith("::error file=ios/App/Card.swift,")


def test_an_annotation_starts_at_the_workspace_of_a_checkout_without_git(repo, storyshelf):
    repo.write({"ios/Card.swift": "{"})
    result = storyshelf("check", "--format", "github", cwd=repo.root / "ios", GITHUB_WORKSPACE=str(repo.root))
    assert result.stdout.startswith("::error file=ios/Card.swift,")
