import Interpreter

extension LibraryTable {
  /// Makes a table of one of UIKit's types, or of an extension of it, from some pieces of Swift.
  static func uiKit(_ header: String, _ sources: String..., natives: [Entry] = []) -> LibraryTable {
    LibraryTable(header, module: "UIKit", sources.map(Entry.source) + natives)
  }

  static func uiKitGlobals(_ source: String) -> LibraryTable { LibraryTable(globalsOf: "UIKit", source: source) }

  static func uiKitOptions(_ name: String, _ options: KeyValuePairs<String, Int>) -> LibraryTable {
    .uiKit("struct \(name): OptionSet, Hashable", optionMembers(options))
  }
}

/// The members of an option set.
func optionMembers(_ options: KeyValuePairs<String, Int>) -> String {
  let members = options.map { "static var \($0): Self { Self(rawValue: \($1)) }" }
  return (["let rawValue: UInt", "init(rawValue: UInt) { self.rawValue = rawValue }"] + members).joined(separator: "\n")
}

/// Stored properties, one to a line, that each run a statement when they are set.
func observed(_ declarations: String, by statement: String) -> String {
  declarations.split(separator: "\n").map { "\($0) { didSet { \(statement) } }" }.joined(separator: "\n")
}
