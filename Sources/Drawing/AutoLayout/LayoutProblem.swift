import DisplayList
import LinearSolving
import ViewLayout

/// Nested boxes and the rules between them, as Auto Layout solves them. Each box is measured from its parent's corner.
package struct LayoutProblem {
  package struct Solution {
    fileprivate let frames: [Rect]
    package let conflicts: [Conflict]

    package subscript(box: Box) -> Rect { frames[box.position] }
  }

  /// Required rules that cannot all hold, by their labels.
  package struct Conflict {
    /// The rule that gave way. It is nil if it has no label.
    package let broken: Int?
    package let others: [Int]
    /// The boxes in these rules whose frames were given, and so could not give way.
    package let framed: [Box]
  }

  private struct Node {
    let parent: Box?
    let depth: Int
    let isRightToLeft: Bool
    let x: LinearExpression
    let y: LinearExpression
    let width: LinearExpression
    let height: LinearExpression
    var isFramed = false
  }

  /// A length that nothing settles is zero.
  private static let shrinkingPriority = 0.01
  /// Of two rules with one priority, the earlier gives way, as the first view of a stack does.
  private static let weightPerRule = 1e-5

  private var nodes: [Node] = []
  private var system = LinearSystem()
  /// The rule behind each of the system's constraints.
  private var rules: [Rule] = []

  package init() {}

  /// Adds a box whose frame the rules decide.
  package mutating func addBox(in parent: Box?, isRightToLeft: Bool? = nil) -> Box {
    let x = parent == nil ? LinearExpression(0) : system.addVariable(mayBeNegative: true)
    let y = parent == nil ? LinearExpression(0) : system.addVariable(mayBeNegative: true)
    let width = system.addVariable(mayBeNegative: false)
    let height = system.addVariable(mayBeNegative: false)
    let box = add(in: parent, isRightToLeft: isRightToLeft, across: (x, width), down: (y, height))
    for length in [box[.width], box[.height]] { add(Rule(length, .atMost, priority: Self.shrinkingPriority)) }
    return box
  }

  /// Adds a box that fills its parent but for some insets, as a guide to its margins does. Leading means left here.
  package mutating func addBox(in parent: Box, inset insets: Insets) -> Box {
    let outer = nodes[parent.position]
    return add(
      in: parent, isRightToLeft: nil, across: (LinearExpression(insets.leading), outer.width + -insets.horizontal),
      down: (LinearExpression(insets.top), outer.height + -insets.vertical))
  }

  /// Adds a box that has a frame, and follows its parent's size as an autoresizing mask says.
  package mutating func addBox(in parent: Box?, framed frame: Rect, resizing: Autoresizing, isRightToLeft: Bool) -> Box
  {
    let outer = parent.map { nodes[$0.position] }
    let box = add(
      in: parent, isRightToLeft: isRightToLeft,
      across: resizing.span(of: frame, along: .horizontal, in: outer?.width ?? LinearExpression(0)),
      down: resizing.span(of: frame, along: .vertical, in: outer?.height ?? LinearExpression(0)))
    nodes[box.position].isFramed = true
    return box
  }

  /// A rule whose numbers are not finite, or whose boxes have no common ancestor, is left out.
  package mutating func add(_ rule: Rule) {
    guard rule.constant.isFinite, rule.multiplier.isFinite, rule.priority > 0,
      let container = commonAncestor(of: rule.first.box, and: rule.second?.box ?? rule.first.box)
    else { return }
    // From right to left, a rule between leading and trailing edges counts leftwards.
    let followsDirection = rule.first.attribute.followsDirection || rule.second?.attribute.followsDirection == true
    let isMirrored = followsDirection && nodes[container.position].isRightToLeft
    func place(_ anchor: Anchor) -> LinearExpression {
      let fromLeft = expression(for: anchor, in: container)
      return isMirrored ? nodes[container.position].width - fromLeft : fromLeft
    }
    let target = (rule.second.map(place) ?? LinearExpression(0)) * rule.multiplier + rule.constant
    var constraint = LinearSystem.Constraint(
      place(rule.first) - target, rule.relation, priority: rule.priority < Rule.required ? rule.priority : nil,
      weight: 1 + Self.weightPerRule * Double(rules.count))
    if rule.label != nil { constraint.readinessToBreak = room(takenBy: rule) }
    system.add(constraint)
    rules.append(rule)
  }

  /// The length or the gap that a rule asks for. In a conflict, UIKit mostly breaks the rule that asks for most.
  private func room(takenBy rule: Rule) -> Double {
    guard let second = rule.second else { return rule.constant }
    let isInside = nodes[rule.first.box.position].depth >= nodes[second.box.position].depth
    switch (rule.first.attribute.isFarEdge, second.attribute.isFarEdge) {
    case (false, true): return rule.constant
    case (true, false): return -rule.constant
    case (let isFar, _): return isFar == isInside ? -rule.constant : rule.constant
    }
  }

  package func solve(charge: @escaping (Int) throws -> Void = { _ in }) throws -> Solution {
    let solved = try system.solve(charge: charge)
    let frames = nodes.map {
      Rect(x: solved[$0.x], y: solved[$0.y], width: solved[$0.width], height: solved[$0.height])
    }
    return Solution(frames: frames, conflicts: solved.conflicts.map(conflict))
  }

  private mutating func add(
    in parent: Box?, isRightToLeft: Bool?, across: Autoresizing.Span, down: Autoresizing.Span
  ) -> Box {
    let outer = parent.map { nodes[$0.position] }
    nodes.append(
      Node(
        parent: parent, depth: (outer?.depth ?? 0) + 1, isRightToLeft: isRightToLeft ?? outer?.isRightToLeft ?? false,
        x: across.start, y: down.start, width: across.length, height: down.length))
    return Box(position: nodes.count - 1)
  }

  private func commonAncestor(of first: Box, and second: Box) -> Box? {
    var pair = (first, second)
    while pair.0 != pair.1 {
      if nodes[pair.0.position].depth < nodes[pair.1.position].depth { pair = (pair.1, pair.0) }
      guard let parent = nodes[pair.0.position].parent else { return nil }
      pair.0 = parent
    }
    return pair.0
  }

  private func expression(for anchor: Anchor, in container: Box) -> LinearExpression {
    let node = nodes[anchor.box.position]
    func start(_ coordinate: (Node) -> LinearExpression) -> LinearExpression {
      sequence(first: anchor.box) { nodes[$0.position].parent }.prefix { $0 != container }
        .reduce(LinearExpression(anchor.offset)) { $0 + coordinate(nodes[$1.position]) }
    }
    return switch anchor.attribute.resolved(isRightToLeft: nodes[container.position].isRightToLeft) {
    case .width: node.width
    case .height: node.height
    case .left, .leading: start(\.x)
    case .right, .trailing: start(\.x) + node.width
    case .centreX: start(\.x) + node.width * 0.5
    case .top: start(\.y)
    case .bottom: start(\.y) + node.height
    case .centreY: start(\.y) + node.height * 0.5
    }
  }

  private func conflict(_ found: LinearSystem.Conflict) -> Conflict {
    let boxes = ([found.broken] + found.others).flatMap { [rules[$0].first.box, rules[$0].second?.box] }
    let framed = Set(boxes.compactMap(\.self)).filter { nodes[$0.position].isFramed }
    return Conflict(
      broken: rules[found.broken].label, others: found.others.compactMap { rules[$0].label },
      framed: framed.sorted { $0.position < $1.position })
  }
}
