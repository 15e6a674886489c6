import LinearSolving

/// A rectangle of a layout: a view's alignment rectangle or a guide.
package struct Box: Hashable, Sendable {
  let position: Int

  package subscript(attribute: Anchor.Attribute) -> Anchor { Anchor(box: self, attribute: attribute) }
}

/// One edge, centre or length of a box.
package struct Anchor: Sendable {
  package enum Attribute: Sendable {
    case left, right, top, bottom, leading, trailing, width, height, centreX, centreY

    var followsDirection: Bool { self == .leading || self == .trailing }

    var isFarEdge: Bool { self == .right || self == .trailing || self == .bottom }

    func resolved(isRightToLeft: Bool) -> Attribute {
      followsDirection ? (self == .leading) == isRightToLeft ? .right : .left : self
    }
  }

  package let box: Box
  package let attribute: Attribute
  /// A baseline is the top or the bottom, moved by this.
  package var offset = 0.0

  package func moved(by offset: Double) -> Anchor { Anchor(box: box, attribute: attribute, offset: offset) }
}

/// A constraint: the first anchor stands in a relation to the second times a multiplier, plus a constant.
package struct Rule {
  package typealias Relation = LinearSystem.Relation

  package static let required = 1000.0

  package let first: Anchor
  package let relation: Relation
  package let second: Anchor?
  package var multiplier = 1.0
  package var constant: Double
  package var priority: Double
  /// A number of the caller's, by which a conflict names the rule.
  package var label: Int?

  package init(
    _ first: Anchor, _ relation: Relation, _ second: Anchor? = nil, plus constant: Double = 0,
    priority: Double = Rule.required
  ) {
    self.first = first
    self.relation = relation
    self.second = second
    self.constant = constant
    self.priority = priority
  }
}
