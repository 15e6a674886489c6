import Containers
import XML

/// What a `<constraint>` asks for, in one form whichever way round it was written.
struct Constraint: Hashable {
  private struct Anchor: Hashable {
    let item: String
    let attribute: String
  }

  private var first: Anchor
  private var second: Anchor?
  private var relation: String
  private var constant: Double
  private let multiplier: String?
  private let priority: Double
  private let isSymbolic: Bool

  init(_ element: IBElement) {
    first = Anchor(item: element["firstItem"] ?? element.owner?.id ?? "", attribute: element["firstAttribute"] ?? "")
    second = element["secondItem"].map { Anchor(item: $0, attribute: element["secondAttribute"] ?? "") }
    relation = element.relationSign
    constant = ((element.number("constant") ?? 0) * 100).rounded() / 100
    multiplier = element["multiplier"].flatMap { $0 == "1" || $0 == "1:1" ? nil : $0 }
    priority = element.number("priority") ?? 1000
    isSymbolic = element.isOn("symbolic")
    guard multiplier == nil, let other = second, (other.item, other.attribute) < (first.item, first.attribute) else {
      return
    }
    (first, second, constant) = (other, first, -constant)
    relation = relation == "≥" ? "≤" : relation == "≤" ? "≥" : relation
  }
}

extension IBElement {
  /// Of a constraint.
  var constrainedItems: [IBElement] {
    [self["firstItem"] == nil ? owner : object(at: "firstItem"), object(at: "secondItem")].compactMap(\.self).distinct(
      by: \.index)
  }

  /// Of a constraint: `top = Safe Area.top + 8`. The view that it is told of goes unnamed.
  func equation(toldOf subject: IBElement? = nil) -> String {
    func anchor(_ item: IBElement?, _ attribute: String?) -> String {
      let name =
        item == subject
        ? nil
        : item != nil && item == subject?.owner
          ? "superview" : (subject == nil ? item?.distinctTitle : item?.title) ?? "?"
      return (name.map { $0 + "." } ?? "") + (attribute ?? "")
    }
    let constant = number("constant") ?? 0
    var right = constant.brief
    if self["secondItem"] != nil {
      right = anchor(object(at: "secondItem"), self["secondAttribute"]) + (self["multiplier"].map { " × " + $0 } ?? "")
      if constant != 0 { right += (constant < 0 ? " − " : " + ") + abs(constant).brief }
    }
    let left = anchor(self["firstItem"] == nil ? owner : object(at: "firstItem"), self["firstAttribute"])
    return "\(left) \(relationSign) \(right)" + (number("priority").map { " @" + $0.brief } ?? "")
      + (isOn("placeholder") ? " (placeholder)" : "")
  }

  fileprivate var relationSign: String {
    has("relation", "greaterThanOrEqual") ? "≥" : has("relation", "lessThanOrEqual") ? "≤" : "="
  }
}
