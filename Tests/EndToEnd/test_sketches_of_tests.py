"""A snapshot test is run up to its snapshot, which is drawn as the test asks and can be laid over the recording."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.sketches import colours, texts_in

IMAGES = "Tests/__Snapshots__/BadgeTests"
BADGE = """import SwiftUI
struct Badge: View {
  let title: String
  @Environment(\\.colorScheme) var scheme
  @State var stage = "new"
  var body: some View {
    VStack { Text(title); Text(scheme == .dark ? "dark" : "light"); Text(stage) }
      .onAppear { stage = "appeared" }
      .task { stage = "loaded" }
  }
}
"""
FIXED = "as: .image(layout: .fixed(width: 120, height: 80))"


def suite(members, badge=BADGE):
    tests = f"import SnapshotTesting\nimport XCTest\nfinal class BadgeTests: XCTestCase {{\n{members}\n}}\n"
    return {"Badge.swift": badge, "Tests/BadgeTests.swift": tests}


@pytest.fixture
def like(repo, storyshelf, png, tmp_path):
    """`like(name)` records a blank image of that name, and gives the tree that is drawn like it."""

    def draw(name, width=360, height=240):
        repo.write({f"{IMAGES}/{name}.png": png(width, height, "#FFFFFF")})
        out = tmp_path / "out"
        result = storyshelf("render", repo, "--output", out, "--like", f"{IMAGES}/{name}.png", "--format", "json")
        assert result.returncode == 0, result.stderr
        return json.loads((out / IMAGES / f"{name}.png.json").read_text())

    return draw


def test_set_up_and_helpers_run_and_tasks_do_not(repo, like):
    members = f"""
    var title = ""
    override func setUp() {{ title = "Sale" }}
    func make() -> some View {{ Badge(title: title.uppercased()) }}
    func testPlain() {{ assertSnapshot(of: make(), {FIXED}) }}
    """
    repo.write(suite(members))
    sketch = like("testPlain.1")
    assert texts_in(sketch["root"]) == ["SALE", "light", "appeared"]
    assert (sketch["width"], sketch["height"]) == (120, 80)


def test_each_image_of_a_loop_shows_its_own_turn(repo, like):
    call = f"assertSnapshot(of: Badge(title: title), {FIXED}, named: title)"
    repo.write(suite(f'func testAll() {{ for title in ["one", "two"] {{ {call} }} }}'))
    assert texts_in(like("testAll.two")["root"])[0] == "two"
    assert texts_in(like("testAll.one")["root"])[0] == "one"


def test_traits_count_for_more_than_the_look_of_the_image(repo, like):
    strategy = ".image(layout: .fixed(width: 120, height: 80), traits: .init(userInterfaceStyle: .dark))"
    repo.write(suite(f'func testNight() {{ assertSnapshot(of: Badge(title: "A"), as: {strategy}) }}'))
    assert texts_in(like("testNight.1")["root"])[1] == "dark"


def test_a_hosted_view_gets_the_screen_of_its_device(repo, like):
    call = 'assertSnapshot(of: UIHostingController(rootView: Badge(title: "A")), as: .image(on: .iPhoneSe))'
    repo.write(suite(f"func testSmall() {{ {call} }}"))
    sketch = like("testSmall.1", 640, 1136)
    assert (sketch["width"], sketch["height"]) == (320, 568)
    assert texts_in(sketch["root"])[0] == "A"


def test_what_is_set_on_a_hosting_controller_is_drawn(repo, like, tmp_path):
    body = """
    let controller = UIHostingController(rootView: Badge(title: "A"))
    controller.title = "Offers"
    controller.view.frame = CGRect(x: 0, y: 0, width: 320, height: 568)
    controller.view.backgroundColor = .red
    assertSnapshot(of: UINavigationController(rootViewController: controller), as: .image(on: .iPhoneSe))
    """
    repo.write(suite(f"func testBar() {{ {body} }}"))
    sketch = like("testBar.1", 640, 1136)
    assert "Offers" in texts_in(sketch["root"])
    assert sketch["notes"] == []
    assert "#FF0000" in colours((tmp_path / "out" / IMAGES / "testBar.1.png").read_bytes())


def test_a_test_of_a_package_finds_no_text_of_the_app(repo, like):
    badge = 'import SwiftUI\nstruct Badge: View { var body: some View { Text("greeting") } }'
    repo.write(suite(f"func testPlain() {{ assertSnapshot(of: Badge(), {FIXED}) }}", badge))
    repo.write({"App/en.lproj/Localizable.strings": '"greeting" = "Hello";'})
    targets = '[.testTarget(name: "Tests", path: "Tests")]'
    repo.write({"Package.swift": f'let package = Package(name: "Kit", targets: {targets})'})
    assert texts_in(like("testPlain.1")["root"]) == ["greeting"]


def test_containers_give_a_test_its_own_dependencies(repo, like):
    badge = """
    enum Name: DependencyKey { static let liveValue = "live", previewValue = "preview", testValue = "test" }
    extension Container { var name: Factory<String> { self { "usual" }.onPreview { "preview" }.onTest { "test" } } }
    struct Badge: View {
      @Dependency(Name.self) var first
      @Injected(\\.name) var second
      var body: some View { VStack { Text(first); Text(second) } }
    }
    """
    repo.write(suite(f"func testPlain() {{ assertSnapshot(of: Badge(), {FIXED}) }}", badge))
    assert texts_in(like("testPlain.1")["root"]) == ["test", "test"]


def test_a_macro_gives_each_configuration_its_theme_and_its_frame(repo, like, storyshelf, tmp_path):
    tests = """import SnapshotTestingMacros
    @Suite @SnapshotSuite(.padding(10), .theme(.light), .tags(.badges)) struct BadgeTests {
      @SnapshotTest("Sale", .theme(.all), .sizes(width: 120), configurationValues: ["One", "Two"])
      func badge(title: String) -> some View { Badge(title: title).frame(height: 60) }
    }"""
    repo.write({"Badge.swift": BADGE, "Tests/BadgeTests.swift": tests})
    assert texts_in(like("Two configuration/Sale_min-height_dark.1")["root"]) == ["Two", "dark", "appeared"]
    result = storyshelf("render", repo, "--output", tmp_path / "plain", "--format", "json")
    assert result.returncode == 0, result.stderr
    [sketch] = [json.loads(path.read_text()) for path in (tmp_path / "plain").glob("*.json")]
    assert (sketch["width"], sketch["height"], sketch["notes"]) == (120, 80, [])


@pytest.mark.parametrize("strategy", [".imageHEIC(compressionQuality: .high)", ".elsewhere()", "Other.strategy"])
def test_a_strategy_of_another_package_still_gives_the_view(repo, like, strategy):
    call = f'withTransaction(Transaction()) {{ assertSnapshot(of: Badge(title: "Sale"), as: {strategy}) }}'
    repo.write(suite(f"func testPlain() {{ {call} }}"))
    assert texts_in(like("testPlain.1")["root"]) == ["Sale", "light", "appeared"]


def test_a_test_is_run_on_the_system_that_it_asks_for(repo, like):
    call = f'assertSnapshot(of: Badge(title: "Old"), {FIXED})'
    repo.write(suite(f"func testPlain() {{\nif #available(iOS 26, *) {{ return }}\n{call}\n}}"))
    assert texts_in(like("testPlain.1")["root"])[0] == "Old"


def test_an_object_that_is_no_view_is_refused_with_its_name(repo, storyshelf, png, tmp_path):
    call = "assertSnapshot(of: Badge(), as: .image)"
    repo.write(suite(f"func testPlain() {{ {call} }}", "import UIKit\nfinal class Badge {}"))
    repo.write({f"{IMAGES}/testPlain.1.png": png()})
    result = storyshelf("render", repo, "--output", tmp_path / "out")
    assert result.returncode == 1
    assert "`Badge` is no view that is known" in result.stderr


@pytest.mark.parametrize(("colour", "score"), [("#FF0000", "Likeness 1.00, a match"), ("#0000FF", "Likeness 0.00")])
def test_the_page_lays_the_sketch_over_its_snapshot(repo, png, site, page, colour, score):
    badge = "import SwiftUI\nstruct Badge: View { var body: some View { Color(red: 1, green: 0, blue: 0) } }"
    repo.write(suite(f"func testPlain() {{ assertSnapshot(of: Badge(), {FIXED}) }}", badge))
    repo.write({f"{IMAGES}/testPlain.1.png": png(360, 240, colour)})
    page.goto(site(repo).url + "components/badge/")
    page.get_by_text("Lay the sketch over the snapshot").click()
    expect(page.locator(".wipe output")).to_have_text(score)
    page.get_by_role("slider").fill("20")
    expect(page.locator(".overlaid")).to_have_css("--wipe", "20%")
    assert_accessible(page, "a sketch over its snapshot")


def test_the_overlay_opens_on_the_snapshot_of_the_chosen_appearance(repo, png, serve, page):
    badge = "import SwiftUI\nstruct Badge: View { var body: some View { Color.red } }"
    calls = "\n".join(f'assertSnapshot(of: Badge(), {FIXED}, named: "{name}")' for name in ("light", "dark"))
    repo.write(suite(f"func testPlain() {{ {calls} }}", badge))
    repo.write({f"{IMAGES}/testPlain.{name}.png": png(360, 240) for name in ("light", "dark")})
    page.goto(serve(repo).url + "components/badge/?appearance=dark")
    page.get_by_text("Lay the sketch over the snapshot").click()
    expect(page.locator("img.under")).to_have_attribute("src", re.compile(r"testPlain\.dark"))


OWN_STRATEGY = """import UIKit
final class Badge: UIViewController {
  override func viewDidLoad() { view.backgroundColor = .red }
}
extension Snapshotting where Value: UIViewController, Format == UIImage {
  static func padded(by gap: CGFloat) -> Snapshotting {
    SimplySnapshotting.image(precision: 1).asyncPullback { controller in
      Async<UIImage> { callback in
        let frame = UIView(frame: CGRect(x: 0, y: 0, width: 90, height: 50))
        frame.addSubview(controller.view)
        controller.view.frame = frame.bounds.insetBy(dx: gap, dy: gap)
        DispatchQueue.main.async {
          callback(UIGraphicsImageRenderer(bounds: frame.bounds).image { frame.layer.render(in: $0.cgContext) })
        }
      }
    }
  }
}
"""


def test_a_strategy_of_the_repository_takes_the_picture(repo, like):
    call = "assertSnapshot(of: Badge(), as: .padded(by: 8))"
    repo.write(suite(f"func testPlain() {{ {call} }}", "import SnapshotTesting\n" + OWN_STRATEGY))
    sketch = like("testPlain.1")
    assert (sketch["root"]["type"], sketch["notes"]) == ("UIImageView", [])


def test_a_view_of_uikit_hears_that_the_test_changes_its_text_size(repo, like):
    badge = """import UIKit
    final class Badge: UILabel {
      override func traitCollectionDidChange(_ previous: UITraitCollection?) {
        if previous?.preferredContentSizeCategory != traitCollection.preferredContentSizeCategory { text = "Heard" }
      }
    }"""
    traits = "UITraitCollection(preferredContentSizeCategory: .extraExtraExtraLarge)"
    strategy = f".image(size: CGSize(width: 120, height: 80), traits: {traits})"
    repo.write(suite(f'func testBig() {{ assertSnapshot(of: Badge(), as: {strategy}, named: "xxxl") }}', badge))
    assert texts_in(like("testBig.xxxl")["root"]) == ["Heard"]


def test_a_member_tells_two_imported_types_of_one_name_apart(repo, like):
    targets = '.target(name: "Kit"), .target(name: "Tokens"), .testTarget(name: "Checks", path: "Tests")'
    tests = suite(f"func testPlain() {{ assertSnapshot(of: Text(Words.sale + Words.mark), {FIXED}) }}")
    repo.write(
        {
            "Package.swift": f'import PackageDescription\nlet package = Package(name: "Kit", targets: [{targets}])',
            "Sources/Kit/Words.swift": 'public enum Words { public static let sale = "Sale" }',
            "Sources/Tokens/Words.swift": 'public enum Words { public static let mark = "!" }',
            "Tests/BadgeTests.swift": "import Kit\nimport SwiftUI\nimport Tokens\n" + tests["Tests/BadgeTests.swift"],
        }
    )
    assert texts_in(like("testPlain.1")["root"]) == ["Sale!"]
