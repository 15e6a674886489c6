import AutoLayout
import Interpreter
import SwiftProgram

/// An active `NSLayoutConstraint`.
struct Constraint {
  struct End {
    /// The view, or the one that owns the guide.
    let view: Instance
    let guide: Instance?
    /// The name of a case of `NSLayoutConstraint.Attribute`.
    let attribute: String

    fileprivate init?(_ item: String, _ attribute: String, of constraint: Instance) throws {
      guard let item = try constraint.instance(item), let name = try constraint.caseName(attribute) else { return nil }
      guide = item.isKind(of: "UILayoutGuide") ? item : nil
      guard var view = try guide == nil ? item : item.instance("owningView") else { return nil }
      if guide == nil, name.hasSuffix("Baseline") { view = try view.baselineView(isFirst: name == "firstBaseline") }
      self.view = view
      self.attribute = name
    }
  }

  let first: End
  let second: End?
  let relation: Rule.Relation
  let multiplier: Double
  let constant: Double
  let priority: Double
  let source: Instance

  var ends: [End] { [first] + (second.map { [$0] } ?? []) }

  init?(_ source: Instance) throws {
    guard let first = try End("_firstItem", "firstAttribute", of: source) else { return nil }
    let relations: [String?: Rule.Relation] = ["lessThanOrEqual": .atMost, "greaterThanOrEqual": .atLeast]
    self.source = source
    self.first = first
    second = try End("_secondItem", "secondAttribute", of: source)
    relation = relations[try source.caseName("relation")] ?? .equal
    multiplier = try source.number("multiplier") ?? 1
    let constant = try source.number("constant")
    self.constant = constant ?? 0
    // A length that is not known must not crush its view, or be reported as a fault.
    let isLoose = constant == nil && second == nil
    priority = isLoose ? 1 : try source.read("priority") { try $0.value.number(0) } ?? Rule.required
  }

  /// Where the repository makes it.
  var location: SourceLocation? {
    guard let file = try? source.object.get("_file").value.asString,
      let line = try? source.object.get("_line").value.asInt, line > 0
    else { return nil }
    return SourceLocation(file: file, line: line)
  }

  /// It names classes and attributes, and no number, since a note shows no value.
  var description: String {
    func name(_ end: End) -> String { "\((end.guide ?? end.view).className).\(end.attribute)" }
    let sign = relation == .equal ? "=" : relation == .atMost ? "≤" : "≥"
    return "`\(name(first)) \(sign) \(second.map(name) ?? "…")`" + (location.map { " (\($0))" } ?? "")
  }
}

extension Instance {
  /// The view whose text gives this one its baseline.
  func baselineView(isFirst: Bool) throws -> Instance {
    try easel.interpreter.budget.descend()
    guard let inner = try instance(isFirst ? "forFirstBaselineLayout" : "forLastBaselineLayout"),
      inner.identity != identity
    else { return self }
    return try inner.baselineView(isFirst: isFirst)
  }
}
