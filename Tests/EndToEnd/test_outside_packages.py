"""Sketches run the packages that are on the disk and read the repository's fixtures, and nothing else."""

import json
import os

import pytest

from support.repo import Repo
from support.sketches import card, everything_sent, texts_in

MANIFEST = 'let package = Package(name: "Kit", targets: [.target(name: "Kit")])'
KIT = """import SwiftUI
public struct Greeting: View {
  public init() {}
  public var body: some View {
    let unspoken = Server.count
    VStack { Text("From the kit"); Text(Server.unspokenTitle); if unspoken > 1 { Text("Many") } }
  }
}
"""
USER = card('VStack { Text("A"); Text("B"); Text("C"); Greeting() }', imports="import Kit")
OWN_MANIFEST = {"Package.swift": 'let package = Package(name: "App", targets: [.target(name: "App", path: ".")])'}
FIXTURE_READER = card(
    "Text(name)",
    """var name: String {
      guard let url = Bundle.main.url(forResource: "names", withExtension: "json") else { return "no file" }
      return try! JSONDecoder().decode([String].self, from: Data(contentsOf: url))[0]
    }""",
)


def checkout(folder):
    return {f"{folder}/Package.swift": MANIFEST, f"{folder}/Sources/Kit/Greeting.swift": KIT}


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    return Repo(tmp_path / "elsewhere").write(checkout("kit"))


@pytest.fixture
def draw(repo, storyshelf, tmp_path):
    def draw_card(*flags):
        result = storyshelf("render", repo, "--output", tmp_path / "out", "--format", "json", *flags)
        assert result.returncode == 0, result.stderr
        return json.loads((tmp_path / "out/card--plain.json").read_text())

    return draw_card


@pytest.mark.parametrize("folder", [".build/checkouts/kit", "Pods/Kit", "Carthage/Checkouts/kit"])
def test_a_checkout_is_run_though_git_ignores_it(repo, draw, folder):
    repo.write(USER | checkout(folder) | {".gitignore": ".build\nPods\nCarthage\n"})
    assert "From the kit" in texts_in(draw()["root"])


def test_a_folder_outside_is_read_only_with_the_flag(repo, draw, elsewhere):
    repo.write(USER | {".build/keep": ""})
    (repo.root / ".build/checkouts").symlink_to(elsewhere.root)
    assert "From the kit" not in texts_in(draw()["root"])
    assert "From the kit" in texts_in(draw("--packages", elsewhere)["root"])


def test_a_folder_that_is_not_there_is_an_error(repo, storyshelf, tmp_path):
    result = storyshelf("gaps", repo.write(USER), "--packages", tmp_path / "absent")
    assert result.returncode == 2
    assert "absent" in result.stderr
    assert "--packages" in result.stderr


def test_the_code_of_a_package_is_never_shown(repo, serve, elsewhere):
    server = serve(repo.write(USER), "--packages", elsewhere)
    sent = everything_sent(server, "card--plain")
    assert "From the kit" in sent
    assert "unspoken" not in sent
    assert "a condition in the package" in sent
    assert [component["id"] for component in server.catalog()["components"]] == ["card"]


@pytest.mark.parametrize(
    ("include", "components"),
    [
        (["!Vendor/**"], ["card"]),
        ([], ["card", "greeting"]),
        (["/Card.swift", "Vendor/Kit/Sources/**"], ["card", "greeting"]),
    ],
)
def test_a_submodule_is_run_whether_or_not_it_is_shown(repo, draw, serve, include, components):
    settings = {".gitmodules": '[submodule "Kit"]\r\n\tpath = Vendor/Kit\r\n'}
    repo.write(USER | checkout("Vendor/Kit") | settings | {"storyshelf.json": json.dumps({"include": include})})
    assert "From the kit" in texts_in(draw()["root"])
    assert [component["id"] for component in serve(repo).catalog()["components"]] == components


def test_a_missing_package_is_named_with_the_command_that_brings_it(repo, draw, serve):
    repo.write(USER | OWN_MANIFEST)
    assert draw()["missingPackages"] == [{"module": "Kit", "command": "swift package resolve"}]
    assert "swift package resolve" in serve(repo).get("sketches/card/plain/").text
    repo.write(checkout(".build/checkouts/kit"))
    assert draw()["missingPackages"] == []


def test_a_fixture_is_read_from_the_repository(repo, draw):
    repo.write(FIXTURE_READER | {"Fixtures/names.json": '["Ada"]'})
    assert texts_in(draw()["root"]) == ["Ada"]


@pytest.mark.parametrize("hiding", [{".gitignore": "names.json"}, {"storyshelf.json": '{"exclude": ["Fixtures"]}'}])
def test_an_ignored_or_excluded_fixture_is_not_there(repo, draw, hiding):
    repo.write(FIXTURE_READER | {"Fixtures/names.json": '["Ada"]'} | hiding)
    assert texts_in(draw()["root"]) == ["no file"]


def test_a_saved_fixture_reaches_the_sketch(repo, serve, eventually):
    server = serve(repo.write(FIXTURE_READER | {"Fixtures/names.json": '["Ada"]'}))
    address = "api/v1/stories/card--plain/sketch.json"
    assert texts_in(server.json(address)["root"]) == ["Ada"]
    repo.save("Fixtures/names.json", '["Grace"]')
    eventually(lambda: texts_in(server.json(address)["root"]) == ["Grace"])


def test_another_version_of_a_package_reaches_the_sketch(repo, serve, eventually):
    repo.write(USER | checkout(".build/checkouts/kit") | {".build/workspace-state.json": "1"})
    os.utime(repo.root / ".build/workspace-state.json", (0, 0))
    server = serve(repo)
    address = "api/v1/stories/card--plain/sketch.json"
    assert "From the kit" in texts_in(server.json(address)["root"])
    repo.save(".build/checkouts/kit/Sources/Kit/Greeting.swift", KIT.replace("the kit", "the new kit"))
    repo.save(".build/workspace-state.json", "2")
    eventually(lambda: "From the new kit" in texts_in(server.json(address)["root"]))


def test_a_submodule_that_is_not_checked_out_gets_its_own_command(repo, draw):
    repo.write(USER | OWN_MANIFEST | {".gitmodules": '[submodule "Kit"]\n\tpath = Vendor/Kit\n'})
    (repo.root / "Vendor/Kit").mkdir(parents=True)
    assert draw()["missingPackages"] == [{"module": "Kit", "command": "git submodule update --init"}]
