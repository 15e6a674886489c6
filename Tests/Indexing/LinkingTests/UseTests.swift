import Catalog
import Testing

/// A use counts only if the compiler would take it for one.
struct UseTests {
  private static let modifiers = """
    import SwiftUI
    enum Gap { case tight }
    extension Gap { static let loose = Gap.tight }
    extension View {
      func padding(_ edges: Edge.Set = .all, insets: EdgeInsets) -> some View { self }
      func offset(_ gap: Gap) -> some View { self }
      func sheet(title: String = "", tags: String..., content: () -> Text) -> some View { self }
    }
    """

  @Test(arguments: [
    ("padding", ".padding()", 0), ("padding", ".padding(.top, 4)", 0), ("padding", ".padding(insets: a)", 1),
    ("padding", ".padding(.top, insets: a).padding(.top)", 1), ("padding", ".padding(insets: a, b)", 0),
    ("offset", ".offset(.tight).offset(.loose).offset(gap)", 3), ("offset", ".offset(.zero).offset(4)", 0),
    ("sheet", ".sheet { a }.sheet(title: a, tags: b, c) { d }.sheet(content: a)", 3), ("sheet", ".sheet(title: a)", 0),
    ("sheet", ".sheet(title: a, onDismiss: b) { c }", 0),
  ])
  func aModifierIsUsedByTheCallsThatFitIt(name: String, calls: String, count: Int) throws {
    let found = try catalog(["Modifiers.swift": Self.modifiers, "Card.swift": view("Card", body: "Text(a)" + calls)])
    #expect(try found.component(name).usage.count == count)
    #expect(try found.component("Card").uses.map(\.name) == (count > 0 ? [name] : []))
  }

  @Test(arguments: [("public ", 1), ("", 0)])
  func aModifierOfAnotherModuleNeedsNoImportButMustBePublic(access: String, count: Int) throws {
    let found = try catalog([
      "Package.swift": #"let package = Package(targets: [.target(name: "Kit"), .target(name: "App")])"#,
      "Sources/Kit/Bold.swift": "import SwiftUI\nextension View { \(access)func bold() -> some View { self } }",
      "Sources/App/Card.swift": view("Card", body: "Text(a).bold()"),
    ])
    #expect(try found.component("bold").usage.count == count)
  }

  @Test(arguments: [("", "", 0), ("import Kit\n", "", 1), ("import Base\n", "@_exported import Kit", 1)])
  func aComponentOfAnotherModuleIsUsedOnlyWhereItIsImported(imports: String, base: String, count: Int) throws {
    let found = try catalog([
      "Package.swift":
        #"let package = Package(targets: [.target(name: "Kit"), .target(name: "Base"), .target(name: "App")])"#,
      "Sources/Kit/Button.swift": view("Button").replacing("struct", with: "public struct"),
      "Sources/Base/Base.swift": base,
      "Sources/App/Card.swift": imports + view("Card", body: #"Button("Go") {}"#),
    ])
    #expect(try found.component("Button").usage.count == count)
  }
}
