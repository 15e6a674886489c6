import Interpreter
import ViewLayout

/// What a recorded call gives once its environment is known. A text, an image, a shape and a style are also views.
enum Meaning: Sendable {
  case views(@Sendable (Use) throws -> [View])
  case text(@Sendable (Use) throws -> [TextSpan])
  case image(@Sendable (Use) throws -> ImageDescription)
  case shape(@Sendable (Use) throws -> Outline)
  case style(@Sendable (Use) throws -> Fill)
  /// The call is only an argument for others, which read it, as `.bordered` is.
  case option
}

/// Some declarations of one table, and what their calls mean.
///
/// Declarations stand one to a line, and those of one binding name their parameters alike. Two shorthands stand for the
/// overloads that SwiftUI repeats: the type `$Title` for each kind of text, and `$Style` for a style or a bare colour.
struct Binding: Sendable {
  let entries: [LibraryTable.Entry]

  private init(_ entries: [LibraryTable.Entry]) { self.entries = entries }

  /// - Parameter result: The type that each function gives, unless the declarations say it themselves.
  init(_ declarations: String, giving result: String? = nil, _ meaning: Meaning) {
    entries = declarations.split(separator: "\n").flatMap(Self.overloads).map { declaration in
      let hasResult = result == nil || declaration.contains("init(") || declaration.contains("init<")
      return .recorded(hasResult ? declaration : declaration + " -> " + (result ?? ""), meaning: meaning)
    }
  }

  /// Declarations with their bodies in Swift.
  static func source(_ code: String) -> Binding { Binding([.source(code)]) }

  static func native(_ declaration: String, _ run: @escaping LibraryTable.Implementation) -> Binding {
    Binding([.native(declaration, [], run)])
  }

  static func entries(_ entries: [LibraryTable.Entry]) -> Binding { Binding(entries) }

  /// Initialisers of one view.
  static func view(_ declarations: String, _ make: @escaping @Sendable (Use) throws -> View) -> Binding {
    Binding(declarations, giving: "_View", .views { [try make($0)] })
  }

  /// Initialisers or modifiers that give any number of views.
  static func views(_ declarations: String, _ make: @escaping @Sendable (Use) throws -> [View]) -> Binding {
    Binding(declarations, giving: "_View", .views(make))
  }

  /// Modifiers that wrap each of the views that they are applied to.
  static func modifier(_ declarations: String, _ wrap: @escaping @Sendable (View, Use) throws -> View) -> Binding {
    views(declarations) { use in try use.base().map { try wrap($0, use) } }
  }

  /// Modifiers that change the environment of the views that they are applied to.
  static func environment(_ declarations: String, _ change: @escaping Use.Change) -> Binding {
    views(declarations) { use in try use.base { try change(&$0, use) } }
  }

  /// Modifiers whose latest use is kept in the environment under their name, for the views that it concerns to read.
  static func setting(_ declarations: String) -> Binding {
    environment(declarations) { environment, use in environment.settings[use.name] = use.call }
  }

  /// Members whose calls other bindings read as arguments.
  static func option(_ declarations: String) -> Binding { Binding(declarations, .option) }

  private static func overloads(of line: Substring) -> [String] {
    let disfavoured = "@_disfavoredOverload "
    if line.contains("$Title") {
      let others = ["String", "LocalizedStringResource"].map { disfavoured + line.replacing("$Title", with: $0) }
      return [String(line.replacing("$Title", with: "LocalizedStringKey"))] + others
    }
    guard line.contains("$Style") else { return [String(line)] }
    return [
      String(line.replacing("$Style", with: "any ShapeStyle")), disfavoured + line.replacing("$Style", with: "Color"),
    ]
  }
}

extension LibraryTable {
  /// Makes a table of one of SwiftUI's types, or of an extension of it.
  static func swiftUI(_ header: String, _ bindings: [Binding] = []) -> LibraryTable {
    LibraryTable(header, module: "SwiftUI", bindings.flatMap(\.entries))
  }

  static func swiftUI(_ header: String, source: String) -> LibraryTable { swiftUI(header, [.source(source)]) }

  static func modifiers(_ bindings: [Binding]) -> LibraryTable { swiftUI("extension View", bindings) }

  /// Declares the system's styles of one protocol, each as a type and as a static member. Read a choice with `styleName`.
  ///
  /// - Parameter types: The name of each style's type, by the name of its member.
  static func styles(of proto: String, _ types: KeyValuePairs<String, String>) -> [LibraryTable] {
    types.flatMap { member, type in
      [
        swiftUI("struct \(type): \(proto)", source: "init() {}\nvar _styleName: String { \"\(member)\" }"),
        swiftUI("extension \(proto) where Self == \(type)", source: "static var `\(member)`: \(type) { \(type)() }"),
      ]
    }
  }
}
