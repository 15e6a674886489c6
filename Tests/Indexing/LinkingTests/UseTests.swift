import Catalog
import Linking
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

  @Test(arguments: [
    ("let gap: Gap", "gap", 1), ("let gap: CGFloat", "gap", 0), ("let gap = 8.0", "gap", 0), ("", "Gap.tight", 1),
    ("let gap = CGSize(width: 1, height: 2)", "gap", 0), ("let gap = find()", "gap", 1), ("", "Sizes.wide", 0),
    ("", "Sizes.narrow", 1), ("enum Own { static let gap = 4 }", "Own.gap", 0),
    ("let gap: Gap\nfunc other(gap: CGFloat) {}", "self.gap", 1), ("struct Row { let gap: CGFloat }", "gap", 1),
    ("let gap: CGFloat\nfunc row() { each { (i, gap) in Text(a).offset(gap) } }", "gap", 2),
    ("let gap: CGFloat\nfunc row() { if case let .wide(gap) = a { Text(a).offset(gap) } }", "gap", 2),
    ("let gap: CGFloat\nfunc row(_ gap: Kit.Gap) { Text(a).offset(gap) }", "gap", 2), ("", "Sizes.deep", 1),
  ])
  func anOverloadIsUsedOnlyByAValueOfItsType(declaration: String, argument: String, count: Int) throws {
    let found = try catalog([
      "Modifiers.swift": Self.modifiers,
      "Sizes.swift":
        "enum Sizes {\nstatic let wide: CGFloat = 8\nstatic let narrow: Gap = .tight\nenum Raw { static let deep = 1 }\n}",
      "Card.swift":
        "import SwiftUI\nstruct Card: View {\n\(declaration)\nvar body: some View { Text(a).offset(\(argument)) }\n}",
    ])
    #expect(try found.component("offset").usage.count == count)
  }

  @Test func aModifierThatIsDeclaredLaterFindsItsUses() throws {
    let linker = try Linker(["Card.swift": view("Card", body: "Text(a).offset(.tight)")])
    linker.save(["Modifiers.swift": Self.modifiers])
    #expect(try linker.catalog.component("offset").usage.count == 1)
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
