import Catalog
import Site
import TestSupport
import Testing

private let colours = """
  import UIKit
  extension UIColor { static let error = UIColor(red: 1, green: 0, blue: 0, alpha: 1) }
  enum Spacing { static let wide: CGFloat = 24 }
  """
private let others = """
  enum Status { case error, done }
  struct Banner { let status: Status; let ink: UIColor; let color: Status }
  func paint(_ shade: UIColor) {}
  """

private func listing(_ files: [String: any FileContent]) throws -> DesignTokenListing {
  DesignTokenListing(try TemporaryRepository(files).edition().catalog)
}

@Test(arguments: [
  ("let a = UIColor.error", 1), ("label.textColor = .error", 1), ("label.textColor = isBad ? .error : .label", 1),
  ("let a: UIColor? = .error", 1),
  ("var a: UIColor { switch b { case .error: return .error\n default: return .label } }", 1),
  ("let a = Banner(status: .done, ink: .error, color: .done)", 1), ("paint(.error)", 1),
  ("Layer(colors: [.label, .error])", 1),
  ("let a = Banner(status: .error, ink: .label, color: .error)", 0), ("var a: Status { .error }", 0),
  ("let a = status == .error", 0), ("let a = Status.error", 0), ("let a = result.error", 0), ("log(level: .error)", 0),
])
func aMemberCountsWhereItsTypeIsExpected(code: String, count: Int) throws {
  let found = try listing(["Colours.swift": colours, "Others.swift": others, "Use.swift": code])
  let token = try #require(found.all.first { $0.name == "UIColor.error" })
  #expect(found.users(of: token).flatMap(\.lines).count == count)
}

@Test(arguments: [
  ("send(.error)", ["Spacing.wide"]), ("let a = Status.error", ["Spacing.wide", "UIColor.error"]),
  ("let a = Spacing\n  .wide", ["UIColor.error"]), ("switch shade { case .error: break }", ["Spacing.wide"]),
  ("extension Spacing { static func pad(_ points: CGFloat = wide) {} }", ["UIColor.error"]),
  ("extension Spacing { static func pad() -> CGFloat { isOn ? 2 * wide : 0 } }", ["UIColor.error"]),
  ("typealias Gaps = Spacing\nlet a = Gaps.wide", ["UIColor.error"]),
  ("extension Spacing { static func twice() -> CGFloat { wide * 2 } }", ["UIColor.error"]),
])
func aTokenThatMayBeUsedIsNotCalledUnused(code: String, unused: [String]) throws {
  let found = try listing(["Colours.swift": colours, "Others.swift": others, "Use.swift": code])
  #expect(found.unused.map(\.name).sorted() == unused)
}

@Test(arguments: [
  ("ic_bell_32dp", "A.swift", "Image(.icBell32Dp)"), ("ic_bell_32dp", "A.swift", "let a = Asset.icBell32dp.image"),
  ("ICON-BACK", "A.swift", "Image(.ICON_BACK)"), ("ICON-BACK", "A.swift", "let a = AppAsset.iconBack.swiftUIImage"),
  ("2 Up Image", "A.swift", "Image(._2Up)"), ("tab_home", "A.swift", "let a = R.image.tab_home()"),
  ("Sun-Rise", "A.swift", "let a = R.image.sky.sunRise()"),
  ("Sun-Rise", "A.m", "id a = [UIImage imageNamed:ACImageNameSunRise];"),
  ("sun-icon", "A.swift", #"Image(kind + "-icon")"#), ("sun-icon", "A.swift", #"Image("\(kind)-icon")"#),
  ("frame_07", "A.swift", #"Image(String(format: "frame_%02d", index))"#),
  ("ic_sun", "A.swift", #"let prefix = "ic_""#),
  ("Sun", "A.swift", "enum Sky { case sun }"), ("Gray30", "A.swift", "enum Hue { case gray }"),
  ("turn_slight_left", "A.swift", "enum Move { case turn }\nenum Way { case slightLeft }"),
  ("sun", "A.xib", #"<document><userDefinedRuntimeAttribute type="string" keyPath="a" value="sun"/></document>"#),
  ("sun", "Places.json", #"[{"picture": "sun"}]"#),
  ("sun", "Info.plist", "<dict><key>UIImageName</key><string>sun</string></dict>"),
  ("sun", "A.xcodeproj/project.pbxproj", "{\nASSETCATALOG_COMPILER_WIDGET_BACKGROUND_COLOR_NAME = sun;\n}"),
])
func anAssetIsNotUnusedHoweverItIsNamed(asset: String, file: String, text: String) throws {
  let contents = #"{"images": []}"#
  let found = try listing([
    "A.xcassets/\(asset).imageset/Contents.json": contents, "A.xcassets/leftover.imageset/Contents.json": contents,
    file: text,
  ])
  #expect(found.unused.map(\.name) == ["leftover"])
}

@Test func tokensAreReachedFromNestedTypesObjectiveCAndAllCases() throws {
  let source = """
    import UIKit
    enum Spacing { static let wide: CGFloat = 24
      enum Inner { static func pad() -> CGFloat { wide } } }
    enum Radius: CGFloat, CaseIterable { case round = 8 }
    extension UIColor { @objc static let brand = UIColor(red: 1, green: 0, blue: 0, alpha: 1) }
    """
  let found = try listing(["Tokens.swift": source, "A.m": "id a = [UIColor brand];"])
  #expect(found.all.count == 3)
  #expect(found.unused.isEmpty)
}

@Test(arguments: [
  ("Tests/CardTests.swift", "import XCTest\nlet gap = Spacing.wide"), ("Tests/CardTests.m", "id gap = [Spacing wide];"),
])
func aTokenThatOnlyATestNamesIsNeitherCountedNorUnused(path: String, test: String) throws {
  let found = try listing(["Colours.swift": colours, path: test])
  #expect(found.unused.map(\.name) == ["UIColor.error"])
  #expect(found.all.flatMap(found.users).isEmpty)
}

@Test func theOutputOfStyleDictionaryHasSpacingsAndRadii() throws {
  let source = """
    public class StyleDictionary { public static let sizePaddingSmall = CGFloat(8.00) }
    public enum StyleDictionarySize { public static let radiusPill = CGFloat(20.00) }
    """
  let found = try listing(["StyleDictionary.swift": "import UIKit\n" + source])
  #expect(found.all.map(\.kind) == [.spacing, .radius])
  #expect(found.all.map(\.value) == [.length(8), .length(20)])
}
