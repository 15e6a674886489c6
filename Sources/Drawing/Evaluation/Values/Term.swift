/// Something outside the repository, as the code wrote it: `Text("Hi")`, `.leading`, or `view.padding(8)`.
///
/// Its arguments are not evaluated. Whoever knows what it means asks for those that matter, with their types.
package final class Term {
  /// No code can write these.
  package static let (group, guess, keyPath) = ("#group", "#guess", "#keyPath")

  package let name: String
  /// Nil for an initialiser and for a static member.
  package let base: Value?
  package let call: Call?
  /// Of the start of its chain.
  package let typeName: String?
  /// The views of a group, the operands of `+`, or the names of a key path.
  package let parts: [Value]
  /// The members that are known.
  package let fields: [String: Value]
  /// Whether it may be anything, nil included, as `UIScreen.main.bounds` may.
  let isVague: Bool

  package init(
    _ name: String, of base: Value? = nil, call: Call? = nil, typeName: String? = nil, parts: [Value] = [],
    fields: [String: Value] = [:]
  ) {
    (self.name, self.base, self.call, self.parts, self.fields) = (name, base, call, parts, fields)
    self.typeName = typeName ?? base?.term?.typeName
    isVague = base.map { call == nil || $0.isVague || $0.term?.isConstant == true } ?? false
  }

  /// The cases of `DynamicTypeSize` and of `ContentSizeCategory`, smallest first.
  package static let textSizes = [
    ["xSmall", "extraSmall"], ["small"], ["medium"], ["large"], ["xLarge", "extraLarge"],
    ["xxLarge", "extraExtraLarge"],
    ["xxxLarge", "extraExtraExtraLarge"], ["accessibility1", "accessibilityMedium"],
    ["accessibility2", "accessibilityLarge"],
    ["accessibility3", "accessibilityExtraLarge"], ["accessibility4", "accessibilityExtraExtraLarge"],
    ["accessibility5", "accessibilityExtraExtraExtraLarge"],
  ]

  package static func textSizeStep(of name: String) -> Int? { textSizes.firstIndex { $0.contains(name) } }

  /// Such as an enum's case.
  package var isConstant: Bool { base == nil && call == nil && parts.isEmpty }
}

extension Value {
  /// What stands around a name in a text, in place of a part that is not known.
  package static let placeholderMarks: (open: Character, close: Character) = ("\u{E000}", "\u{E001}")

  package var term: Term? { if case .term(let term) = self { term } else { nil } }

  package var isVague: Bool { unknownReason != nil || term?.isVague == true }

  package var string: String? { if case .string(let text) = self { text } else { nil } }

  package var flag: Bool? { if case .bool(let flag) = self { flag } else { nil } }

  /// Of an enum's case or a constant of the SDK.
  package var caseName: String? {
    switch self {
    case .enumCase(let own, _, _): own.declaration.name
    case .symbol(let name, _): name
    case .term(let term): term.base == nil ? term.name : nil
    default: nil
    }
  }
}
