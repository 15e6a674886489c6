"""The stories that `diff` and the Changes page draw, before and after."""

import os
import random
import re
import shutil

import pytest

from support.command import diff
from support.random_apps import App, colour_set
from support.repo import Repo

BRAND = "Kit/Assets.xcassets/Brand.colorset/Contents.json"
ENGLISH = "Kit/en.lproj/Localizable.strings"
GERMAN = "Kit/de.lproj/Localizable.strings"


def component(name, body):
    return f'struct {name}: View {{\n  var body: some View {{ {body} }}\n}}\n#Preview("Plain") {{ {name}() }}\n'


@pytest.fixture
def kit(repo):
    repo.write(
        {
            "Kit/Tokens.swift": "enum Spacing {\n  static let small: CGFloat = 8\n  static let large: CGFloat = 24\n}\n"
            'extension Color { static let brand = Color("Brand") }\n',
            BRAND: colour_set(0.2, 0.6),
            ENGLISH: '"pay" = "Pay";\n"title" = "Cart";\n',
            GERMAN: '"pay" = "Zahlen";\n"title" = "Korb";\n',
            "Kit/Pill.swift": component("Pill", 'Text("pay").padding(Spacing.small).background(.gray)'),
            "Kit/Badge.swift": component("Badge", 'Text("New").foregroundStyle(Color.brand)'),
            "Kit/Heading.swift": component("Heading", 'Text("title").padding(Spacing.large)'),
            "Kit/Cart.swift": component("Cart", "VStack { Heading(); Pill() }"),
            "Kit/Home.swift": component("Home", 'Text("Home").sheet(isPresented: .constant(false)) { Cart() }'),
        }
    )
    repo.commit()
    return repo


def replace(repo, path, old, new):
    assert old in repo.read(path)
    repo.save(path, repo.read(path).replace(old, new))


def listed(changes):
    return {each["story"]: each for each in changes["sketches"]}


def test_a_padding_a_colour_set_and_a_string_each_reach_exactly_their_stories(kit):
    replace(kit, "Kit/Tokens.swift", "= 8", "= 12")
    padding = diff(kit)
    assert list(listed(padding)) == ["cart--plain", "pill--plain"]
    assert listed(padding)["pill--plain"]["causes"] == [
        {"kind": "code", "name": "Spacing.small", "file": "Kit/Tokens.swift"}
    ]
    assert re.fullmatch(
        r"The padding around “Pay” goes from \S+ × 36.3 to \S+ × 44.3 pt", listed(padding)["pill--plain"]["edits"][0]
    )
    kit.commit()

    kit.write({BRAND: colour_set(1, 0.6)})
    colour = diff(kit)
    assert {id: each["edits"] for id, each in listed(colour).items()} == {
        "badge--plain": ["“New” changes colour from #333366 to #FF3366"]
    }
    kit.commit()

    replace(kit, ENGLISH, "Cart", "Bag")
    string = diff(kit)
    assert list(listed(string)) == ["cart--plain", "heading--plain"]
    assert listed(string)["cart--plain"]["edits"][0] == "“Cart” now reads “Bag”"
    for changes in (padding, colour, string):
        assert (changes["changes"], changes["unchangedStories"], changes["affected"]) == ([], [], [])


def test_a_change_that_shows_only_when_dark_or_translated_is_drawn_so(kit):
    kit.write({BRAND: colour_set(0.2, 1)})
    replace(kit, GERMAN, "Zahlen", "Bezahlen")
    found = {id: (each["appearance"], each["language"]) for id, each in listed(diff(kit)).items()}
    assert found == {"badge--plain": ("dark", None), "cart--plain": ("light", "de"), "pill--plain": ("light", "de")}


def test_a_user_that_does_not_show_an_edited_component_is_not_affected(kit):
    replace(kit, "Kit/Pill.swift", ".gray", ".orange")
    assert [each["name"] for each in diff(kit)["affected"]] == ["Cart"]
    undrawn = diff(kit, "--no-sketches")
    assert ([each["name"] for each in undrawn["affected"]], undrawn["sketches"]) == (["Cart", "Home"], [])


def test_an_edit_that_changes_no_picture_is_told_apart(kit, storyshelf):
    replace(kit, "Kit/Tokens.swift", "= 24", "= 12 * 2")
    changes = diff(kit)
    assert changes["sketches"] == []
    assert [each["story"] for each in changes["unchangedStories"]] == ["cart--plain", "heading--plain"]
    assert storyshelf("diff", kit).returncode == 0


def test_a_view_that_paints_nothing_is_no_change(kit):
    replace(kit, "Kit/Pill.swift", "(.gray)", "(.gray).background(Color.clear.clipped())")
    assert diff(kit)["sketches"] == []


def test_each_of_many_stories_has_its_own_causes_though_they_share_checked_code(repo):
    parts = 'enum Parts {\n  static func a() -> String { "a" }\n  static func b() -> String { "b" }\n}\n'
    bodies = ["Text(Parts.a())", 'Text("none")', "Text(Parts.b())", "Text(Parts.a() + Parts.b())"]
    repo.write({f"V{number:02}.swift": component(f"V{number:02}", bodies[number % 4]) for number in range(120)})
    repo.write({"Parts.swift": parts, "A.xcassets/Unused.colorset/Contents.json": colour_set(0.1)}).commit()
    repo.save("Parts.swift", parts.replace('"a"', '"A"').replace('"b"', '"" + "b"'))
    # An edited asset has every story drawn.
    repo.save("A.xcassets/Unused.colorset/Contents.json", colour_set(0.9))
    changes = diff(repo)
    causes = {
        each["story"]: [cause["name"] for cause in each["causes"]]
        for each in changes["sketches"] + changes["unchangedStories"]
    }
    expected = [["Parts.a"], None, ["Parts.b"], ["Parts.a", "Parts.b"]]
    assert [causes.get(f"v{number:02}--plain") for number in range(120)] == expected * 30


def test_a_view_is_followed_through_its_factory_and_through_a_selection_made_by_code(repo):
    source = """struct Tag: View {
      static func make() -> Self { .init() }
      var body: some View { Text("old") }
    }
    final class Picker: NSObject, UITableViewDelegate {
      var shown: AnyView?
      func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { shown = AnyView(Tag.make()) }
    }"""
    story = """#Preview("Picked") {
      let picker = Picker()
      picker.tableView(UITableView(), didSelectRowAt: IndexPath(row: 0, section: 0))
      return picker.shown!
    }"""
    repo.write({"Tag.swift": source, "Story.swift": story}).commit()
    replace(repo, "Tag.swift", "old", "new")
    assert [each["edits"][0] for each in diff(repo)["sketches"]] == ["“old” now reads “new”"]


CONTROLLER = """struct Shown: UIViewControllerRepresentable {
  func makeUIViewController(context: Context) -> UIViewController { RootController() }
  func updateUIViewController(_ controller: UIViewController, context: Context) {}
}
final class DetailController: UIViewController {
  override func viewDidLoad() { view.backgroundColor = UIColor(white: 0.VALUE, alpha: 1) }
}
"""
EMBEDDING = "addChild(child); child.view.frame = view.bounds; view.addSubview(child.view)"
# Each is a story's code, and code that it comes to by a way which a search by name could miss.
HIDDEN_WAYS = {
    "interpolation": (
        'Text("x \\(price: 3)")',
        "extension LocalizedStringKey.StringInterpolation {\n"
        '  mutating func appendInterpolation(price: Int) { appendLiteral("VALUE") } }',
    ),
    "literal": (
        'Text("x").foregroundColor("grey")',
        "extension Color: ExpressibleByStringLiteral { init(stringLiteral: String) { self.init(white: 0.VALUE) } }",
    ),
    "view from a literal": (
        'wrap("x")',
        'struct Tag: View { var body: some View { Text("VALUE") } }\nfunc wrap(_ tag: Tag) -> some View { tag }\n'
        "extension Tag: ExpressibleByStringLiteral { init(stringLiteral: String) {} }",
    ),
    "extended alias": (
        "Color(uiColor: UIColor(3))",
        "typealias Native = UIColor\n"
        "extension Native { convenience init(_ level: Int) { self.init(white: 0.VALUE, alpha: 1) } }",
    ),
    "moved alias": (
        "Text(Kind1().name)",
        'protocol Named {}\nextension Named { var name: String { "plain" } }\nstruct Kind1: Named {}\n'
        'struct Kind9: Named {}\ntypealias Chosen = KindVALUE\nextension Chosen { var name: String { "chosen" } }',
    ),
    "protocol's factory": (
        "Text(title(for: .mock))",
        "protocol Mock { init() }\nextension Mock { static var mock: Self { .init() } }\n"
        'final class Order: Mock { let name = "VALUE" }\nfunc title(for order: Order) -> String { order.name }',
    ),
    "only dark": (
        "Sky()",
        'struct Night: View { var body: some View { Text("VALUE") } }\n'
        "struct Sky: View { @Environment(\\.colorScheme) var scheme\n"
        '  var body: some View { if scheme == .dark { Night() } else { Text("day") } } }',
    ),
    **{
        f"sheet opened by {name}": (
            "Host()",
            'struct Tag: View { var body: some View { Text("VALUE") } }\n'
            "final class Model: ObservableObject { @Published var isOpen = false\n  func open() { isOpen.toggle() } }\n"
            "struct Opener: View { @Binding var flag: Bool\n"
            '  var body: some View { Text("x").onAppear { flag = true } } }\n'
            f"struct Host: View {{\n  @StateObject var model = Model()\n  {state}\n"
            f"  var body: some View {{ {view}.sheet(isPresented: ${flag}) {{ Tag() }} }} }}",
        )
        for name, state, view, flag in [
            ("its first value", "@State private var shows = true", 'Text("x")', "shows"),
            (
                "an initialiser",
                "@State var shows = false\n  init() { _shows = .init(initialValue: true) }",
                "Color.red",
                "shows",
            ),
            ("appearing", "@State private var shows = false", 'Text("x").onAppear { shows = true }', "shows"),
            ("a child", "@State private var shows = false", "Opener(flag: $shows)", "shows"),
            ("a model", "", 'Text("x").onAppear { model.open() }', "model.isOpen"),
        ]
    },
    "a stack's path": (
        "Host()",
        'struct Tag: View { var body: some View { Text("VALUE") } }\n'
        "struct Host: View {\n  @State private var path: [Int] = []\n  var body: some View {\n"
        '    NavigationStack(path: $path) { Text("x").navigationDestination(for: Int.self) { _ in Tag() } }\n'
        "      .onAppear { path.append(1) } } }",
    ),
    "selection taken as a value": (
        "Text(picked())",
        'final class Chooser: NSObject { var name = ""\n'
        '  func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { name = "VALUE" } }\n'
        "func picked() -> String {\n  let chooser = Chooser()\n  let select = chooser.tableView\n"
        "  select(UITableView(), IndexPath(row: 0, section: 0))\n  return chooser.name\n}",
    ),
    "own button": (
        'Button("x") { Tag() }',
        'struct Tag: View { var body: some View { Text("VALUE") } }\n'
        "struct Button<Inner: View>: View { let body: Inner\n"
        "  init(_ title: String, inner: () -> Inner) { body = inner() } }",
    ),
    "push on its own stack": (
        "Shown()",
        CONTROLLER + "final class RootController: UINavigationController {\n"
        "  override func viewDidLoad() { pushViewController(DetailController(), animated: false) } }",
    ),
    "present that embeds": (
        "Shown()",
        CONTROLLER + "final class RootController: UIViewController {\n"
        "  override func viewDidLoad() { presentPart(DetailController(), animated: false) }\n"
        f"  func presentPart(_ child: UIViewController, animated: Bool) {{ {EMBEDDING} }} }}",
    ),
    "show that embeds": (
        "Shown()",
        CONTROLLER + "final class RootController: UIViewController {\n"
        "  override func viewDidLoad() { show(DetailController(), sender: nil) }\n"
        f"  override func show(_ child: UIViewController, sender: Any?) {{ {EMBEDDING} }} }}",
    ),
}


@pytest.mark.parametrize("way", HIDDEN_WAYS)
def test_an_edit_is_found_though_no_code_names_it_plainly(repo, way):
    body, code = HIDDEN_WAYS[way]
    repo.write({"Card.swift": component("Card", body)})
    for before, after in (("1", "9"), ("9", "1")):
        repo.write({"Code.swift": code.replace("VALUE", before)}).commit()
        repo.save("Code.swift", code.replace("VALUE", after))
        assert list(listed(diff(repo))) == ["card--plain"]


def test_an_edit_is_seen_though_the_file_keeps_its_size_and_its_time(kit):
    path = kit.root / "Kit/Pill.swift"
    before = path.stat()
    path.write_text(kit.read("Kit/Pill.swift").replace(".gray", ".teal"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert list(listed(diff(kit))) == ["cart--plain", "pill--plain"]
    kit.git("add", ".")
    assert list(listed(diff(kit))) == ["cart--plain", "pill--plain"]


def test_stories_that_come_go_or_break_are_listed(kit):
    kit.remove("Kit/Badge.swift")
    kit.write({"Kit/Tag.swift": component("Tag", 'Text("Tag")')})
    replace(kit, "Kit/Home.swift", 'Text("Home")', "Missing()")
    found = listed(diff(kit))
    assert {id: each["status"] for id, each in found.items()} == {
        "badge--plain": "removed",
        "home--plain": "changed",
        "tag--plain": "added",
    }
    assert found["home--plain"]["edits"][0].startswith("It can no longer be drawn")


def test_a_new_pin_reaches_the_stories_that_run_its_package(kit):
    pins = '{"pins": [{"identity": "swift-tags", "state": {"version": "1.0.0"}}], "version": 2}'
    checkout = ".build/checkouts/swift-tags"
    kit.write(
        {
            ".gitignore": ".build\n",
            "Package.resolved": pins,
            f"{checkout}/Package.swift": 'let package = Package(name: "Tags", targets: [.target(name: "Tags")])',
            f"{checkout}/Sources/Tags/Tags.swift": 'public let tagTitle = "Sale"',
            "Kit/Sale.swift": "import Tags\n" + component("Sale", "Text(tagTitle)"),
        }
    )
    kit.commit()
    replace(kit, "Package.resolved", "1.0.0", "1.1.0")
    assert [(each["story"], each["causes"][0]["kind"]) for each in diff(kit)["unchangedStories"]] == [
        ("sale--plain", "package")
    ]


def test_two_commits_are_compared_whatever_the_disk_holds(kit):
    kit.git("switch", "--quiet", "--create", "wide")
    replace(kit, ENGLISH, "Pay", "Pay now")
    kit.commit()
    expected = diff(kit, "--base", "main")["sketches"]
    kit.git("switch", "--quiet", "main")
    replace(kit, "Kit/Badge.swift", "New", "Newer")
    kit.commit()
    kit.remove("Kit/en.lproj")
    replace(kit, "Kit/Tokens.swift", "= 8", "= 80")
    changes = diff(kit, "--base", "main", "--head", "wide")
    assert changes["sketches"] == expected != []
    assert (changes["head"], changes["components"], changes["tokens"]) == ("wide", [], [])
    assert diff(kit, "--head", "wide")["sketches"] == expected


def test_a_comment_links_each_item_and_shows_its_pictures(kit, storyshelf, tmp_path):
    replace(kit, "Kit/Pill.swift", '"pay"', '"a | <b>"')
    pictures = ("--pictures", tmp_path / "pictures", "--pictures-url", "https://example.com/run 1")
    report = ("--output", tmp_path / "report.html", "--report-url", "https://example.com/report.html")
    comment = storyshelf("diff", kit, "--format", "markdown", *report, *pictures).stdout
    anchors = re.findall(r"\]\(https://example.com/report.html#([^)]+)\)", comment)
    assert len(anchors) == 3
    assert all(f'id="{anchor}"' in (tmp_path / "report.html").read_text() for anchor in anchors)
    shown = set(re.findall(r'<img src="https://example.com/run%201/([^"]+)"', comment))
    assert shown == {each.name for each in (tmp_path / "pictures").iterdir()} != set()
    assert "“a \\| \\<b\\>”" in comment

    def hosted(*flags):
        return storyshelf("diff", kit, "--format", "markdown", "--site-url", "https://example.com/ui", *flags).stdout

    base = kit.git("rev-parse", "HEAD").strip()
    assert f"(https://example.com/ui/changes/?base={base}#_changed-pill)" in hosted()
    kit.commit()
    head = kit.git("rev-parse", "HEAD").strip()
    assert f"(https://example.com/ui/changes/?base={base}&head={head}#_changed-pill)" in hosted("--base", base)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--head", "nowhere"], 'no branch, tag or commit "nowhere"'),
        (["--site-url", "https://example.com"], "add --format markdown"),
        (["--format", "markdown", "--pictures", "out"], "go together"),
        (["--format", "markdown", "--report-url", "javascript:alert(1)"], "--report-url"),
    ],
)
def test_wrong_flags_say_what_to_do(kit, storyshelf, flags, words):
    result = storyshelf("diff", kit, *flags)
    assert (result.returncode, words in result.stderr) == (2, True), result.stderr


def test_a_token_lists_the_stories_that_read_it(kit, serve, eventually):
    server = serve(kit)
    ids = {token["name"]: token["id"] for token in server.json("api/v1/tokens")["tokens"]}

    def readers(name):
        return [story["id"] for story in server.json(f"api/v1/tokens/{ids[name]}/stories")["stories"]]

    assert readers("Spacing.small") == ["cart--plain", "pill--plain"]
    assert readers("Brand") == readers("Color.brand") == ["badge--plain"]
    replace(kit, "Kit/Heading.swift", "Spacing.large", "Spacing.small")
    eventually(lambda: readers("Spacing.small"), ["cart--plain", "heading--plain", "pill--plain"])
    assert readers("Spacing.large") == []
    assert server.get("api/v1/tokens/none/stories").status == 404


def test_a_snapshot_is_older_than_only_what_its_story_reads(kit, serve, eventually, png):
    image = "Tests/__Snapshots__/PreviewTests.generated/Plain.1.png"
    for name in ("Badge", "Heading", "Cart", "Home"):
        replace(kit, f"Kit/{name}.swift", '"Plain"', f'"{name}"')
    kit.write({image: png()}).commit()
    server = serve(kit)

    def stale():
        return [each["source"] for each in server.json("changes/stale.json?component=pill")["snapshots"]]

    def saved(path, old, new):
        events = server.events()
        events.until("hello")
        replace(kit, path, old, new)
        events.until("change")

    saved("Kit/Tokens.swift", "= 24", "= 32")
    assert stale() == []
    kit.commit()
    assert stale() == []
    saved("Kit/Tokens.swift", "= 8", "= 9")
    assert stale() == ["Kit/Tokens.swift"]
    kit.write({image: png(9, 9)}).commit()
    eventually(stale, [])
    replace(kit, ENGLISH, "Pay", "Buy")
    kit.commit()
    eventually(stale, [ENGLISH])


def test_on_change_lists_the_stories_that_read_an_edit(kit, serve, eventually, tmp_path):
    runs = tmp_path / "runs"
    runs.touch()
    serve(kit, "--on-change", f"echo $STORYSHELF_STORIES >>{runs}")
    edits = [
        ("Kit/Tokens.swift", "= 24", "= 32", "cart--plain heading--plain"),
        (BRAND, "0.600", "0.700", "badge--plain"),
        (GERMAN, "Zahlen", "Bezahlen", "cart--plain pill--plain"),
        ("Kit/Pill.swift", "struct", "// A comment.\nstruct", ""),
    ]
    for count, (path, old, new, stories) in enumerate(edits):
        replace(kit, path, old, new)
        eventually(lambda count=count: runs.read_text().splitlines()[count:], [stories])


def drawings(storyshelf, repo, folder):
    storyshelf("render", repo, "--format", "svg", "--output", folder)
    found = {each.stem: each.read_bytes() for each in folder.glob("*.svg")}
    shutil.rmtree(folder)
    return found


def write_app(repo: Repo, app: App, earlier: dict[str, str]):
    for path in earlier.keys() - app.files.keys():
        repo.remove(path)
    for path, text in app.files.items():
        if earlier.get(path) != text:
            repo.save(path, text)


@pytest.mark.parametrize("seed", range(6))
def test_exactly_the_stories_that_are_drawn_differently_are_listed(repo, storyshelf, serve, eventually, tmp_path, seed):
    """Each story is drawn on both sides, and that is held against `diff` and a server that follows the edits."""
    app = App(random.Random(seed))
    repo.write(app.files).commit()
    base = drawings(storyshelf, repo, tmp_path / "drawn")
    assert len(base) == len(app.stories)
    server = serve(repo)
    seen = set()
    for step in range(12):
        earlier = app.files
        app.edit()
        write_app(repo, app, earlier)
        now = drawings(storyshelf, repo, tmp_path / "drawn")
        differing = {story for story in base.keys() | now.keys() if base.get(story) != now.get(story)}
        assert set(listed(diff(repo))) == differing, f"step {step}"
        eventually(lambda: set(listed(server.json("api/v1/changes"))), differing)
        seen |= differing
        if step % 3 == 2:
            repo.commit()
            base = now
    assert seen
