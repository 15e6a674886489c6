import Foundation
import Interpreter
import Localising

/// A string literal with its interpolations, read from an array of the library's `_TextPart`.
struct InterpolatedKey {
  private enum Part {
    case literal(String)
    case argument(TextArgument)
  }

  /// The cases are read by their position.
  static let partTable = LibraryTable(
    "enum _TextPart", of: "Foundation",
    """
    case literal(String)
    case argument(Any, String?)
    case formatted((Locale) -> String)
    case opaque(Any)
    case missing
    """)

  private var parts: [Part] = []

  init(_ value: Value, locale: Locale, in interpreter: Interpreter) throws {
    for part in try value.asArray {
      try interpreter.budget.charge(10)
      guard case .enumCase(let number, let payload) = part else { throw part.unexpected }
      do {
        parts.append(try Self.part(number, payload?.values ?? [], locale: locale, in: interpreter))
      } catch let abandon as Abandon {
        parts.append(.argument(TextArgument(piece: .unknown(abandon.cause))))
      }
    }
  }

  private static func part(_ number: Int, _ fields: [Value], locale: Locale, in interpreter: Interpreter) throws -> Part
  {
    switch number {
    case 0: return .literal(try fields[0].asString)
    case 1: return .argument(try TextArgument(fields[0], specifier: fields[1].knownString, in: interpreter))
    case 2: return .argument(TextArgument(text: try fields[0].asFunction(.wrapping(locale)).asString))
    case 3:
      let (value, type) = try interpreter.type(.any).opened(fields[0])
      return .argument(TextArgument(piece: value.unknown.map { .unknown($0) } ?? .opaque(value, type)))
    default: throw Abandon("an interpolation could not be run")
    }
  }

  var arguments: [TextArgument] { parts.compactMap { if case .argument(let argument) = $0 { argument } else { nil } } }

  /// The keys that a table may have it under. There are several if the type of an argument is not known.
  var keys: [String] {
    let isCertain = arguments.allSatisfy { $0.specifier != nil }
    return (isCertain ? ["%@"] : ["%@", "%lld", "%lf"]).map(key)
  }

  /// The key as a format, for when no table has it.
  var format: String { key(guessing: "%@") }

  /// A key with interpolations is a format, in which a percent sign is doubled.
  private func key(guessing guess: String) -> String {
    let isFormat = !arguments.isEmpty
    let texts = parts.map { part -> String in
      switch part {
      case .literal(let text): isFormat ? text.replacingOccurrences(of: "%", with: "%%") : text
      case .argument(let argument): argument.specifier ?? guess
      }
    }
    return texts.joined()
  }
}
