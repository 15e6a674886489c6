import Catalog
import Testing

/// Whether the class `Home` has what a storyboard connects to it.
struct ConnectionTests {
  private func rules(_ connection: String, _ sources: [String: String]) throws -> [String] {
    try catalog(
      sources.merging(["Main.storyboard": storyboard(controller("Home", holding: connection))]) { own, _ in own }
    ).rules
  }

  private static let header = "@interface Base : UIViewController\n@end\n"
  private static let body = "@implementation Base\n@end\n"

  @Test(arguments: [
    ["A.swift": "class Home: UIViewController { @IBOutlet private weak var name: UILabel! }"],
    ["A.swift": "class Home: UIViewController { @IBOutlet var other, name: UILabel! }"],
    ["A.swift": "class Home: UIViewController { @objc(name) var other: UILabel! }"],
    ["A.swift": "class Home: UIViewController { @objc func setName(_ label: UILabel) {} }"],
    ["A.swift": "@objcMembers class Base: UIViewController {}\nclass Home: Base { var name: UILabel! }"],
    [
      "A.swift":
        "@objc(Home) class Other: UIViewController {}\nextension Other { @IBOutlet var name: UILabel? { get {} set {} } }"
    ],
    [
      "A.swift": "class Home: Base<Int> {}",
      "B.swift": "class Base<T>: UIViewController {\n#if os(iOS)\n@IBOutlet var name: UILabel!\n#endif\n}",
    ],
    [
      "A.swift": "class Home: UITableViewController {}",
      "B.swift": "extension UIViewController { @objc var name: UILabel? { get {} set {} } }",
    ],
    [
      "A.swift": "class Home: Base {}",
      "B.h": "@interface Base : UIViewController\n@property (weak) IBOutlet UILabel *name NS_REFINED;\n@end",
      "B.m": body,
    ],
    [
      "A.swift": "class Home: Base {}", "B.h": header,
      "B.m": "@interface Base () <A>\n{ IBOutlet UILabel *_name; }\n@end\n" + body,
    ],
    ["A.swift": "class Home: Base {}", "B.h": header, "B.m": "@implementation Base\n@synthesize name = _other;\n@end"],
  ])
  func anOutletIsFoundWhereverTheRuntimeWouldFindIt(sources: [String: String]) throws {
    #expect(try rules(outlet("name"), sources) == [])
    #expect(try rules(outlet("view"), sources) == [])
    #expect(try rules(outlet("gone"), sources) == ["stale-outlet"])
  }

  @Test(arguments: [
    [:], ["A.swift": "class Home: FromAPod {}"], ["A.swift": "class Home: UIFancyController {}"],
    ["A.swift": "class Home: Home {}"],
    ["A.swift": "class Home: Base {}", "B.h": header],
    [
      "A.swift":
        "class Home: UIViewController { override func setValue(_ value: Any?, forUndefinedKey key: String) {} }"
    ],
    ["iOS/A.swift": "class Home: UIViewController {}", "Mac/A.swift": "class Home: FromAPod {}"],
  ])
  func nothingIsSaidOfAClassThatCannotBeKnownWhole(sources: [String: String]) throws {
    #expect(try rules(outlet("gone") + action("gone:"), sources) == [])
  }

  @Test func whatAProtocolOrALibraryMayExposeIsNotStale() throws {
    #expect(
      try rules(action("retry:"), ["A.swift": "class Home: UIViewController { func retry(_ a: Any) {} }"]) == [
        "stale-action"
      ])
    #expect(
      try rules(
        action("retry:"),
        ["A.swift": "class Home: UIViewController { func retry(_ a: Any) {} }\nextension Home: Retrying {}"]) == [])
    let tables =
      #"<tableView id="t">\#(outlet("extra"))</tableView><tableView id="u" customClass="List">\#(outlet("emptyDataSetSource"))</tableView>"#
    #expect(try rules(tables, ["A.swift": "class List: UITableView {}"]) == [])
  }

  @Test func aHalfTypedClassHasOnlyItsSyntaxError() throws {
    #expect(
      try rules(outlet("name"), ["A.swift": "class Home: UIViewController { /* @IBOutlet var name: UILabel! }"]) == [
        "syntax-error"
      ])
  }

  @Test(arguments: [
    ("@IBAction func tap() {}", "tap", "tap:"), ("@IBAction func tap(_ sender: Any) {}", "tap:", "tap"),
    ("@IBAction func tap(sender: Any) {}", "tapWithSender:", "tap:"),
    ("@IBAction func go(to sender: Any) {}", "goTo:", "go:"),
    ("@IBAction func tap(_ a: Any, forEvent b: UIEvent) {}", "tap:forEvent:", "tap:"),
    ("@objc(old:) @IBAction func new(sender: Any) {}", "old:", "newWithSender:"),
    ("}\ntypealias Debug = Home\nextension Debug { @IBAction func tap() {}", "tap", "other"),
    ("}\n@objc extension Home { func tap() {}", "tap", "other"),
  ])
  func anActionIsFoundByItsWholeSelector(member: String, selector: String, other: String) throws {
    let sources = ["A.swift": "class Home: UIViewController { \(member) }"]
    #expect(try rules(action(selector), sources) == [])
    #expect(try rules(action(other), sources) == ["stale-action"])
  }

  @Test func objectiveCNeedsTheMethodAndNotOnlyItsDeclaration() throws {
    let sources = [
      "A.h": "@interface Home : UIViewController\n- (IBAction)promised:(id)sender;\n@end",
      "A.m":
        "@implementation Home\n#pragma mark - Don't\n- (IBAction) tap:(nullable id)sender\n forEvent:(UIEvent *)event { c = '{'; }\n@end",
      "B.m": "@implementation Home (More)\n-(void)more { }\n@end",
    ]
    #expect(
      try ["tap:forEvent:", "more", "promised:"].map { try rules(action($0), sources) } == [[], [], ["stale-action"]])
  }

  @Test(arguments: [
    ("Home", "@IBOutlet var nameLabel: UILabel!", "connect `nameLabel` in its place"),
    ("Home", "var name: UILabel!", "mark the member `@IBOutlet`"),
    ("Home", "", "declare it again"), (nil, "", "give the object its custom class"),
  ])
  func theMessageGivesTheLikeliestWayOut(customClass: String?, member: String, advice: String) throws {
    let found = try catalog([
      "A.swift": "class Home: UIViewController { \(member) }",
      "Main.storyboard": storyboard(controller(customClass, holding: outlet("name"))),
    ]).orderedDiagnostics
    #expect(found.map(\.line) == [2] && found.first?.message.contains(advice) == true)
  }

  @Test func aNamesakeInAnotherModuleDoesNotHideAStaleOutlet() throws {
    let found = try catalog([
      "Sources/Phone/A.swift": "class Home: UIViewController {}",
      "Sources/Mac/A.swift": "class Home: NSViewController { @IBOutlet var name: NSView! }",
      "Sources/Phone/Main.storyboard": storyboard(controller("Home", holding: outlet("name"))),
    ])
    #expect(found.rules == ["stale-outlet"])
  }
}
