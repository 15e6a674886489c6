import Interpreter

// These make tables that are all in Swift.
extension LibraryTable {
  static func foundation(_ header: String, _ source: String) -> LibraryTable {
    LibraryTable(header, of: "Foundation", source)
  }

  static func combine(_ header: String, _ source: String) -> LibraryTable {
    LibraryTable(header, of: "Combine", source)
  }

  static func optionSet(_ name: String, module: String, rawValue: String, _ options: KeyValuePairs<String, Int>)
    -> LibraryTable
  {
    let members = options.map { "static var \($0): \(name) { \(name)(rawValue: \($1)) }" }
    return LibraryTable(
      "struct \(name): OptionSet, Hashable", of: module,
      """
      let rawValue: \(rawValue)
      init(rawValue: \(rawValue)) { self.rawValue = rawValue }
      \(members.joined(separator: "\n"))
      """)
  }
}
