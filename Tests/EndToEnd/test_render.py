"""`storyshelf render` draws stories to files, by themselves or as their snapshots were recorded."""

import json

import pytest
from PIL import Image

from support.images import LFS_POINTER
from support.sketches import texts_in
from support.systems import installed_font

SNAPSHOTS = "Tests/__Snapshots__/PreviewTests.generated"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PURE_RED = "Color(red: 1, green: 0, blue: 0)"


def card(body, traits="", members=""):
    view = f"import SwiftUI\nstruct Card: View {{\n{members}\nvar body: some View {{\n{body}\n}}\n}}"
    return {"Card.swift": f'{view}\n#Preview("Plain"{traits}) {{ Card() }}\n'}


def views(node):
    yield node
    for child in node["children"]:
        yield from views(child)


def texts(sketch):
    return texts_in(sketch["root"])


def colour_at(file, x, y):
    with Image.open(file) as picture:
        return picture.convert("RGB").getpixel((x, y))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def render(repo, storyshelf, out):
    return lambda *flags: storyshelf("render", repo, "--output", out, *flags)


@pytest.fixture
def tree(render, out):
    """`tree(*flags)` gives the JSON of one story."""

    def draw(*flags, story="card--plain"):
        result = render("--story", story, "--format", "json", *flags)
        assert result.returncode == 0, result.stderr
        return json.loads((out / f"{story}.json").read_text())

    return draw


def test_every_story_becomes_a_png_named_by_its_id(repo, render, out):
    repo.write(card(PURE_RED) | {"Badge.swift": card('Text("New")')["Card.swift"].replace("Card", "Badge")})
    result = render()
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines() == [f"{out}/badge--plain.png", f"{out}/card--plain.png"]
    with Image.open(out / "card--plain.png") as picture:
        assert picture.size == (1170, 2532)
    assert colour_at(out / "card--plain.png", 585, 1266) == RED


def test_the_same_source_gives_the_same_svg(repo, render, out):
    repo.write(card('Text("Hello")'))
    render("--format", "svg")
    first = (out / "card--plain.svg").read_text()
    render("--format", "svg")
    assert first.startswith("<svg")
    assert (out / "card--plain.svg").read_text() == first


def test_the_tree_gives_each_view_its_frame_and_its_line(repo, tree):
    repo.write(card('Text("Hello")', traits=", traits: .fixedLayout(width: 300, height: 200)"))
    sketch = tree()
    assert (sketch["story"], sketch["width"], sketch["height"], sketch["notes"]) == ("card--plain", 300, 200, [])
    [text] = [view for view in views(sketch["root"]) if view["type"] == "Text"]
    assert (text["text"], text["marked"], text["file"], text["line"]) == ("Hello", False, "Card.swift", 5)
    x, y, width, height = text["frame"]
    assert (x + width / 2, y + height / 2) == pytest.approx((150, 100), abs=0.5)


@pytest.mark.parametrize(
    ("trait", "size"), [(".sizeThatFitsLayout", (80, 30)), (".landscapeLeft", (844, 390))], ids=["fitting", "landscape"]
)
def test_a_previews_traits_decide_its_size(repo, tree, trait, size):
    repo.write(card("Color.red.frame(width: 80, height: 30)", traits=f", traits: {trait}"))
    sketch = tree()
    assert (sketch["width"], sketch["height"]) == size


VERSIONS = """
func plain() -> some View {
  if #available(iOS 26.0, macOS 15, *) { return Text("new") } else { return Text("old").padding() }
}
"""
OLD_LOOK = {
    "App/Info.plist": "<plist><dict><key>UIDesignRequiresCompatibility</key><true/></dict></plist>",
    "App.xcodeproj/project.pbxproj": "{objects = {A = {buildSettings = {INFOPLIST_FILE = App/Info.plist;};};};}",
}


@pytest.mark.parametrize(
    ("files", "shown"), [({}, "new"), ({"storyshelf.json": '{"systemVersion": 18}'}, "old"), (OLD_LOOK, "new")]
)
def test_availability_follows_the_system_that_is_drawn(repo, tree, files, shown):
    body = 'VStack { plain(); if #unavailable(iOS 27) { Text("now") }; if #available(iOS 17, *) { Text("17") } }'
    repo.write(card(body) | {"Versions.swift": VERSIONS} | files)
    sketch = tree()
    assert (texts(sketch), sketch["notes"]) == ([shown, "now", "17"], [])


@pytest.mark.parametrize(
    ("written", "value"), [("App.Item", "Item()"), ("[Item]", "[Item()]"), ("Int?", "Optional(1)")]
)
def test_an_extension_under_an_alias_is_found_though_no_code_names_the_alias(repo, tree, written, value):
    files = {
        "Item.swift": "struct Item {}",
        "Alias.swift": f"typealias Thing = {written}",
        "Label.swift": 'extension Thing { var label: String { "found" } }',
        "Card.swift": card(f"Text({value}.label)")["Card.swift"],
    }
    repo.write({f"Sources/App/{name}": text for name, text in files.items()})
    assert texts(tree()) == ["found"]


def test_an_app_finds_and_registers_its_own_fonts(repo, tree):
    members = """var state: String {
      guard let url = Bundle.main.url(forResource: "Sans", withExtension: "ttf") else { return "no file" }
      var error: Unmanaged<CFError>?
      let isRegistered = CTFontManagerRegisterFontsForURL(url as CFURL, .process, &error)
      let names = UIFont.fontNames(forFamilyName: "DejaVu Sans")
      return "\\(isRegistered) \\(UIFont.familyNames.contains("DejaVu Sans")) \\(names)"
    }"""
    font = installed_font("DejaVuSans.ttf")
    repo.write(card("Text(state)", members=members) | {"Sans.ttf": font.read_bytes()})
    sketch = tree()
    assert (texts(sketch), sketch["notes"]) == (['true true ["DejaVuSans"]'], [])


SAMPLE_DATA = """
@Model final class Trip { var name = "Rome"; init() {} }
struct Trips: View { @Query var trips: [Trip]; var body: some View { ForEach(trips) { Text($0.name) } } }
struct SampleData: PreviewModifier {
  static func makeSharedContext() async throws -> ModelContainer {
    let container = try ModelContainer(for: Trip.self)
    container.mainContext.insert(Trip())
    return container
  }
  func body(content: Content, context: ModelContainer) -> some View { content.modelContainer(context) }
}
struct Titled: PreviewModifier {
  func body(content: Content, context: Void) -> some View { VStack { Text("Title"); content } }
}
extension PreviewTrait where T == Preview.ViewTraits { static var sampleData: Self { .modifier(SampleData()) } }
"""


@pytest.mark.parametrize(
    ("traits", "shown", "note_count"),
    [
        (".sampleData", ["Rome"], 0),
        (".sizeThatFitsLayout, .modifier(SampleData()), .modifier(Titled())", ["Title", "Rome"], 0),
        (".modifier(Titled()), .fromElsewhere", ["Title"], 1),
    ],
)
def test_a_previews_traits_give_it_data_and_surroundings(repo, tree, traits, shown, note_count):
    repo.write(card("Trips()", traits=f", traits: {traits}") | {"Trips.swift": SAMPLE_DATA})
    sketch = tree()
    assert (texts(sketch), len(sketch["notes"])) == (shown, note_count)


def test_a_previewable_property_finds_what_a_trait_provides(repo, tree):
    preview = """#Preview("Plain", traits: .sampleData) {
      @Previewable @Query var trips: [Trip]
      Card(name: trips[0].name)
    }"""
    view = "import SwiftUI\nstruct Card: View { let name: String; var body: some View { Text(name) } }"
    repo.write({"Card.swift": f"{view}\n{preview}", "Trips.swift": SAMPLE_DATA})
    assert texts(tree()) == ["Rome"]


def test_one_story_of_a_provider_is_drawn_without_the_others(repo, tree):
    source = """
    struct Card: View { let title: String; var body: some View { Text(title) } }
    struct Card_Previews: PreviewProvider {
      static let second = "Two"
      static var previews: some View {
        Group {
          Card(title: "One").previewDisplayName("First")
          Card(title: second).previewDisplayName("Second")
        }
      }
    }
    """
    repo.write({"Card.swift": source})
    assert texts(tree(story="card--second")) == ["Two"]


def test_texts_come_from_the_table_of_the_chosen_language(repo, tree):
    tables = {"en.lproj/Localizable.strings": '"hi" = "Hello";', "de.lproj/Localizable.strings": '"hi" = "Hallo";'}
    repo.write(card('Text("hi")') | tables)
    assert texts(tree()) == ["Hello"]
    assert texts(tree("--locale", "de")) == ["Hallo"]


@pytest.mark.parametrize("image", ['Image("Nav/back")', "Image(.Nav.back)"])
def test_an_image_is_the_one_for_the_screens_scale_and_appearance(repo, render, png, out, image):
    dark = [{"appearance": "luminosity", "value": "dark"}]
    entries = [
        {"idiom": "universal", "scale": "2x", "filename": "2.png"},
        {"idiom": "universal", "scale": "3x", "filename": "3.png"},
        {"idiom": "universal", "scale": "3x", "filename": "dark.png", "appearances": dark},
    ]
    folder = "Assets.xcassets/Nav"
    repo.write(card(image, traits=", traits: .sizeThatFitsLayout"))
    repo.write(
        {
            f"{folder}/Contents.json": json.dumps({"properties": {"provides-namespace": True}}),
            f"{folder}/back.imageset/Contents.json": json.dumps({"images": entries}),
            f"{folder}/back.imageset/2.png": png(20, 20, RED),
            f"{folder}/back.imageset/3.png": png(30, 30, GREEN),
            f"{folder}/back.imageset/dark.png": png(30, 30, BLUE),
        }
    )
    for appearance, colour in (("light", GREEN), ("dark", BLUE)):
        assert render("--appearance", appearance).returncode == 0
        assert colour_at(out / "card--plain.png", 15, 15) == colour


def package(version):
    return {"Package.swift": f'// swift-tools-version: {version}\nlet p = Package(targets: [.target(name: "Kit")])'}


def project(xcode, compatibility):
    objects = f"""
      P = {{ isa = PBXProject; attributes = {{ LastUpgradeCheck = {xcode}; }}; mainGroup = G; }};
      G = {{ isa = PBXGroup; children = (F); }};
      F = {{ isa = PBXFileSystemSynchronizedRootGroup; path = App; }};
      T = {{ isa = PBXNativeTarget; name = App; productType = "com.apple.product-type.application";
        fileSystemSynchronizedGroups = (F); buildConfigurationList = L; }};
      L = {{ isa = XCConfigurationList; buildConfigurations = (C); }};
      C = {{ isa = XCBuildConfiguration; buildSettings = {{ INFOPLIST_FILE = App/Info.plist; }}; }};
    """
    return {
        "App.xcodeproj/project.pbxproj": f"{{ objects = {{ {objects} }}; rootObject = P; }}",
        "App/Info.plist": f"<dict><key>UIDesignRequiresCompatibility</key>\n<{compatibility}/></dict>",
    }


@pytest.mark.parametrize(
    ("files", "version"),
    [
        ({}, 26),
        (package("5.9"), 18),
        (package("6.2"), 26),
        (project(1630, "false"), 18),
        (project(2600, "false") | package("5.9"), 26),
        (project(2600, "true"), 18),
        (package("5.9") | {".prefire.yml": "test_configuration:\n  - required_os: 26\n"}, 26),
        (package("6.2") | {"storyshelf.json": '{"systemVersion": 18}'}, 18),
    ],
)
def test_the_repositorys_files_decide_the_look_of_the_system(repo, render, out, files, version):
    repo.write(card("Color.blue") | files)
    render()
    assert colour_at(out / "card--plain.png", 585, 1266) == {18: (0, 122, 255), 26: (0, 136, 255)}[version]


def test_a_story_that_cannot_be_drawn_loses_its_file_and_the_rest_are_still_drawn(repo, render, out):
    repo.write(card('Text("Hello")') | {"Badge.swift": card('Text("New")')["Card.swift"].replace("Card", "Badge")})
    render()
    repo.write(card('Text(["Hello"][1])'))
    result = render()
    assert result.returncode == 1
    assert "card--plain: not drawn: " in result.stderr
    assert "out of range" in result.stderr
    assert [file.name for file in out.iterdir()] == ["badge--plain.png"]


def test_the_reason_for_a_crash_holds_no_value(repo, render):
    repo.write(card(r'let _ = precondition(key.isEmpty, "Bad \(key)"); Text("Hello")', members='let key = "hunter2"'))
    result = render()
    assert result.returncode == 1
    assert "hunter2" not in result.stderr


def test_a_view_that_holds_itself_ends(repo, render):
    repo.write(card('VStack { Text("Again"); Card(); Card() }'))
    assert render("--format", "json").returncode in (0, 1)


def test_like_gives_a_picture_of_the_snapshots_size_and_none_of_its_pixels(repo, render, png, out):
    path = f"{SNAPSHOTS}/Plain.1@2x.png"
    repo.write(card(PURE_RED) | {path: png(301, 77, GREEN)})
    result = render("--like", path)
    assert result.returncode == 0, result.stderr
    with Image.open(out / path) as picture:
        assert picture.size == (301, 77)
    assert colour_at(out / path, 150, 0) == RED


@pytest.mark.parametrize(
    ("files", "top"),
    [({}, (255, 255, 255)), ({".prefire.yml": "test_configuration:\n  - snapshot_devices:\n    - iPhone 14\n"}, RED)],
    ids=["kept", "dropped"],
)
def test_a_snapshot_of_a_screen_has_its_safe_area_unless_its_library_drops_it(repo, render, png, out, files, top):
    path = f"{SNAPSHOTS}/Plain.1@2x.png"
    repo.write(card(PURE_RED) | files | {path: png(780, 1688, "#FFFFFF")})
    render("--like", path)
    assert colour_at(out / path, 390, 2 * 47 - 1) == top
    assert colour_at(out / path, 390, 2 * 47) == RED


@pytest.mark.parametrize(
    ("name", "recorded", "expected"),
    [("Plain.1", "#000000", "dark"), ("Plain.1", "#0000C0", "light"), ("Plain.dark", "#FFFFFF", "dark")],
)
def test_the_appearance_comes_from_the_name_or_else_the_pixels(repo, render, png, out, name, recorded, expected):
    path = f"{SNAPSHOTS}/{name}.png"
    members = r"@Environment(\.colorScheme) var scheme"
    repo.write(card('Text(scheme == .dark ? "dark" : "light")', members=members) | {path: png(300, 90, recorded)})
    render("--like", path, "--format", "json")
    assert texts(json.loads((out / f"{path}.json").read_text())) == [expected]


def test_a_snapshot_that_is_not_fetched_is_not_drawn(repo, render, out):
    pointer = f"{SNAPSHOTS}/Plain.1.png"
    repo.write(card(PURE_RED) | {pointer: LFS_POINTER})
    result = render("--like", pointer)
    assert result.returncode == 1
    assert f"{pointer}: not drawn: it is a Git LFS pointer; run git lfs pull" in result.stderr
    assert list(out.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (("--story", "card--plian"), 'did you mean "card--plain"?'),
        (("--like", "../Plain.png"), "give a snapshot's path from that folder"),
        (("--like", "Missing.png"), "give a snapshot's path from that folder"),
        (("--format", "gif"), "one of png, svg, json"),
        (("--width", "5"), "from 200 to 1400"),
    ],
)
def test_wrong_usage_names_the_way_out_and_writes_nothing(repo, render, out, flags, advice):
    repo.write(card(PURE_RED))
    result = render(*flags)
    assert result.returncode == 2
    assert advice in result.stderr
    assert not out.exists()


def test_a_drawing_never_replaces_its_snapshot(repo, storyshelf, png):
    path = f"{SNAPSHOTS}/Plain.1.png"
    repo.write(card(PURE_RED) | {path: png()})
    result = storyshelf("render", "--output", ".", "--like", path, cwd=repo)
    assert result.returncode == 2
    assert "would replace the snapshot" in result.stderr
    assert (repo.root / path).read_bytes() == png()


def test_no_link_in_the_output_folder_is_followed(repo, render, png, out, tmp_path):
    path = f"{SNAPSHOTS}/Plain.1.png"
    repo.write(card(PURE_RED) | {path: png()})
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    out.mkdir()
    (out / "Tests").symlink_to(elsewhere)
    (out / "card--plain.png").symlink_to(elsewhere / "picture.png")
    assert render().returncode == 0
    assert render("--like", path).returncode == 2
    assert list(elsewhere.iterdir()) == []
