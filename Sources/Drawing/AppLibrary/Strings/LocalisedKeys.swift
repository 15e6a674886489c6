import Catalog
import FoundationLibrary
import Interpreter

/// SwiftUI's `LocalizedStringKey`, and Foundation's `String.LocalizationValue`. Each holds only an array of `_TextPart`.
enum LocalisedKeys {
  static let tables: [LibraryTable] = [
    InterpolatedKey.partTable,
    LibraryTable(
      "struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation", module: "SwiftUI",
      members(of: "LocalizedStringKey")),
    LibraryTable("extension String", of: "Foundation", "typealias LocalizationValue = _LocalizationValue"),
    LibraryTable(
      "struct _LocalizationValue: Equatable, ExpressibleByStringInterpolation", module: "Foundation",
      members(of: "_LocalizationValue")),
  ]

  private static func members(of name: String) -> [LibraryTable.Entry] {
    [
      .source(
        """
        let _parts: [_TextPart]
        init(_parts: [_TextPart]) { self._parts = _parts }
        init(_ value: String) { _parts = [.literal(value)] }
        init(stringLiteral value: String) { _parts = [.literal(value)] }
        init(stringInterpolation: StringInterpolation) { _parts = stringInterpolation._wholeParts }
        static func == (lhs: \(name), rhs: \(name)) -> Bool { lhs._format == rhs._format && lhs._filled == rhs._filled }
        """),
      .source(interpolation),
      .native("var _format: String") { call in
        .string(
          try InterpolatedKey(call.receiver.field(0), locale: call.interpreter.locale, in: call.interpreter).format)
      },
      .native("var _filled: String") {
        .string(try LocalisedText(key: $0.receiver, for: ResourceAsker(file: .root), in: $0.interpreter).string)
      },
    ]
  }

  /// One generic method takes every unlabelled value, so that one whose type is not known cannot make a call ambiguous.
  private static let interpolation = """
    struct StringInterpolation: StringInterpolationProtocol {
      var _parts: [_TextPart] = []
      let _count: Int
      init(literalCapacity: Int, interpolationCount: Int) { _count = interpolationCount }
      /// An interpolation that could not be run has added nothing, and so leaves two literals side by side.
      var _wholeParts: [_TextPart] {
        guard _parts.count <= 2 * _count else { return _parts }
        var whole: [_TextPart] = []
        for part in _parts {
          if case .literal = part, case .literal? = whole.last { whole.append(.missing) }
          whole.append(part)
        }
        return whole
      }
      mutating func appendLiteral(_ literal: String) { _parts.append(.literal(literal)) }
      mutating func _appendOpaque(_ value: Any) { _parts.append(.opaque(value)) }
      mutating func appendInterpolation(_ value: Any) { _parts.append(.argument(value, nil)) }
      mutating func appendInterpolation(_ value: Any, specifier: String) { _parts.append(.argument(value, specifier)) }
      mutating func appendInterpolation(_ subject: Any, formatter: Formatter?) {
        _parts.append(.formatted { _ in formatter?.string(for: subject) ?? "\\(subject)" })
      }
      mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
      where F.FormatOutput == String {
        _parts.append(.formatted { format.locale($0).format(input) })
      }
    }
    """
}
