import Catalog
import Foundation
import FoundationLibrary
import Interpreter
import Localising
import Paths
import SwiftProgram

/// A translated text, with what was interpolated into it kept apart from the translator's words.
package struct LocalisedText {
  package enum Piece {
    /// Words of the format, in which Markdown counts.
    case literal(String)
    /// An argument, formatted for the locale.
    case argument(String)
    /// A `Text`, an `Image`, an `AttributedString`, or whatever `_appendOpaque` was given.
    case opaque(Value, RuntimeType)
    case unknown(Unknown)
  }

  package private(set) var pieces: [Piece] = []
  /// Whether a table had the key.
  package private(set) var isTranslated = false

  /// Translates a `LocalizedStringKey` or a `String.LocalizationValue`. It throws `Abandon` if the key is not known.
  ///
  /// - Parameter language: A language or a locale's identifier. Nil stands for the host's language.
  package init(
    key value: Value, table: String? = nil, language: String? = nil, for asker: ResourceAsker,
    in interpreter: Interpreter
  ) throws {
    let request = StringRequest(key: "", table: table, language: language, for: asker)
    try self.init(parts: value.field(0), keyed: nil, request, in: interpreter)
  }

  /// Translates a `LocalizedStringResource`. It throws `Abandon` for a symbol that no catalog has.
  ///
  /// - Parameter file: This counts only for a resource that was written as a bare literal, and so has no file.
  package init(resource value: Value, language: String? = nil, near file: String, in interpreter: Interpreter) throws {
    let type = interpreter.libraryType("LocalizedStringResource")
    func text(_ name: String) throws -> String? { try type.get(name, of: value).asOptional?.asString }
    let owner = try type.get("_bundleOwner", of: value).knownString
    var asker = ResourceAsker(file: try text("_file") ?? file, bundleOwner: owner)
    var key = try text("_key")
    var table = try text("table")
    if let symbol = try text("_symbol") {
      try interpreter.budget.charge(500)
      guard let found = interpreter.stringSource?.stringTables.request(forSymbol: symbol, near: asker.file) else {
        throw Abandon("no String Catalog has `.\(symbol)`")
      }
      key = found.key
      table = found.table
      asker = found.asker
    }
    let ownLanguage = try type.get("_language", of: value).knownString
    let request = StringRequest(key: "", table: table, language: ownLanguage ?? language, for: asker)
    try self.init(parts: type.get("defaultValue", of: value).field(0), keyed: key, request, in: interpreter)
  }

  /// - Parameter explicitKey: With this, the parts are only the default value and the arguments.
  private init(parts: Value, keyed explicitKey: String?, _ request: StringRequest, in interpreter: Interpreter) throws {
    let locale = request.language.flatMap(Locale.init(language:)) ?? interpreter.locale
    let literal = try InterpolatedKey(parts, locale: locale, in: interpreter)
    var request = request
    var found: LocalisedFormat?
    for key in explicitKey.map({ [$0] }) ?? literal.keys where found == nil {
      request.key = key
      found = try interpreter.format(for: request)
    }
    let format = found ?? LocalisedFormat(literal.format.isEmpty ? request.key : literal.format)
    if literal.arguments.isEmpty {
      try interpreter.budget.charge(format.text.utf8.count)
      self.init(pieces: [.literal(format.text)])
    } else {
      try self.init(format, arguments: literal.arguments, locale: locale, in: interpreter)
    }
    isTranslated = found != nil
    if isTranslated, let text = try? string { interpreter.noteTranslation(text) }
  }

  init(pieces: [Piece]) { self.pieces = pieces }

  init(_ format: LocalisedFormat, arguments: [TextArgument], locale: Locale?, in interpreter: Interpreter) throws {
    for piece in format.pieces(for: arguments.map(\.formatArgument)) {
      switch piece {
      case .literal(let text):
        try interpreter.budget.charge(1 + text.utf8.count)
        pieces.append(.literal(text))
      case .argument(let position, let placeholder):
        let argument = arguments.indices.contains(position) ? arguments[position] : nil
        let text = argument.flatMap { placeholder.text(of: $0.formatArgument, locale: locale) }
        try interpreter.budget.charge(50 + (text?.utf8.count ?? 0))
        pieces.append(
          text.map(Piece.argument) ?? argument?.piece ?? .unknown(Unknown("a format does not fit its arguments")))
      }
    }
  }

  /// The whole text, with its Markdown as it is written. It throws `Abandon` if a piece is not text.
  package var string: String {
    get throws {
      let texts = try pieces.map { piece -> String in
        switch piece {
        case .literal(let text), .argument(let text): return text
        case .opaque(_, let type): throw Abandon("a `\(type.type)` in a string is not text")
        case .unknown(let cause): throw Abandon(cause)
        }
      }
      return texts.joined()
    }
  }
}

/// The texts that tables have given in this run. iOS remembers which strings were localised, and sets them differently.
private final class Translations {
  var texts: Set<String> = []
}

extension Interpreter {
  package func hasTranslated(_ text: String) -> Bool { self[state: Translations.self]?.texts.contains(text) == true }

  fileprivate func noteTranslation(_ text: String) {
    let translations = self[state: Translations.self] ?? Translations()
    translations.texts.insert(text)
    self[state: Translations.self] = translations
  }
}
