import Catalog
import Evaluation
import PlainText
import SwiftExpressions

/// One call of a view or a modifier, with its arguments read as they are asked for. Nil as a label is the first
/// argument that has none.
struct Use {
  /// The name of what a style is given.
  static let configuration = "#configuration"

  let term: Term
  let environment: Environment
  let sketcher: Sketcher

  init(_ term: Term, _ environment: Environment, _ sketcher: Sketcher) {
    (self.term, self.environment, self.sketcher) = (term, environment, sketcher)
  }

  var arguments: [Argument] { term.call?.arguments ?? [] }

  /// Those without a label, closures aside.
  var unlabelled: [Expression] { arguments.filter { $0.label == nil && !$0.isTrailing }.map(\.value) }

  var trailing: Expression? { arguments.first(where: \.isTrailing)?.value }

  subscript(label: String?) -> Expression? { label == nil ? unlabelled.first : term.call?[label] }

  func value(_ expression: Expression, as type: String? = nil) throws -> Value {
    sketcher.readArguments.insert(ObjectIdentifier(expression))
    return try term.call.map { try sketcher.evaluator.value(of: expression, in: $0, as: type) }
      ?? .unknown("there is no call")
  }

  func value(_ label: String?, as type: String? = nil) throws -> Value? {
    try self[label].map { try value($0, as: type) }
  }

  func number(_ label: String? = nil) throws -> Double? { try self[label].flatMap(number) }

  /// One that is written and not known is listed, since the picture lacks it.
  func number(_ expression: Expression) throws -> Double? {
    let value = try value(expression, as: "CGFloat")
    if value.isVague || value.term?.call != nil { sketcher.note(ignored: "the value of `\(excerpt(expression))`") }
    return value.number ?? (value.caseName == "greatestFiniteMagnitude" ? .infinity : nil)
  }

  func flag(_ label: String? = nil) throws -> Bool? { try value(label, as: "Bool")?.flag }

  /// Whether a modifier such as `bold(_:)` is on, as it is with no argument.
  var isActive: Bool { get throws { try self[nil] == nil || flag() == true } }

  /// Of a constant such as `.leading`.
  func name(_ label: String? = nil) throws -> String? { try value(label)?.caseName }

  /// Of one constant, or of each in an option set.
  func names(_ expression: Expression?) throws -> [String] {
    try expression.map { try value($0) }.map { value in
      if case .array(let items, _) = value { items.compactMap(\.caseName) } else { value.caseName.map { [$0] } ?? [] }
    } ?? []
  }

  /// An argument that is itself a call, such as `EdgeInsets(…)`.
  func inner(_ label: String?, as type: String? = nil) throws -> Use? {
    try value(label, as: type)?.term.flatMap { $0.call == nil ? nil : Use($0, environment, sketcher) }
  }

  func list(_ label: String?, of type: String?) throws -> [Value] {
    if case .array(let items) = self[label]?.form { return try items.map { try value($0, as: type) } }
    let values = try value(label).flatMap(sketcher.evaluator.knownElements) ?? []
    return try term.call.map { call in try values.map { try sketcher.evaluator.value($0, in: call, as: type) } } ?? []
  }

  func insets(_ label: String? = nil) throws -> Insets? {
    guard let term = try value(label, as: "EdgeInsets")?.term, term.base == nil else { return nil }
    let sides = Use(term, environment, sketcher)
    guard term.name == "zero" || term.call != nil else { return nil }
    return try Insets(
      top: sides.number("top") ?? 0, leading: sides.number("leading") ?? sides.number("left") ?? 0,
      bottom: sides.number("bottom") ?? 0, trailing: sides.number("trailing") ?? sides.number("right") ?? 0)
  }

  /// Nil when there is none, or it is nil. One that is not known is a grey, and is listed. Ink stays legible on a fill.
  func paint(_ label: String? = nil, isInk: Bool = false) throws -> Paint? {
    guard let expression = self[label] else { return nil }
    let value = try value(expression, as: "Color")
    if case .none = value { return nil }
    if let known = try sketcher.paint(value, in: environment) { return known }
    // A set that holds no colour leaves the system's accent.
    guard !excerpt(expression).lowered.contains(text: "accent") else { return environment.tint }
    sketcher.note(standIn: "grey for `\(excerpt(expression))`")
    guard isInk else { return .unknownFill }
    return excerpt(expression).lowered.contains(text: "secondary") ? .secondary : .label
  }

  /// The views of a closure or of an argument.
  func views(_ expression: Expression?, given values: [Value] = [], in environment: Environment? = nil) throws -> [Node]
  {
    try expression.map { try views(of: value($0), given: values, in: environment) } ?? []
  }

  private func views(of source: Value, given values: [Value], in environment: Environment?) throws -> [Node] {
    var content = source
    if case .closure(let closure) = content { content = try sketcher.evaluator.result(of: closure, given: values) }
    return try sketcher.nodes(content, in: environment ?? self.environment)
  }

  func content(given values: [Value] = [], in environment: Environment? = nil) throws -> [Node] {
    if let laidOut = term.parts.first { return try views(of: laidOut, given: values, in: environment) }
    return try views(self["content"] ?? trailing, given: values, in: environment)
  }

  /// A control's title and icon, or else its label's views.
  func label(in environment: Environment, closure: Expression?) throws -> [Node] {
    guard self["label"] == nil, let first = self[nil] else {
      return try views(self["label"] ?? closure, in: environment)
    }
    let given = try value(first)
    if given.term?.name == Self.configuration, let label = given.term?.fields["label"] {
      return try sketcher.nodes(label, in: environment)
    }
    guard given.term?.typeName != "Text" else { return try sketcher.nodes(given, in: environment) }
    let title = try text() ?? ""
    guard let symbol = try value("systemImage") else { return [sketcher.text(title, in: environment)] }
    return try Use(term, environment, sketcher).label(
      title: { [sketcher.text(title, in: $0)] }, icon: { [sketcher.glyph(symbol.string, in: $0)] })
  }

  func excerpt(_ expression: Expression) -> String {
    let source = term.call?.source(of: expression).replacing("`", with: "") ?? ""
    let line = source.prefix { !$0.isNewline }.prefix(48)
    return line + (line.count < source.count ? "…" : "")
  }
}
