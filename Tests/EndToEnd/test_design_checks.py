"""The design checks, the baseline file, and reporting a cause once."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.random_apps import colour_set
from support.stories import FOLDER

TOKENS = """import SwiftUI
extension Color { static let brand = Color(red: 0, green: 0.2, blue: 0.8) }
extension Font { static let price = Font.system(size: 21, weight: .bold) }
enum Spacing { static let medium: CGFloat = 12 }
@available(*, deprecated, message: "use Card")
struct OldCard: View { var body: some View { Text("Old") } }
#Preview { OldCard() }
extension View {
  @available(*, deprecated) func oldShadow() -> some View { shadow(radius: 1) }
  @available(*, deprecated) func task(every: Int) -> some View { shadow(radius: 1) }
}
"""
LONG = "A sentence that just fits on a line"

# Each rule, with a view that breaks it and a near miss that does not.
CASES = [
    (
        "literal-color",
        "Circle().fill(Color(red: 0 / 255, green: 51 / 255, blue: 204 / 255))",
        "Circle().fill(Color(red: 0, green: 0.3, blue: 0.8))",
    ),
    ("literal-font", 'Text("1").font(.system(size: 21, weight: .bold))', 'Text("1").font(.system(size: 21))'),
    ("literal-spacing", 'Text("1").padding(.top, 12)', 'Text("1").padding(12 + 1).frame(width: 120)'),
    ("literal-spacing", 'HStack(spacing: 12) { Text("1") }', 'HStack(spacing: 12 * 2) { Text("1") }'),
    ("deprecated-component", "OldCard()", 'Text("OldCard")'),
    (
        "low-contrast",
        'Text("Faint").foregroundStyle(Color(white: 0.8))',
        'Text("Clear").foregroundStyle(Color(white: 0.8)).background(.black)',
    ),
    (
        "low-contrast",
        'Text("Dark only").foregroundStyle(Color(white: 0.1))',
        'Button("Off") {}.foregroundStyle(Color(white: 0.8)).disabled(true)',
    ),
    (
        "low-contrast",
        'Text("Faint").foregroundStyle(Color(white: 0.7))',
        'Text("Guess").foregroundStyle(Color(white: 0.7)).background(Kit.x)',
    ),
    (
        "low-contrast",
        'Text("Lost").foregroundStyle(.white).background(.yellow)',
        'VStack { Text("Meant for a photo").foregroundStyle(.white); '
        'Button("Go") {}.buttonStyle(.bordered).controlSize(.large) }',
    ),
    ("low-contrast", 'Text("Pay").padding().background(.white)', 'Text("Pay").padding().background(.background)'),
    ("deprecated-component", 'Text("1").oldShadow()', 'Text("1").task { let oldShadow = 1; _ = oldShadow }'),
    ("clipped-text", f'Text("{LONG}").lineLimit(1)', f'Text("{LONG} {LONG}").lineLimit(1)'),
    (
        "clipped-text",
        'Text("pay").font(.system(size: 15)).lineLimit(1).frame(width: 60)',
        'Text("pay").font(.system(size: 15)).frame(width: 60)',
    ),
    (
        "overlapping-text",
        'ZStack { Text("Wallet").offset(x: -35); Text("Amount").offset(x: 35) }.frame(maxWidth: .infinity)',
        'HStack { Text("Wallet"); Text("Amount") }',
    ),
    (
        "small-tap-target",
        'Button {} label: { Image(systemName: "xmark") }.frame(width: 60, height: 60)',
        'Button {} label: { Image(systemName: "xmark").frame(width: 44, height: 44) }',
    ),
    ("unlabeled-image", 'Image("logo")', 'VStack { Image(decorative: "logo"); Image(systemName: "star") }'),
    ("unlabeled-image", 'Image("logo").resizable()', 'Image("logo").resizable().accessibilityHidden(true)'),
    (
        "unlabeled-image",
        'Button {} label: { Image("logo").frame(width: 50, height: 50) }',
        'Button {} label: { Image("logo").frame(width: 50, height: 50) }.accessibilityLabel("Home")',
    ),
]


def component(name, body):
    return f"struct {name}: View {{\n  var body: some View {{ {body} }}\n}}\n\n#Preview {{ {name}().padding(12) }}\n"


@pytest.fixture
def kit(repo, png):
    tables = {
        "en.lproj/Localizable.strings": '"pay" = "Pay";',
        "de.lproj/Localizable.strings": '"pay" = "Jetzt zahlen";',
    }
    return repo.write({"Tokens.swift": TOKENS, "logo.png": png(20, 20)} | tables)


@pytest.fixture
def check(storyshelf):
    def run(repo, *flags):
        return json.loads(storyshelf("check", repo, "--format", "json", *flags).stdout)["diagnostics"]

    return run


def places(findings):
    return [(each["rule"], each["file"], each["line"]) for each in findings]


def test_each_planted_fault_is_found_and_no_near_miss(kit, check, storyshelf):
    for number, (_, wrong, right) in enumerate(CASES):
        kit.write({f"Wrong{number:02}.swift": component(f"Wrong{number}", wrong)})
        kit.write({f"Right{number:02}.swift": component(f"Right{number}", right)})
    found = check(kit, "--design")
    assert places(found) == [(rule, f"Wrong{number:02}.swift", 2) for number, (rule, _, _) in enumerate(CASES)]
    assert [each["message"].split("`")[1] for each in found[:3]] == ["Color.brand", "Font.price", "Spacing.medium"]
    assert storyshelf("check", kit, "--strict").returncode == 0


def test_a_literal_that_gives_an_enum_case_its_colour_is_the_token_itself(repo, check, storyshelf):
    source = """import UIKit
    enum Palette { case header, footer }
    extension Palette {
      var color: UIColor {
        switch self {
        case .header: return UIColor(red: 0.01, green: 0.66, blue: 0.96, alpha: 1)
        case .footer: return UIColor(red: 0.5, green: 0.1, blue: 0.1, alpha: 1)
        }
      }
    }"""
    repo.write({"Palette.swift": source})
    assert "Palette.header.color" in storyshelf("tokens", repo).stdout
    assert check(repo, "--design") == []


def test_a_view_is_not_blamed_for_the_room_that_its_preview_gives_it(kit, check):
    row = 'Button {} label: { HStack { Text("Help"); Spacer() } }'
    lines = 'VStack { ForEach(0..<12) { _ in Text("A line that wraps when the text is large") } }'
    wide = 'HStack { Text("Far left"); Spacer(); Text("Middle"); Spacer(); Text("Far right") }.frame(width: 900)'
    kit.write({"Wide.swift": component("Wide", wide.replace("Middle", "Some words in the middle"))})
    kit.write({"Row.swift": component("Row", row), "Lines.swift": component("Lines", lines)})
    assert check(kit, "--design") == []


def test_a_full_screen_is_still_blamed_for_its_own_line_limit(kit, check):
    screen = f'VStack {{ Text("{LONG}").lineLimit(1); Spacer() }}'
    found = check(kit.write({"Screen.swift": component("Screen", screen)}), "--design")
    assert places(found) == [("clipped-text", "Screen.swift", 2)]


def test_what_only_a_preview_shows_is_not_judged(kit, check):
    tiny = 'Button("Open") {}'
    host = f"struct CardPreviewHost: View {{ var body: some View {{ {tiny} }} }}\n"
    named = f'\nText("One").previewDisplayName("One")\n\n\n\n{tiny}.previewDisplayName("Two")\n'
    files = {
        "Debug.swift": f"#if DEBUG\n{host}#Preview {{ CardPreviewHost() }}\n#endif\n",
        "Private.swift": f"private {host}#Preview {{ CardPreviewHost() }}\n".replace("Card", "Row"),
        "Provider.swift": f"struct Both_Previews: PreviewProvider {{ static var previews: some View {{ {named} }} }}",
        "LinkPreview.swift": component("LinkPreview", tiny),
        "Post.swift": component("Post", "PostPreviewHost()") + "private " + host.replace("Card", "Post"),
    }
    found = places(check(kit.write(files), "--design"))
    assert found == [("small-tap-target", "LinkPreview.swift", 2), ("small-tap-target", "Post.swift", 6)]


def test_a_widget_and_a_watch_are_not_held_to_the_rules_of_a_phone(repo, check):
    clipped = f'Text("{LONG}").lineLimit(1)'
    files = {
        "project.yml": "name: App\ntargets:\n  Watch:\n    type: application\n    platform: watchOS\n"
        "    sources: [Watch]\n",
        "Watch/Dial.swift": component("Dial", 'Button("Go") {}'),
        "Widgets/Tile.swift": "import WidgetKit\n" + component("Tile", clipped),
        "Phone/Row.swift": component("Row", clipped),
    }
    assert places(check(repo.write(files), "--design")) == [("clipped-text", "Phone/Row.swift", 2)]


def test_a_light_and_a_dark_preview_of_one_provider_are_both_legible(repo, check):
    source = """struct Card: View { var body: some View { Text("Hello") } }
    struct Card_Previews: PreviewProvider {
      static var previews: some View { Card().preferredColorScheme(.light); Card().preferredColorScheme(.dark) }
    }"""
    assert check(repo.write({"Card.swift": source}), "--design") == []


def test_colours_that_no_user_sees_together_are_not_judged(repo, check):
    tag = 'struct Tag: View { let color: Color; var body: some View { Text("New").foregroundStyle(color) } }\n'
    repo.write({"App/Tag.swift": tag + "#Preview { Tag(color: .yellow) }"})
    repo.write({"Ink.swift": component("Ink", 'Text("Dark only").foregroundStyle(Color(white: 0.1))')})
    assert places(check(repo, "--design")) == [("low-contrast", "Ink.swift", 2)]
    project = """{ rootObject = P; objects = {
      P = { isa = PBXProject; mainGroup = G; };
      G = { isa = PBXGroup; children = (F); };
      F = { isa = PBXFileSystemSynchronizedRootGroup; path = App; };
      T = { isa = PBXNativeTarget; name = App; productType = "com.apple.product-type.application";
        fileSystemSynchronizedGroups = (F); buildConfigurationList = L; };
      L = { isa = XCConfigurationList; buildConfigurations = (C); };
      C = { isa = XCBuildConfiguration; name = Debug;
        buildSettings = { INFOPLIST_KEY_UIUserInterfaceStyle = Light; }; };
    }; }"""
    assert check(repo.write({"App.xcodeproj/project.pbxproj": project}), "--design") == []


@pytest.mark.parametrize("named", ["", "    info: { path: App/Info.plist }\n"])
def test_an_app_of_xcodegen_can_be_always_light(repo, check, named):
    spec = "name: App\ntargets:\n  App:\n    type: application\n    platform: iOS\n    sources: [App]\n" + named
    ink = component("Ink", 'Text("Dark only").foregroundStyle(Color(white: 0.1))')
    repo.write({"project.yml": spec, "App/Ink.swift": ink})
    assert places(check(repo, "--design")) == [("low-contrast", "App/Ink.swift", 2)]
    repo.write({"App/Info.plist": "<dict><key>UIUserInterfaceStyle</key>\n<string>Light</string></dict>"})
    assert check(repo, "--design") == []


def test_the_function_that_makes_a_token_is_not_told_to_use_it(repo, check, storyshelf):
    source = """import UIKit
    extension UIColor {
      static let fresh = green()
      private static func green() -> UIColor { UIColor(red: 0.3, green: 0.85, blue: 0.4, alpha: 1) }
    }"""
    assert "UIColor.fresh" in storyshelf("tokens", repo.write({"Colors.swift": source})).stdout
    assert check(repo, "--design") == []


def test_a_length_that_is_named_for_one_part_is_advice_only_there(repo, check):
    tokens = """enum ListRowPadding { static let horizontal: CGFloat = 16 }
    extension CGFloat { static let avatarSpacing: CGFloat = 6; static let spacingLarge: CGFloat = 30 }"""
    body = 'VStack(spacing: 6) {\nText("1").padding(16)\n.padding(30) }'
    repo.write({f"{name}.swift": component(name, body) for name in ("AvatarView", "Banner", "ListRowLabel")})
    found = check(repo.write({"Tokens.swift": tokens}), "--design")
    assert [(each["file"], each["message"].split("`")[1]) for each in found] == [
        ("AvatarView.swift", "CGFloat.avatarSpacing"),
        ("AvatarView.swift", "CGFloat.spacingLarge"),
        ("Banner.swift", "CGFloat.spacingLarge"),
        ("ListRowLabel.swift", "ListRowPadding.horizontal"),
        ("ListRowLabel.swift", "CGFloat.spacingLarge"),
    ]


def test_the_palettes_of_two_brands_may_come_close(repo, check):
    palette = """enum NAMEColors {
      static let pale = Color(red: 0.9, green: 0.95, blue: BLUE)
      static let deep = Color(red: 0.1, green: 0.1, blue: BLUE)
    }"""
    for name, blue in (("North", "0.99"), ("South", "0.995")):
        repo.write({f"{name}.swift": "import SwiftUI\n" + palette.replace("NAME", name).replace("BLUE", blue)})
    assert check(repo, "--design") == []
    repo.write({"South.swift": repo.read("South.swift").replace("deep", "dark")})
    assert [each["rule"] for each in check(repo, "--design")] == ["similar-colors"] * 2


def test_views_of_uikit_are_checked_too(kit, check):
    source = """final class Bar: UIView {
      override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .white
        let label = UILabel(frame: CGRect(x: 0, y: 0, width: 100, height: 30))
        label.text = "Faint"
        label.textColor = UIColor(white: 0.9, alpha: 1)
        let close = UIButton(frame: CGRect(x: 120, y: 0, width: 24, height: 24))
        close.setImage(UIImage(named: "logo"), for: .normal)
        [label, close].forEach(addSubview)
      }
      override var intrinsicContentSize: CGSize { CGSize(width: 200, height: 50) }
    }
    #Preview { Bar(frame: .zero) }"""
    found = check(kit.write({"Bar.swift": source}), "--design")
    assert [each["rule"] for each in found] == ["low-contrast", "small-tap-target", "unlabeled-image"]


def test_a_palette_is_checked_for_twins_and_for_a_missing_dark_value(repo, check):
    sets = {
        "A": (0.1, 0.9),
        "B": (0.104, 0.9),
        "C": (0.1, 0.5),
        "Same": (0.1, 0.9),
        "Flat": (0.6, None),
        "Meant": (1, 1),
    }
    repo.write({f"App.xcassets/{name}.colorset/Contents.json": colour_set(*reds) for name, reds in sets.items()})
    repo.write({f"Scale.xcassets/Red{step}.colorset/Contents.json": colour_set(step / 10) for step in (3, 8)})
    assert [(each["rule"], each["file"].split("/")[1]) for each in check(repo, "--design")] == [
        ("similar-colors", "B.colorset"),
        ("no-dark-color", "Flat.colorset"),
    ]


def test_a_token_that_the_module_cannot_see_is_not_suggested(repo, check):
    card = component("Card", 'Text("1").padding(12)')
    spacing = "public enum Spacing { public static let medium: CGFloat = 12 }"
    repo.write({"Sources/Kit/S.swift": spacing, "Sources/Apart/Card.swift": card})
    repo.write({"Sources/App/Card.swift": "import Kit\n" + card})
    assert places(check(repo, "--design")) == [("literal-spacing", "Sources/App/Card.swift", 3)]
    repo.write(
        {"Sources/Shared/All.swift": "@_exported import Kit", "Sources/Apart/Card.swift": "import Shared\n" + card}
    )
    assert [each["file"] for each in check(repo, "--design")] == ["Sources/Apart/Card.swift", "Sources/App/Card.swift"]


def test_the_configuration_turns_a_rule_on_or_off(kit, check, storyshelf):
    kit.write({"Card.swift": component("Card", "OldCard().padding(12)")})
    kit.write({"storyshelf.json": '{"rules": {"deprecated-component": "error", "literal-spacing": "off"}}'})
    assert places(check(kit)) == places(check(kit, "--design")) == [("deprecated-component", "Card.swift", 2)]
    assert storyshelf("check", kit).returncode == 1


def test_the_site_shows_the_checks_though_none_is_turned_on(kit, site, page):
    kit.write({"Card.swift": component("Card", 'Text("Faint").foregroundStyle(Color(white: 0.8)).padding(12)')})
    shown = site(kit)
    page.goto(shown.url + "problems/")
    expect(page.locator("#_design-checks summary code")).to_have_text(["literal-spacing", "low-contrast"])
    expect(page.locator("#low-contrast")).to_contain_text("text in #CCCCCC on #FFFFFF has a contrast of 1.6")
    assert_accessible(page, "design checks")
    if shown.is_live:
        kit.save("Card.swift", "\n" + component("Card", 'Text("Faint").foregroundStyle(Color(white: 0.8))'))
        expect(page.locator("#_design-checks summary code")).to_have_text(["low-contrast"])
        expect(page.locator("#low-contrast .place")).to_have_text("Card.swift:3")


def test_a_baseline_leaves_only_new_findings(kit, check, storyshelf):
    old = component("Card", "VStack {\n    OldCard()\n  }")
    kit.write({"Card.swift": old, f"{FOLDER}/Lost.1.png": "not a picture"})
    assert storyshelf("check", kit, "--design", "--update-baseline").returncode == 0
    assert storyshelf("check", kit, "--design", "--strict").returncode == 0
    written = kit.read("storyshelf.baseline")

    kit.write({"Card.swift": "// Moved down.\n" + old.replace("    OldCard()", "\tOldCard()\n  OldCard()")})
    assert places(check(kit, "--design")) == [("deprecated-component", "Card.swift", 5)]
    assert "1 warning, and 3 in the baseline" in storyshelf("check", kit, "--design").stderr

    storyshelf("check", kit, "--update-baseline")
    assert kit.read("storyshelf.baseline") == written
    kit.write({"storyshelf.baseline": "\ufeff" + written.replace("\n", " \r\n\r\n")})
    assert len(check(kit, "--design")) == 1


def test_a_baseline_that_cannot_be_used_says_why_and_is_not_replaced(kit, storyshelf):
    missing = storyshelf("check", kit, "--baseline", kit.root / "none")
    assert (missing.returncode, "--update-baseline" in missing.stderr) == (2, True)
    wrong = storyshelf("check", kit, "--baseline", kit.root / "Tokens.swift", "--update-baseline")
    assert (wrong.returncode, "Tokens.swift:1:" in wrong.stderr) == (2, True)
    assert kit.read("Tokens.swift") == TOKENS


def test_one_cause_is_reported_once(repo, check, catalog, storyshelf):
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'a' * 64}\nsize 9\n"
    names = [f"S{number}" for number in range(6)]
    repo.write({"Card.swift": "".join(f'#Preview("{name}") {{ Card() }}\n' for name in names)})
    repo.write({f"{FOLDER}/{name}.1.png": pointer for name in names[:5]})
    (finding,) = check(repo)
    assert finding["message"].endswith("run `git lfs pull` (and 4 more files)") and len(finding["otherFiles"]) == 4
    assert len(catalog(repo)["diagnostics"]) == 5
    storyshelf("check", repo, "--update-baseline")
    assert check(repo.write({f"{FOLDER}/S5.1.png": pointer})) == []
