import Catalog
import Testing

/// A test belongs to what flows into its snapshot call.
struct TestSubjectTests {
  private let product = [
    "Card.swift": view("Card"), "PayButton.swift": view("PayButton"), "Footer.swift": view("Footer"),
    "PayFlow.swift": "final class PayFlow { func start() -> UIViewController { UIViewController() } }",
    "Elements.swift": "struct Rule {}\nstruct Column { init(_ content: () -> Rule) {} }",
  ]

  @Test(arguments: [
    ("PayFlow", "let flow = PayFlow()\nPayButton().tap()\nassertSnapshot(of: flow.start(), as: .image)", "PayFlow"),
    ("Screens", "let other = PayButton()\nlet shown = Card()\nassertSnapshot(of: shown, as: .image)", "Card"),
    ("Card", "assertSnapshot(of: Footer(), as: .image)", "Footer"),
    ("Card", "assertSnapshot(of: Footer(rootViewController: subject), as: .image)", "Card"),
    ("Card", "subject.add(PayButton())\nassertSnapshot(of: subject, as: .image)", "Card"),
    ("Card", "assertView { Footer() }", "Footer"),
    ("Card", "assertSnapshot(of: Footer(above: Card()), as: .image)", "Card"),
    (
      "Rule",
      "for _ in 0..<2 {\nlet rule = Rule()\nlet column = Column { rule }\nassertSnapshot(of: column, as: .image)\n}",
      "Rule"
    ),
  ])
  func theSubjectIsWhatIsRecorded(name: String, code: String, subject: String) throws {
    let suite = name + "Tests"
    let test = xctest(suite, "func testLook() {\n\(code)\n}\nfunc testOther() { _ = Card() }")
    let found = try catalog(
      product.merging(["Tests/\(suite).swift": test]) { $1 }, images: ["Tests/__Snapshots__/\(suite)/testLook.1.png"])
    #expect(found.links == ["\(subject)/Look/1"])
  }
}
