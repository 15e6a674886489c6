import Foundation
import Interpreter

/// The protocol `FormatStyle`, and the styles for lists and counts of bytes.
enum FormatStyles {
  /// Foundation keeps the formatters that it makes for numbers and lists, but making one takes about this long.
  static let formattingSteps = 1500

  static let tables: [LibraryTable] = protocols + lists + byteCounts

  private static let protocols = [
    table(
      "protocol FormatStyle<FormatInput, FormatOutput>: Hashable",
      """
      associatedtype FormatInput
      associatedtype FormatOutput
      func format(_ value: FormatInput) -> FormatOutput
      func locale(_ locale: Locale) -> Self
      """),
    table("extension FormatStyle", "func locale(_ locale: Locale) -> Self { self }"),
    table(
      "extension Sequence",
      """
      func formatted<S: FormatStyle>(_ style: S) -> S.FormatOutput where Self == S.FormatInput {
        style.format(self)
      }
      """),
  ]

  private static let lists = [
    table("struct StringStyle: FormatStyle, Sendable", "func format(_ value: String) -> String { value }\ninit() {}"),
    LibraryTable(
      """
      struct ListFormatStyle<Style: FormatStyle, Base: Sequence>: FormatStyle
      where Base.Element == Style.FormatInput, Style.FormatOutput == String
      """, module: "Foundation",
      [
        .source(
          """
          enum Width: Int, Sendable { \(HostListStyle.Width.caseDeclarations) }
          enum ListType: Int, Sendable { \(HostListStyle.ListType.caseDeclarations) }
          let _memberStyle: Style
          var width = Width.standard
          var listType = ListType.and
          var locale = Locale.current
          init(memberStyle: Style) { _memberStyle = memberStyle }
          init(_ memberStyle: Style, _type: ListType, width: Width) {
            _memberStyle = memberStyle
            listType = _type
            self.width = width
          }
          func format(_ value: Base) -> String {
            Self._join(value.map { _memberStyle.format($0) }, listType, width, locale)
          }
          \(copying("locale(_ locale: Locale)", "locale = locale"))
          """),
        .native(
          "static func _join(_ items: [String], _ type: ListType, _ width: Width, _ locale: Locale) -> String", [], join
        ),
      ]),
    table(
      "extension FormatStyle",
      """
      static func list<Base>(
        type: ListFormatStyle<StringStyle, Base>.ListType, width: ListFormatStyle<StringStyle, Base>.Width = .standard
      ) -> Self where Self == ListFormatStyle<StringStyle, Base> {
        Self(StringStyle(), _type: type, width: width)
      }
      static func list<Member, Base>(
        memberStyle: Member, type: ListFormatStyle<Member, Base>.ListType,
        width: ListFormatStyle<Member, Base>.Width = .standard
      ) -> Self where Self == ListFormatStyle<Member, Base> {
        Self(memberStyle, _type: type, width: width)
      }
      """),
    table(
      "extension Sequence where Element == String",
      "func formatted() -> String { ListFormatStyle<StringStyle, Self>(memberStyle: StringStyle()).format(self) }"),
  ]

  private static let byteCounts = [
    LibraryTable(
      "struct ByteCountFormatStyle: FormatStyle, Sendable", module: "Foundation",
      [
        .source(
          """
          enum Style: Int, Sendable { \(ByteCountFormatStyle.Style.caseDeclarations) }
          struct Units: OptionSet, Hashable, Sendable {
            let rawValue: UInt
            init(rawValue: UInt) { self.rawValue = rawValue }
            \(byteUnits.map { "static var \($0): Units { Units(rawValue: \($1.rawValue)) }" }.joined(separator: "\n"))
          }
          var style: Style
          var allowedUnits: Units
          var spellsOutZero: Bool
          var includesActualByteCount: Bool
          var locale: Locale
          init(
            style: Style = .file, allowedUnits: Units = .all, spellsOutZero: Bool = true,
            includesActualByteCount: Bool = false, locale: Locale = .current
          ) {
            self.style = style
            self.allowedUnits = allowedUnits
            self.spellsOutZero = spellsOutZero
            self.includesActualByteCount = includesActualByteCount
            self.locale = locale
          }
          \(copying("locale(_ locale: Locale)", "locale = locale"))
          """),
        .native("func format(_ value: Int64) -> String", [], countBytes),
      ]),
    table(
      "extension FormatStyle where Self == ByteCountFormatStyle",
      """
      static func byteCount(
        style: ByteCountFormatStyle.Style, allowedUnits: ByteCountFormatStyle.Units = .all, spellsOutZero: Bool = true,
        includesActualByteCount: Bool = false
      ) -> Self {
        ByteCountFormatStyle(
          style: style, allowedUnits: allowedUnits, spellsOutZero: spellsOutZero,
          includesActualByteCount: includesActualByteCount)
      }
      """),
  ]

  private static let byteUnits: KeyValuePairs<String, ByteCountFormatStyle.Units> = [
    "bytes": .bytes, "kb": .kb, "mb": .mb, "gb": .gb, "tb": .tb, "all": .all,
  ]

  /// Gives a table of Foundation's that is all in Swift.
  static func table(_ header: String, _ code: String) -> LibraryTable {
    LibraryTable(header, module: "Foundation", [.source(code)])
  }

  /// Gives a method that returns a copy of its style, in which it has made one change.
  static func copying(_ signature: String, _ change: String) -> String {
    """
    func \(signature) -> Self {
      var copy = self
      copy.\(change)
      return copy
    }
    """
  }

  @Sendable private static func join(_ call: NativeCall) throws -> Value {
    let items = try call[0].asArray.map { try $0.asString }
    // ICU may copy all that it has joined so far for each further item.
    let length = items.reduce(0) { $0 + $1.utf8.count + 8 }
    try call.budget.charge(formattingSteps + length + length / 64 * items.count)
    guard !items.contains(where: { $0.utf8.contains(0) }) else { throw Abandon("a list has a null character") }
    var style = HostListStyle(memberStyle: FormattedItem()).locale(try call.argument(3))
    style.listType = try call.argument(1)
    style.width = try call.argument(2)
    return .string(style.format(items))
  }

  @Sendable private static func countBytes(_ call: NativeCall) throws -> Value {
    try call.budget.charge(2 * formattingSteps)
    let own = call.receiver
    let units = ByteCountFormatStyle.Units(rawValue: UInt(bitPattern: try own.field(1).field(0).asInt))
    guard units.isSubset(of: .all), units.rawValue != 0, try call[0].asInt != .min else {
      throw Abandon("this count of bytes cannot be formatted")
    }
    let style = try ByteCountFormatStyle(
      style: .read(own.field(0)), allowedUnits: units, spellsOutZero: own.field(2).asBool,
      includesActualByteCount: own.field(3).asBool, locale: .read(own.field(4)))
    return .string(style.format(Int64(try call[0].asInt)))
  }
}

/// The members of a list are formatted before the toolchain joins them.
private struct FormattedItem: FormatStyle {
  func format(_ value: String) -> String { value }
}

private typealias HostListStyle = ListFormatStyle<FormattedItem, [String]>

extension ListFormatStyle.Width: HostChoice {
  static var choices: KeyValuePairs<String, Self> { ["standard": .standard, "short": .short, "narrow": .narrow] }
}

extension ListFormatStyle.ListType: HostChoice {
  static var choices: KeyValuePairs<String, Self> { ["and": .and, "or": .or] }
}

extension ByteCountFormatStyle.Style: HostChoice {
  static var choices: KeyValuePairs<String, Self> {
    ["file": .file, "memory": .memory, "decimal": .decimal, "binary": .binary]
  }
}
