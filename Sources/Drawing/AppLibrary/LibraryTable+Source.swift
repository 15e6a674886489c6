import Interpreter

// These make tables that are all in Swift.
extension LibraryTable {
  static func foundation(_ header: String, _ source: String) -> LibraryTable {
    LibraryTable(header, of: "Foundation", source)
  }

  static func combine(_ header: String, _ source: String) -> LibraryTable {
    LibraryTable(header, of: "Combine", source)
  }

  package static func optionSet(_ name: String, module: String, rawValue: String, _ options: KeyValuePairs<String, Int>)
    -> LibraryTable
  {
    LibraryTable("struct \(name): OptionSet, Hashable", of: module, optionMembers(rawValue: rawValue, options))
  }

  /// The members of an option set.
  package static func optionMembers(rawValue: String, _ options: KeyValuePairs<String, Int>) -> String {
    let members = options.map { "static var \($0): Self { Self(rawValue: \($1)) }" }
    return """
      let rawValue: \(rawValue)
      init(rawValue: \(rawValue)) { self.rawValue = rawValue }
      \(members.joined(separator: "\n"))
      """
  }
}
