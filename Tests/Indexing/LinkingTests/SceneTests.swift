import Catalog
import Linking
import Testing

struct SceneTests {
  private func sceneResources(_ files: [String: String], showing content: String) throws -> SceneResources {
    let all = files.merging(["App/Base.lproj/Card.xib": xib(box("root", holding: content))]) { own, _ in own }
    return try #require(catalog(all).component("Card.xib").stories.first?.scene?.value.sceneResources.value)
  }

  @Test func aXibAndItsClassLinkToEachOtherAndTheClassKeepsItsID() throws {
    let found = try catalog([
      "Card.swift": "import UIKit\n@IBDesignable class Card: UIView {}",
      "Card.xib": xib(box("root", #"customClass="Card""#)),
    ])
    let type = try found.component("Card")
    let file = try found.component("Card.xib")
    #expect(type.id.string == "card" && type.stories.isEmpty && type.reference.isDesignable)
    #expect(type.scenes.map(\.string) == ["card-xib--card"] && file.stories.map(\.id) == type.scenes)
    #expect(file.stories.first?.scene?.value.classes.map(\.page) == [type.id])
  }

  @Test func scenesFollowTheirSeguesWhateverTheFilesOrder() throws {
    let scenes = [
      controller("Alone", id: "a"), controller("Last", id: "z"),
      controller("Last", id: "y", #"storyboardIdentifier="Again""#),
      controller("Start", holding: #"<connections><segue id="s" destination="z" kind="show"/></connections>"#),
    ]
    let outlines = try [scenes, scenes.reversed()].map {
      try catalog(["Main.storyboard": storyboard($0[0], $0[1], $0[2], $0[3])]).stories.map(\.id.anchor)
    }
    #expect(outlines[0] == ["start", "last", "alone", "last-again"] && outlines[1] == outlines[0])
  }

  @Test(arguments: [
    (#""components": {"red": "1", "green": "0x80", "blue": "1.000", "alpha": "1"}"#, "#0180FFFF"),
    (#""components": {"white": "0.5", "alpha": "0.500"}"#, "#80808080"),
    (#""components": {"red": 1, "green": 0.2, "blue": 0}"#, "#FF3300FF"),
    (#""color-space": "display-p3", "components": {"red": "0.800", "green": "0.400", "blue": "0.200"}"#, "#DB5E1FFF"),
    (#""reference": "systemBlueColor""#, "#007AFFFF"),
  ])
  func aColourSetIsReadByTheSpellingOfItsComponents(colour: String, expected: String) throws {
    func entry(_ appearance: String, _ value: String, _ reference: String) -> String {
      #"{"appearances": [{"appearance": "\#(appearance)", "value": "\#(value)"}], "color": {"reference": "\#(reference)"}}"#
    }
    let set =
      #"{"colors": [\#(entry("contrast", "high", "redColor")), {"color": {\#(colour)}}, \#(entry("luminosity", "dark", "labelColor"))]}"#
    let found = try sceneResources(["A.xcassets/Brand.colorset/Contents.json": set], showing: #"<color name="Brand"/>"#)
      .colours["Brand"]
    #expect(found?.light.hex == expected && found?.dark.hex == "#FFFFFFFF")
  }

  @Test func translationsComeFromBothFormatsBesideTheFile() throws {
    let found = try sceneResources(
      [
        "App/de.lproj/Card.strings": #"/* "x" */ "a.text" = "\"Gr\U00FC\U00DFe\"\n"; // b"#,
        "Other/it.lproj/Card.strings": #""a.text" = "Ciao";"#,
        "App/mul.lproj/Card.xcstrings":
          #"{"sourceLanguage": "en", "strings": {"a.text": {"localizations": {"en": {"stringUnit": {"value": "Hi"}}, "fr": {"stringUnit": {"value": "Salut"}}}}}}"#,
      ], showing: "")
    #expect(found.strings.mapValues { $0.first?.value["a.text"] } == ["de": "\"Grüße\"\n", "fr": "Salut"])
  }

  @Test func anAssetCatalogHoldsNoSnapshotOrSource() throws {
    let found = try catalog(
      ["A.xcassets/a.dataset/Card.swift": view("Card")], images: ["Tests/__Snapshots__/A.xcassets/a.imageset/a.png"])
    #expect(found.components.isEmpty && found.images.isEmpty)
  }

  @Test func savingAClassRedoesNoOtherStoryboard() throws {
    let linker = try Linker([:])
    for number in 0..<30 {
      linker.save([
        "Home\(number).swift": "import UIKit\nclass Home\(number): UIViewController { @IBOutlet var name: UILabel! }",
        "Main\(number).storyboard": storyboard(controller("Home\(number)", holding: outlet("name"))),
      ])
    }
    linker.save(["Home7.swift": "import UIKit\nclass Home7: UIViewController { @IBOutlet var title: UILabel! }"])
    #expect(linker.work.componentsAssembled == 2 && linker.catalog.rules == ["stale-outlet"])
  }

  @Test func aSourceThatGenerateOverwritesLosesItsClasses() throws {
    let main = storyboard(controller("Home", holding: outlet("name")))
    let generated = GeneratedFile.mark + "\n"
    let linker = try Linker(["Main.storyboard": main, "Home.swift": "class Home: UIViewController {}"])
    #expect(linker.catalog.rules == ["stale-outlet"])
    linker.save(["Home.swift": generated])
    #expect(try linker.catalog == catalog(["Main.storyboard": main, "Home.swift": generated]))
  }

  @Test(arguments: 1...8)
  func anyRunOfChangesEndsInTheCatalogOfAColdScan(seed: UInt64) throws {
    var random = SplitMix(state: seed)
    var files = [String: String]()
    var rules = Set<String>()
    let linker = try Linker([:])
    for step in 0..<100 {
      let (path, text) = Self.randomFile(&random)
      files[path] = random.next() % 4 == 0 ? nil : text
      linker.save([path: files[path]])
      let cold = try Linker(files).catalog
      try #require(linker.catalog == cold, "step \(step): \(path)")
      rules.formUnion(linker.catalog.rules)
    }
    #expect(rules.count > 3)
  }

  private static func randomFile(_ random: inout SplitMix) -> (path: String, text: String) {
    func pick(_ options: String...) -> String { options[Int(random.next() % UInt64(options.count))] }
    let folder = pick("Sources/App", "Sources/Kit")
    let type = pick("Home", "Chip")
    let other = pick("Home", "Chip")
    let name = pick("a", "b")
    let content = box("inner", #"customClass="\#(other)""#) + #"<color name="\#(name)"/><state image="\#(name)"/>"#
    switch random.next() % 10 {
    case 0, 1:
      let reference = #"<viewControllerPlaceholder id="r" storyboardName="\#(pick("Main", "More"))"/>"#
      let whole = storyboard(
        controller(
          type, inTarget, holding: outlet(name) + content + #"<segue id="s" identifier="\#(name)" destination="r"/>"#),
        reference)
      return ("\(folder)/\(pick("Main", "More")).storyboard", pick(whole, whole, whole, "<docu"))
    case 2: return ("\(folder)/\(type).xib", xib(box("root", holding: content)))
    case 3, 4:
      let members =
        #"@IBOutlet var \#(name): UIView!; func go() { performSegue(withIdentifier: "\#(pick("a", "b"))", sender: nil) }"#
      return (
        "\(folder)/\(type).swift",
        "import UIKit\n\(pick("", "\n"))class \(type): \(pick("UIViewController", "Base", other)) { \(members) \(pick("}", "}", ""))"
      )
    case 5:
      return (
        "\(folder)/Base.m",
        "@interface Base : UIViewController\n@property UIView *\(name);\n@end\n@implementation Base\n@end"
      )
    case 6:
      let set =
        #"{"images": [{"filename": "a.png"}], "colors": [{"color": {"reference": "\#(pick("redColor", "blueColor"))"}}]}"#
      return ("\(folder)/A.xcassets/Group/\(name).\(pick("colorset", "imageset"))/Contents.json", set)
    case 7: return ("\(folder)/\(pick("A.xcassets/Group/a.imageset/a", "b@2x")).png", pick(png, "other"))
    case 8: return ("\(folder)/de.lproj/\(pick("Main", type)).strings", #""inner.text" = "\#(name)";"#)
    default:
      return random.next() % 2 == 0
        ? ("Package.swift", pick(#".target(name: "App"), .target(name: "Kit")"#, ""))
        : (
          "\(folder)/A.xcassets/Group/Contents.json",
          #"{"properties": {"provides-namespace": \#(pick("true", "false"))}}"#
        )
    }
  }
}
