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
