import Containers
import XML

/// What a `<constraint>` asks for, in one form whichever way round it was written.
struct Constraint: Hashable {
  private struct Anchor: Hashable {
    let item: String
    let attribute: String
  }

  /// The raw value is the sign in an equation.
  fileprivate enum Relation: String {
    case equal = "="
    case atLeast = "≥"
    case atMost = "≤"

    var reversed: Relation {
      switch self {
      case .equal: .equal
      case .atLeast: .atMost
      case .atMost: .atLeast
      }
    }
  }

  private static let requiredPriority = 1000.0

  private var first: Anchor
  private var second: Anchor?
  private var relation: Relation
  private var constant: Double
  private let multiplier: String?
  private let priority: Double
  private let isSymbolic: Bool

  init(_ element: IBElement) {
    first = Anchor(item: element["firstItem"] ?? element.owner?.id ?? "", attribute: element["firstAttribute"] ?? "")
    second = element["secondItem"].map { Anchor(item: $0, attribute: element["secondAttribute"] ?? "") }
    relation = element.relation
    constant = ((element.number("constant") ?? 0) * 100).rounded() / 100
    multiplier = element["multiplier"].flatMap { $0 == "1" || $0 == "1:1" ? nil : $0 }
    priority = element.number("priority") ?? Self.requiredPriority
    isSymbolic = element.isOn("symbolic")
    // `b ≥ a + 8` is turned into `a ≤ b − 8`, so that the two compare equal.
    guard multiplier == nil, let other = second, (other.item, other.attribute) < (first.item, first.attribute) else {
      return
    }
    second = first
    first = other
    constant = -constant
    relation = relation.reversed
  }
}

/// These members are for a `<constraint>` element.
extension IBElement {
  /// The one or two objects that the constraint relates.
  var constrainedItems: [IBElement] { [firstItem, object(at: "secondItem")].compactMap(\.self).distinct(by: \.index) }

  /// Writes the constraint as an equation, such as `top = Safe Area.top + 8`. The `subject` goes unnamed in it.
  func equation(seenFrom subject: IBElement? = nil) -> String {
    func prefix(for item: IBElement?) -> String {
      if item == subject { return "" }
      guard let item else { return "?." }
      guard let subject else { return item.distinctTitle + "." }
      return item == subject.owner ? "superview." : item.title + "."
    }
    let constant = number("constant") ?? 0
    var right = constant.brief
    if self["secondItem"] != nil {
      right = prefix(for: object(at: "secondItem")) + (self["secondAttribute"] ?? "")
      if let multiplier = self["multiplier"] { right += " × " + multiplier }
      if constant != 0 { right += (constant < 0 ? " − " : " + ") + abs(constant).brief }
    }
    let left = prefix(for: firstItem) + (self["firstAttribute"] ?? "")
    var equation = "\(left) \(relation.rawValue) \(right)"
    if let priority = number("priority") { equation += " @" + priority.brief }
    if isOn("placeholder") { equation += " (placeholder)" }
    return equation
  }

  /// Xcode leaves out the first item when it is the view that holds the constraint.
  private var firstItem: IBElement? { self["firstItem"] == nil ? owner : object(at: "firstItem") }

  fileprivate var relation: Constraint.Relation {
    if has("relation", "greaterThanOrEqual") { return .atLeast }
    return has("relation", "lessThanOrEqual") ? .atMost : .equal
  }
}
