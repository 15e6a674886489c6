import AppLibrary
import Interpreter

extension LibraryTable {
  /// Makes a table of one of UIKit's types, or of an extension of it, from some pieces of Swift.
  static func uiKit(_ header: String, _ sources: String..., natives: [Entry] = []) -> LibraryTable {
    LibraryTable(header, module: "UIKit", sources.map(Entry.source) + natives)
  }

  static func uiKitGlobals(_ source: String) -> LibraryTable { LibraryTable(globalsOf: "UIKit", source: source) }

  static func uiKitOptions(_ name: String, _ options: KeyValuePairs<String, Int>) -> LibraryTable {
    .optionSet(name, module: "UIKit", rawValue: "UInt", options)
  }
}

/// The members of an option set that is nested in another type.
func optionMembers(_ options: KeyValuePairs<String, Int>) -> String {
  LibraryTable.optionMembers(rawValue: "UInt", options)
}

/// Stored properties, one to a line, that each run a statement when they are set.
func observed(_ declarations: String, by statement: String) -> String {
  declarations.split(separator: "\n").map { "\($0) { didSet { \(statement) } }" }.joined(separator: "\n")
}

/// A stored property whose effect is not drawn, and which says so when it is set so that a condition holds.
func undrawn(_ declaration: String, if condition: String, what: String) -> String {
  "\(declaration) { didSet { if \(condition) { _passOver(\"\(what) is not drawn\") } } }"
}

/// Constants and the initialiser that takes them all, which a struct of the library does not get by itself.
func constants(_ types: KeyValuePairs<String, String>) -> String {
  let declarations = types.map { "let \($0): \($1)" }
  let parameters = types.map { "\($0): \($1)" }.joined(separator: ", ")
  let assignments = types.map { "self.\($0.key) = \($0.key)" }
  return (declarations + ["init(\(parameters)) {"] + assignments + ["}"]).joined(separator: "\n")
}

/// One declaration for each of some names.
func each(of names: String..., declare: (String) -> String) -> String { names.map(declare).joined(separator: "\n") }
