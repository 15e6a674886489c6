import Interpreter

/// The SFSafeSymbols package, which only spells the names of the system's symbols as members: `.xmarkCircleFill`.
enum SafeSymbols {
  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct SFSymbol: Hashable",
      [
        .source(
          """
          let rawValue: String
          init(rawValue: String) { self.rawValue = rawValue }
          static subscript(dynamicMember member: String) -> SFSymbol { SFSymbol(rawValue: _name(of: member)) }
          """),
        .native("static func _name(of member: String) -> String") { .string(symbolName(of: try $0[0].asString)) },
      ]),
    .swiftUI(
      "extension Image", source: "init(systemSymbol: SFSymbol) { self.init(systemName: systemSymbol.rawValue) }"),
    .swiftUI(
      "extension UIImage", source: "init(systemSymbol: SFSymbol) { self = UIImage(systemName: systemSymbol.rawValue)! }"
    ),
    .swiftUI(
      "extension Label",
      source: """
        init(_ title: LocalizedStringKey, systemSymbol: SFSymbol) { self.init(title, systemImage: systemSymbol.rawValue) }
        @_disfavoredOverload
        init(_ title: String, systemSymbol: SFSymbol) { self.init(title, systemImage: systemSymbol.rawValue) }
        """),
  ]

  /// `_1CircleFill` gives `1.circle.fill`.
  private static func symbolName(of member: String) -> String {
    var name = ""
    for character in member where character != "_" {
      let startsWord = character.isUppercase || (character.isNumber && name.last?.isNumber == false)
      name += (startsWord && !name.isEmpty ? "." : "") + character.lowercased()
    }
    return name
  }
}
