/// A text with places for arguments, and the forms that it takes with their counts.
package struct LocalisedFormat: Equatable, Sendable {
  /// What a format comes to once its plural forms are chosen.
  package enum Piece: Equatable, Sendable {
    case literal(String)
    /// The position counts from 0. A faulty translation may name one that no argument has.
    case argument(Int, Placeholder)
  }

  /// A part of the text that varies with one argument: a catalog's substitution, or a rule of a `.stringsdict`.
  struct Variable: Equatable, Sendable {
    var forms: [PluralCategory: String]
    var argument: Int?
    /// How `%arg` writes the argument, such as `lld`.
    var specifier: String?
  }

  /// The format as it is written. If the whole of it varies with a count, this is the form for `other`.
  package let text: String
  /// The forms of the whole text, which vary with the first argument that is a number.
  var forms: [PluralCategory: String] = [:]
  var variables: [String: Variable] = [:]
  /// The language whose plural rules hold.
  var language = "en"

  package init(_ text: String) { self.text = text }

  package var hasPlurals: Bool { !forms.isEmpty || !variables.isEmpty }

  /// Chooses the plural forms, and says which argument goes where. A count that is not known takes `other`.
  package func pieces(for arguments: [FormatArgument]) -> [Piece] {
    var expansion = Expansion(format: self, arguments: arguments)
    let count = countPosition.flatMap(expansion.count) ?? arguments.lazy.compactMap(\.count).first
    expansion.add(form(among: forms, for: count) ?? text, startingAt: 0, of: nil, depth: 0)
    return expansion.pieces
  }

  /// The position of the first argument that the text writes as a number.
  private var countPosition: Int? {
    guard !forms.isEmpty else { return nil }
    var next = 0
    for case .placeholder(let position, _, let placeholder) in FormatToken.all(in: text) {
      if placeholder.takesNumber { return position ?? next }
      next += 1
    }
    return nil
  }

  /// Apple takes a form for `zero` in any language, though CLDR has one only in a few.
  fileprivate func form(among forms: [PluralCategory: String], for count: Double?) -> String? {
    guard let count else { return forms[.other] }
    if count == 0, let zero = forms[.zero] { return zero }
    return forms[PluralCategory(of: count, in: language)] ?? forms[.other]
  }
}

/// Writes out a format and the variables in it.
private struct Expansion {
  /// Variables may name each other, even in a circle, so their depth and their whole length are limited.
  private static let deepest = 4
  private var bytesLeft = 100_000

  let format: LocalisedFormat
  let arguments: [FormatArgument]
  private(set) var pieces: [LocalisedFormat.Piece] = []
  private var positionsByName: [String: Int] = [:]

  init(format: LocalisedFormat, arguments: [FormatArgument]) {
    self.format = format
    self.arguments = arguments
  }

  func count(at position: Int) -> Double? { arguments.indices.contains(position) ? arguments[position].count : nil }

  /// - Parameter start: The argument that the first placeholder without a position takes.
  mutating func add(_ text: String, startingAt start: Int, of owner: LocalisedFormat.Variable?, depth: Int) {
    var next = start
    func takeNext() -> Int {
      defer { next &+= 1 }
      return next
    }
    for token in FormatToken.all(in: text) {
      switch token {
      case .literal(let literal): pieces.append(.literal(literal))
      case .ownArgument:
        var specifier = (owner?.specifier ?? "lld").unicodeScalars[...]
        pieces.append(.argument(start, Placeholder(reading: &specifier) ?? .integer))
      case .placeholder(let written, let name, let placeholder):
        let position = written ?? name.flatMap { positionsByName[$0] } ?? takeNext()
        if let name { positionsByName[name] = position }
        pieces.append(.argument(position, placeholder))
      case .variable(let written, let name):
        guard let variable = format.variables[name], depth < Self.deepest, bytesLeft > 0 else { continue }
        let inOrder = written ?? takeNext()
        let position = variable.argument ?? inOrder
        let form = format.form(among: variable.forms, for: count(at: position)) ?? ""
        bytesLeft -= 1 + form.utf8.count
        add(form, startingAt: position, of: variable, depth: depth + 1)
      }
    }
  }
}
