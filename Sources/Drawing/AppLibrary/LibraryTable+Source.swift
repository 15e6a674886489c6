import Interpreter

// These make tables that are all in Swift.
extension LibraryTable {
  init(_ header: String, module: String, source: String) { self.init(header, module: module, [.source(source)]) }

  static func foundation(_ header: String, _ source: String) -> LibraryTable {
    LibraryTable(header, module: "Foundation", source: source)
  }

  static func combine(_ header: String, _ source: String) -> LibraryTable {
    LibraryTable(header, module: "Combine", source: source)
  }

  static func optionSet(_ name: String, module: String, rawValue: String, _ options: KeyValuePairs<String, Int>)
    -> LibraryTable
  {
    let members = options.map { "static var \($0): \(name) { \(name)(rawValue: \($1)) }" }
    return LibraryTable(
      "struct \(name): OptionSet, Hashable", module: module,
      source: """
        let rawValue: \(rawValue)
        init(rawValue: \(rawValue)) { self.rawValue = rawValue }
        \(members.joined(separator: "\n"))
        """)
  }
}
