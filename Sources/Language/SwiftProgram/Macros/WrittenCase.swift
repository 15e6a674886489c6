import SwiftOutline

/// A case of an enum, as the text that a macro sees.
struct WrittenCase {
  struct AssociatedValue {
    let label: String?
    let type: String
    let defaultValue: String?

    /// Puts the label before a type or an argument.
    func labelling(_ text: String) -> String { label.map { "\($0): \(text)" } ?? text }
  }

  /// It is in backticks, so that any name can stand in code.
  let name: String
  let values: [AssociatedValue]
  let attributes: [String]

  /// The cases of the enum at this index of a file.
  static func all(in index: Int, of file: SourceFile) -> [WrittenCase] {
    file.members(in: index).filter { $0.kind == .enumCase }.map { WrittenCase($0, of: file) }
  }

  private init(_ element: Declaration, of file: SourceFile) {
    let tokens = file.tokens
    name = "`\(element.name)`"
    attributes = element.attributes.map(tokens.spelling)
    values = (element.parameters.map(tokens.items(inGroupAt:)) ?? []).map { item in
      let hasName = tokens.kind(at: item.lowerBound) == .identifier
      let colon = hasName ? item.prefix(3).first { tokens.kind(at: $0) == .colon } : nil
      let sign = item.first { tokens.has("=", at: $0) }
      let hasLabel = colon != nil && !tokens.has("_", at: item.lowerBound)
      return AssociatedValue(
        label: hasLabel ? tokens.spelling(at: item.lowerBound) : nil,
        type: file.code(in: (colon.map { $0 + 1 } ?? item.lowerBound)..<(sign ?? item.upperBound)),
        defaultValue: sign.map { file.code(in: $0 + 1..<item.upperBound) })
    }
  }

  /// The name, and then one part for each associated value in brackets.
  func spelled(_ part: (_ position: Int, AssociatedValue) -> String) -> String {
    values.isEmpty ? name : "\(name)(\(values.enumerated().map(part).joined(separator: ", ")))"
  }
}

extension SourceFile {
  func members(in index: Int) -> [Declaration] { declarations(in: index).map { outline.declarations[$0] } }

  func code(in range: Range<Int>) -> String { tokens.text.string(tokens.bytes(of: range)) }
}
