"""`storyshelf generate`: its files, what it leaves out, and what it leaves alone."""

import json
import resource
import subprocess

import pytest

from support.command import BINARY
from support.folders import contents
from support.repo import Repo
from support.stories import view

REGISTRY = "Sources/Kit/KitStoryRegistry.generated.swift"
TESTS = "Tests/KitTests/KitStoryTests.generated.swift"
CARD = "Sources/Kit/Card.swift"


@pytest.fixture
def kit(repo):
    return repo.write({CARD: view("Card", "Plain"), "Sources/Kit/Row.swift": view("Row", "Wide")})


@pytest.fixture
def generate(storyshelf, repo):
    return lambda *flags: storyshelf("generate", "--output", ".", *flags, cwd=repo)


def test_only_what_changed_is_written_and_check_tells_what_is_stale(kit, generate, catalog):
    before = catalog(kit)
    assert generate("--check").returncode == 1 and not (kit.root / REGISTRY).exists()
    assert generate().returncode == 0 and catalog(kit) == before
    assert (generate().stdout, generate("--check").returncode) == ("", 0)

    kit.write({REGISTRY: kit.read(REGISTRY).replace("\n", "\r\n"), CARD: "// A new line.\n" + kit.read(CARD)})
    assert generate("--check").returncode == 0
    kit.write({CARD: kit.read(CARD).replace("Card()", "Card().padding()")})
    stale = generate("--check")
    assert (stale.returncode, stale.stdout) == (1, f"outdated ./{REGISTRY}\n")
    assert generate().stdout == f"wrote ./{REGISTRY}\n"


def test_files_of_others_are_never_replaced_or_removed(kit, generate, png):
    kit.write({TESTS: "// Mine."})
    refused = generate()
    assert refused.returncode == 2 and f"{TESTS} is there and was not generated; move it" in refused.stderr
    assert not (kit.root / REGISTRY).exists()

    kit.remove(TESTS)
    generate()
    image = "Tests/KitTests/__Snapshots__/KitStoryTests.generated/test_Card_Plain.dark.png"
    kit.write({TESTS: "// Mine now.", image: png(), CARD: "", "Sources/Kit/Row.swift": ""})
    assert f"removed ./{REGISTRY}" in generate().stdout
    assert kit.read(TESTS) == "// Mine now." and (kit.root / image).exists() and not (kit.root / REGISTRY).exists()


@pytest.mark.parametrize("folder", ["../empty", "../other", "Sources/Kit", "Tests"])
def test_a_wrong_folder_removes_nothing(kit, generate, tmp_path, folder):
    generate()
    Repo(tmp_path).write({"empty/notes.md": "", "other/Sources/Shop/Bag.swift": view("Bag", "Full")})
    before = contents(kit.root)
    result = generate(folder)
    assert result.returncode == 2 and "has none of the modules" in result.stderr and "--force" in result.stderr
    assert contents(kit.root) == before
    assert f"removed ./{REGISTRY}" in generate(folder, "--force").stdout


def test_a_subfolder_removes_nothing_from_an_output_elsewhere(kit, storyshelf, tmp_path):
    storyshelf("generate", kit, "--output", tmp_path / "out")
    before = contents(tmp_path / "out")
    for folder in ("Sources", "Sources/Kit"):
        assert storyshelf("generate", kit.root / folder, "--output", tmp_path / "out").returncode == 2
    assert contents(tmp_path / "out") == before


def test_a_sparse_checkout_removes_no_story(kit, generate):
    kit.write({"Sources/Shop/Bag.swift": view("Bag", "Full")})
    generate()
    kit.commit()
    kit.git("sparse-checkout", "set", "Sources/Kit", "Tests", "StoryCatalog")
    result = generate()
    assert result.returncode == 2 and "the sparse checkout leaves out Sources/Shop" in result.stderr
    assert kit.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("path", "text", "place"),
    [
        (CARD, view("Card", "Plain") + 'let half = "', f"{CARD}:3: "),
        (CARD, "/* " + view("Card", "Plain"), f"{CARD}:1: "),
        ("Package.swift", 'let package = Package(targets: [.target(name: "Ki', "Package.swift:1: "),
    ],
)
def test_a_syntax_error_removes_no_story(kit, generate, path, text, place):
    kit.write({"Package.swift": 'let package = Package(targets: [.target(name: "Core", path: "Sources/Kit")])'})
    generate()
    before = contents(kit.write({path: text}).root)
    result = generate()
    assert result.returncode == 2 and place in result.stderr and "nothing was changed" in result.stderr
    assert contents(kit.root) == before


def test_a_syntax_error_that_costs_no_story_stops_nothing(kit, generate):
    generate()
    kit.write({"Sources/Kit/Draft.swift": "struct Draft {", CARD: view("Card", "Plain", "New")})
    assert generate().returncode == 0 and "card--new" in kit.read(REGISTRY)


def test_a_write_that_fails_leaves_the_old_files_whole(kit, generate):
    generate()
    kit.remove("Sources/Kit/Row.swift")
    kit.write({"Sources/Shop/Row.swift": view("Row", *(f"Story {number}" for number in range(200))), CARD: ""})
    before = contents(kit.root)
    result = subprocess.run(
        [BINARY, "generate", kit, "--output", kit],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (16384, 16384)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.returncode, result.stdout) == (2, "") and "cannot write" in result.stderr
    assert contents(kit.root) == before


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        (
            "private struct Inner: View {}\n#Preview { Inner() }",
            "needs `Inner`, which no other file can reach; remove `private` on line 3",
        ),
        (
            "private extension Card {\n static let sample = Card() }\n#Preview { Card.sample }",
            "remove `private` on line 3",
        ),
        (
            "extension Card {\n fileprivate init(size: Int) {} }\n#Preview { Card(size: 1) }",
            "remove `fileprivate` on line 4",
        ),
        (
            "struct Chip: View {\n fileprivate let size: Int }\n#Preview { Chip(size: 1) }",
            "remove `fileprivate` on line 4",
        ),
        ("private let wide = 9.0\n#Preview(traits: .fixedLayout(width: wide, height: 1)) { Card() }", "needs `wide`"),
        ("private let on = true\n#Preview { Card(isOn: ok ? on : false) }", "needs `on`"),
        (
            "private struct Card_Previews: PreviewProvider { static var previews: some View { Card() } }",
            "needs `Card_Previews`",
        ),
        ("enum Stories { private static func story_A() -> UIView { UIView() } }", "needs `story_A`"),
        ("enum Stories { static func story_A() throws -> UIView { UIView() } }", "no throws, async or generics"),
        ("struct Stories<T> { static func story_A() -> UIView { UIView() } }", "generic or a protocol"),
        ("extension Card { fileprivate init(size: Int) {} }\n#Preview { Box(.init(size: 1)) }", "an initialiser"),
        ("private let item = 1\n#Preview { let item = item\n Card(item) }", "needs `item`"),
        ("#Preview(as: .systemSmall) { Card() } timeline: { Entry() }", "shows a widget"),
        ("#Preview(traits: .modifier(Sample())) { Card() }", "depends on `.modifier(Sample())`"),
        ("@available(iOS, unavailable)\n#Preview { Card() }", "unavailable on iOS"),
        ('#Preview { Card() }\nlet broken = "', "syntax error on line 4"),
    ],
)
def test_a_story_that_no_other_file_can_make_is_left_out_with_advice(kit, generate, code, advice):
    kit.write({CARD: f"import SwiftUI\nstruct Card: View {{}}\n{code}\n"})
    result = generate()
    [warning, summary] = result.stderr.splitlines()
    assert warning.startswith(CARD) and advice in warning and warning.endswith("[story-left-out]")
    assert summary.startswith("1 story in 3 files, and 1 left out") and result.returncode == 0


@pytest.mark.parametrize(
    "code",
    [
        "struct Chip: View { private var title = 1; private let padding = 2 }\n#Preview { Card(title: 1).padding() }",
        "private extension Card { var title: Int { 1 } }\n#Preview { Card().font(.title) }",
        "private let sample = 1\n#Preview { let sample = 2\n return Card(size: sample) }",
        "extension Card { fileprivate init(size: Int) {} }\n#Preview { Card(title: 1) }",
        "private struct B: View {}\nstruct Card_Previews: PreviewProvider { static var previews: some View { B() } }",
    ],
)
def test_a_name_that_only_looks_private_leaves_nothing_out(kit, generate, code):
    kit.write({CARD: f"import SwiftUI\nstruct Card: View {{}}\n{code}\n"})
    assert generate().stderr == "2 stories in 3 files\n"


def test_conditions_availability_and_imports_follow_a_story(kit, generate):
    source = """import SwiftUI
@_exported import Charts
#if canImport(Maps) || BETA
import struct Maps.Pin
@available(iOS 16.4, macOS 13, *) enum Outer {
  @available(iOS, introduced: 17) @available(tvOS, unavailable)
  struct Card_Previews: PreviewProvider { static var previews: some View { Card() } }
}
#elseif !LITE
#Preview { Card() }
#endif
"""
    kit.write({CARD: source})
    generate()
    registry = kit.read(REGISTRY)
    assert "\nimport Charts\n#if canImport(Maps) || BETA\nimport struct Maps.Pin\n#endif" in registry
    assert "#if (canImport(Maps) || BETA) && !os(tvOS)\n    if #available(iOS 17, macOS 13, *) {" in registry
    assert "#if !(canImport(Maps) || BETA) && !LITE\n" in registry


def test_a_theme_replaces_a_template_and_a_broken_one_stops_the_run(kit, generate):
    template = "Theme/Templates/generate/tests.mustache"
    kit.write({"storyshelf.json": '{"theme": "Theme"}', template: "{{#stories}}\nlet _ = {{title}}\n{{/stories}}"})
    kit.write({"Theme/Templates/generate/catalog.mustache": ""})
    assert generate().stderr == "2 stories in 2 files\n"
    assert kit.read(TESTS).endswith('\nlet _ = "Card: Plain"\nlet _ = "Row: Wide"\n')
    kit.write({template: "{{#stories}}"})
    result = generate()
    assert result.returncode == 2 and f"{template}:1: " in result.stderr


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (
            {"variants": ["dark", "drak"]},
            'settings joined by dashes, as in "dark", "rtl", "ax3" and "de-xxxl", not "drak"',
        ),
        ({"variants": ["dark-light"]}, 'not "dark-light"'),
        ({"condition": "DEBUG &&"}, "must be what follows #if"),
        ({"library": "Prefire"}, 'must be one of "swift-snapshot-testing", "iOSSnapshotTestCase", "none"'),
        ({"condition": "A\nlet b = 1"}, "must be what follows #if"),
    ],
)
def test_wrong_settings_are_refused(kit, generate, settings, message):
    kit.write({"storyshelf.json": json.dumps({"generate": settings})})
    result = generate()
    assert result.returncode == 2 and "storyshelf.json:1: " in result.stderr and message in result.stderr


def test_an_image_of_a_deleted_story_is_not_given_to_its_namesake_in_another_module(kit, catalog, png):
    folder = "Tests/__Snapshots__/{}StoryTests.generated/test_Card_Plain.dark.png"
    kit.write({folder.format("Kit"): png(), folder.format("Shop"): png()})
    assert [problem["file"] for problem in catalog(kit)["diagnostics"]] == [folder.format("Shop")]


def test_on_change_is_told_the_generated_tests_once_they_exist(kit, generate, serve, eventually, tmp_path):
    runs = tmp_path / "runs"
    runs.touch()
    serve(kit, "--on-change", f'echo "[$STORYSHELF_TESTS]" >>{runs}')
    kit.save(CARD, view("Card", "Plain") + "// One.")
    eventually(runs.read_text, "[]\n")
    generate()
    kit.save(CARD, view("Card", "Plain") + "// Two.")
    eventually(runs.read_text, "[]\n[KitStoryTests/test_Card_Plain]\n")


def test_an_xcode_target_is_imported_under_its_product_name(repo, generate):
    project = """{ objects = {
      P = { isa = PBXProject; mainGroup = G; };
      G = { isa = PBXGroup; children = (S); };
      S = { isa = PBXFileSystemSynchronizedRootGroup; path = App; };
      T = { isa = PBXNativeTarget; name = App; buildConfigurationList = L; fileSystemSynchronizedGroups = (S); };
      L = { isa = XCConfigurationList; buildConfigurations = (C); };
      C = { isa = XCBuildConfiguration; buildSettings = { A = (B, C); PRODUCT_NAME = "Ice Box"; }; name = Debug; };
    }; }"""
    repo.write(
        {
            "A.xcodeproj/project.pbxproj": project,
            "App/Card.swift": view("Card", "Plain"),
            "Old/Row.swift": view("Row", "Wide"),
        }
    )
    assert "Old/Row.swift:" in generate().stderr
    assert "\nimport Ice_Box\n" in repo.read("Ice_BoxTests/Ice_BoxStoryTests.generated.swift")
    repo.write({"A.xcodeproj/project.pbxproj": project.replace("A = (B, C)", "SDKROOT = watchos")})
    assert "other platforms: 1" in generate().stderr


def test_tests_go_where_the_manifest_has_them_and_a_missing_target_is_named(kit, generate):
    targets = (
        '.target(name: "Kit"), .target(name: "Shop"), .testTarget(name: "All", dependencies: ["Kit"], path: "Checks")'
    )
    kit.write(
        {"Package.swift": f"let package = Package(targets: [{targets}])", "Sources/Shop/Bag.swift": view("Bag", "A")}
    )
    result = generate()
    assert "wrote ./Checks/KitStoryTests.generated.swift" in result.stdout
    assert result.stderr.splitlines()[:-1] == [
        "Shop has no test target; add a .testTarget for Tests/ShopTests to its Package.swift"
    ]
