import Catalog
import Testing

/// What storyboards and code expect to find by name.
struct InterfaceBuilderCheckTests {
  private static let app = [
    "Sources/App/Home.swift": "class Home: UIViewController {}", "Sources/Kit/Chip.swift": "class Chip: UIView {}",
    "Package.swift": #".target(name: "App"), .target(name: "Kit")"#,
    "Sources/App/Other.storyboard": storyboard(
      controller(
        nil, id: "x", #"storyboardIdentifier="Detail""#,
        holding: #"<tableViewCell id="c" reuseIdentifier="Row"/><segue id="s" identifier="Next" destination="x"/>"#)
    ).replacing(#"initialViewController="main""#, with: ""),
    "Sources/App/A.xcassets/Icons/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
    "Sources/App/A.xcassets/Icons/Plain/star.imageset/Contents.json": "{}",
    "Sources/App/A.xcassets/Brand.colorset/Contents.json": "{}",
    "Sources/App/logo@2x~ipad.png": png, "Sources/App/map.pdf": "",
  ]

  private func rules(adding files: [String: String], configuration: String? = nil) throws -> [String] {
    try catalog(Self.app.merging(files) { _, new in new }, configuration: configuration).rules
  }

  private func rules(_ scene: String) throws -> [String] {
    try rules(adding: ["Sources/App/Main.storyboard": storyboard(controller(nil), scene)])
  }

  @Test(arguments: [
    ("Home", inTarget, false), ("Gone", inTarget, true), ("Gone", #"customModule="Kit""#, true),
    ("Gone", #"customModule="SomePod""#, false),
    ("Gone", "", false), ("Chip", #"customModule="Kit""#, false), ("Chip", inTarget, true),
    ("Chip", #"customModule="App""#, true),
  ])
  func aClassIsMissingOnlyFromAModuleOfTheRepository(name: String, module: String, isMissing: Bool) throws {
    #expect(try rules(controller(name, id: "y", module)) == (isMissing ? ["missing-class"] : []))
  }

  @Test(arguments: [
    (#"storyboardName="Other" referencedIdentifier="Detail""#, false),
    (#"storyboardName="Other" referencedIdentifier="Gone""#, true),
    (#"storyboardName="Other""#, true), (#"storyboardName="Gone""#, true),
    (#"storyboardName="Gone" bundleIdentifier="org.pod""#, false),
    (#"referencedIdentifier="Detail""#, true), (#"storyboardName="Main""#, false),
  ])
  func aReferenceMustLeadToASceneUnlessItLeavesTheBundle(attributes: String, isBroken: Bool) throws {
    #expect(try rules(#"<viewControllerPlaceholder id="r" \#(attributes)/>"#) == (isBroken ? ["broken-reference"] : []))
  }

  @Test(arguments: [
    (#"<imageView id="i" image="Icons/star"/>"#, []), (#"<imageView id="i" image="star"/>"#, ["missing-image"]),
    (#"<imageView id="i" image="logo.png" highlightedImage="map"/>"#, []),
    (#"<imageView id="i" image="gear" catalog="system"/>"#, []),
    (#"<accessibilityTraits image="YES"/>"#, []), (#"<state image="Brand"/>"#, ["missing-image"]),
    (#"<color name="Brand"/>"#, []),
    (#"<color name="Gone"/><color name="Gone"/>"#, ["missing-color"]),
    (#"<color name="labelColor" catalog="System"/>"#, []),
  ])
  func imagesAndColoursAreFoundAsABundleFindsThem(content: String, expected: [String]) throws {
    #expect(try rules(controller(nil, id: "y", holding: content)) == expected)
  }

  @Test(arguments: [
    ("swift", #"performSegue(withIdentifier: "%", sender: nil)"#, "Next"),
    ("swift", #"if segue.identifier == "%" {}"#, "Next"),
    ("swift", #"switch segue.identifier { case "%": break; default: switch a { case "b": break } }"#, "Next"),
    ("swift", #"UIStoryboard(name: "%", bundle: .main)"#, "Other"),
    ("swift", #"board.instantiateViewController(identifier: "%")"#, "Detail"),
    ("swift", #"table.dequeueReusableCell(withIdentifier: "%", for: path)"#, "Row"),
    ("swift", #"grid.dequeueReusableCell(withReuseIdentifier: "%", for: path)"#, "Chip"),
    ("m", #"[self performSegueWithIdentifier:@"%" sender:nil];"#, "Next"),
    ("m", #"[segue.identifier isEqualToString:@"%"];"#, "Next"),
    ("m", #"[[UIStoryboard storyboardWithName:@"%" bundle:[NSBundle mainBundle]] foo];"#, "Other"),
    ("m", #"[board instantiateViewControllerWithIdentifier:@"%"];"#, "Detail"),
    ("m", #"[table dequeueReusableCellWithIdentifier:@"%" forIndexPath:path];"#, "Row"),
  ])
  func aLiteralIdentifierMustBeDefined(language: String, code: String, defined: String) throws {
    let path = "Sources/App/Use." + language
    #expect(try rules(adding: [path: code.replacing("%", with: defined)]) == [])
    let found = try catalog(Self.app.merging([path: "\n" + code.replacing("%", with: "Gone")]) { _, new in new })
      .orderedDiagnostics
    #expect(found.map { "\($0.rule.rawValue) \($0.file):\($0.line ?? 0)" } == ["unknown-identifier \(path):2"])
  }

  @Test(arguments: [
    #"table.dequeueReusableCell(withIdentifier: "Gone") ?? UITableViewCell()"#,
    #"performSegue(withIdentifier: "Go" + name, sender: nil)"#,
    #"performSegue(withIdentifier: "Go\(name)", sender: nil) // performSegue(withIdentifier: "Gone")"#,
    #"UIStoryboard(name: "Gone", bundle: pod).instantiateViewController(withIdentifier: "Gone")"#,
    #"table.register(Cell.self, forCellReuseIdentifier: "Gone"); table.dequeueReusableCell(withIdentifier: "Gone", for: path)"#,
    #"for a in ["Gone"] { table.register(Cell.self, forCellReuseIdentifier: a) }; table.dequeueReusableCell(withIdentifier: "Gone", for: path)"#,
    #"static var reuseIdentifier: String { "Gone" }; table.dequeueReusableCell(withIdentifier: "Gone", for: path)"#,
    #"UIStoryboardSegue(identifier: "Gone", source: a, destination: b); if segue.identifier == "Gone" {}"#,
  ])
  func anIdentifierThatCodeMayDefineIsLeftAlone(code: String) throws {
    #expect(try rules(adding: ["Sources/App/Use.swift": code]) == [])
  }

  @Test(arguments: [
    (#"UIStoryboard.init(name: "Main", bundle: nil).instantiateViewController(withIdentifier: "Detail")"#, "swift", 1),
    (
      #"[[UIStoryboard storyboardWithName:@"Main" bundle:nil] instantiateViewControllerWithIdentifier:@"Detail"];"#,
      "m", 1
    ),
    (#"UIStoryboard(name: "Other", bundle: nil).instantiateViewController(withIdentifier: "Detail")"#, "swift", 0),
    (#"switch segue.identifier { case "Next", "A", "B": break }"#, "swift", 2),
    (#"view.accessibilityIdentifier = "A"; performSegue(withIdentifier: "A", sender: nil)"#, "swift", 1),
    (
      #"table.register(Cell.self, forCellReuseIdentifier: Names.a); table.dequeueReusableCell(withIdentifier: "A", for: path)"#,
      "swift", 0
    ),
    (#"Library.storyboard.instantiateViewController(withIdentifier: "A")"#, "swift", 0),
  ])
  func identifiersAreCheckedInContextWhateverXibIsBroken(code: String, language: String, count: Int) throws {
    let files = [
      "Sources/App/Use." + language: code, "Sources/App/Main.storyboard": storyboard(controller(nil)),
      "Old.xib": "<archive/>",
    ]
    #expect(try rules(adding: files).count { $0 == "unknown-identifier" } == count)
  }

  @Test(arguments: [
    ("unwindAction", "A.swift", "@IBAction func back(_ segue: UIStoryboardSegue) {}", "back:"),
    ("destinationCreationSelector", "A.swift", "@IBSegueAction func make(_ coder: NSCoder) -> Home? { nil }", "make:"),
    (
      "unwindAction", "A.m", "@implementation B\n- (void)a {} - (IBAction)back:(UIStoryboardSegue *)segue {}\n@end",
      "back:"
    ),
  ])
  func aSeguesActionMayBeInAnyClass(attribute: String, file: String, member: String, selector: String) throws {
    let source = file == "A.m" ? member : "class Other: UIViewController { \(member) }"
    let found = try [selector, "gone:"].map { name in
      let segue = #"<segue id="s" destination="main" \#(attribute)="\#(name)"/>"#
      return try rules(adding: [file: source, "Main.storyboard": storyboard(controller(nil, holding: segue))])
    }
    #expect(found == [[], ["stale-action"]])
  }

  @Test func aMissingClassIsAnErrorWhereItWouldCrash() throws {
    let byXcode = storyboard(controller("Home", holding: outlet("view")), controller("Row", id: "y"))
      .replacing("<document", with: #"<document toolsVersion="1" propertyAccessControl="none""#)
    let found = try catalog([
      "Main.storyboard": byXcode, "Home.swift": "class Home: UIViewController {}",
      "Row.m": "@implementation Line\n@end",
    ])
    #expect(
      found.orderedDiagnostics.map { "\($0.rule.rawValue) \($0.severity)" } == [
        "missing-class error", "missing-class warning",
      ])
  }

  @Test func whatIsNotReadMayDefineAnything() throws {
    let files = [
      "Sources/App/Use.swift": #"performSegue(withIdentifier: "Next", sender: nil)"#,
      "Sources/App/Main.storyboard": storyboard(
        controller("Home", inTarget),
        #"<viewControllerPlaceholder id="r" storyboardName="Other" referencedIdentifier="Detail"/>"#),
    ]
    #expect(
      try rules(adding: files.merging(["Sources/App/Other.storyboard": "<document><scen"]) { _, new in new }) == [
        "unreadable-file"
      ])
    let narrowed = [
      "Sources/App/Main.storyboard": storyboard(controller("Gone", inTarget, holding: #"<state image="gone"/>"#))
    ]
    #expect(try rules(adding: narrowed) == ["missing-class", "missing-image"])
    #expect(try rules(adding: narrowed, configuration: #"{"include": ["Sources/App/**"]}"#) == [])
  }
}
