import Interpreter

/// The formatters for lists and for people's names. A name is written with the given name first.
enum NameFormatters {
  static let tables: [LibraryTable] = [
    .foundation(
      "class ListFormatter: Formatter",
      """
      static func localizedString(byJoining strings: [String]) -> String { strings.formatted() }
      func string(from items: [Any]) -> String? { items.map { "\\($0)" }.formatted() }
      """),
    .foundation(
      "struct PersonNameComponents: Hashable",
      """
      var namePrefix: String?
      var givenName: String?
      var middleName: String?
      var familyName: String?
      var nameSuffix: String?
      var nickname: String?
      init(
        namePrefix: String? = nil, givenName: String? = nil, middleName: String? = nil, familyName: String? = nil,
        nameSuffix: String? = nil, nickname: String? = nil
      ) {
        self.namePrefix = namePrefix
        self.givenName = givenName
        self.middleName = middleName
        self.familyName = familyName
        self.nameSuffix = nameSuffix
        self.nickname = nickname
      }
      func formatted() -> String { PersonNameComponentsFormatter().string(from: self) }
      """),
    .foundation(
      "class PersonNameComponentsFormatter: Formatter",
      """
      enum Style { case `default`, short, medium, long, abbreviated }
      var style = Style.default
      static func localizedString(from name: PersonNameComponents, style: Style) -> String {
        let usual = [name.givenName, name.familyName].compactMap { $0 }
        switch style {
        case .default, .medium: return usual.joined(separator: " ")
        case .short: return name.nickname ?? usual.first ?? ""
        case .abbreviated: return usual.map { $0.prefix(1).uppercased() }.joined()
        case .long:
          let all = [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix]
          return all.compactMap { $0 }.joined(separator: " ")
        }
      }
      func string(from name: PersonNameComponents) -> String { Self.localizedString(from: name, style: style) }
      func personNameComponents(from string: String) -> PersonNameComponents? {
        let words = string.split(separator: " ").map { String($0) }
        guard let first = words.first else { return nil }
        let middle = words.count > 2 ? words.dropFirst().dropLast().joined(separator: " ") : nil
        return PersonNameComponents(givenName: first, middleName: middle, familyName: words.dropFirst().last)
      }
      """),
  ]
}
