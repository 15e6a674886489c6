import AutoLayout
import DisplayList
import Interpreter
import ViewLayout

/// The boxes and rules of an island, apart from the sizes that its views ask for.
struct IslandProblem {
  private(set) var problem = LayoutProblem()
  /// The box of each member.
  private(set) var boxes: [Box] = []
  /// The guides whose frames are solved.
  private(set) var guides: [(guide: Instance, box: Box)] = []
  /// A rule's label is its position here.
  private(set) var constraints: [Constraint] = []
  private var boxesByObject: [Int: Box] = [:]

  /// UIKit's names for the attributes. Those of margins add a suffix to them.
  private static let attributes: [String: Anchor.Attribute] = [
    "left": .left, "right": .right, "top": .top, "bottom": .bottom, "leading": .leading, "trailing": .trailing,
    "width": .width, "height": .height, "centerX": .centreX, "centerY": .centreY,
  ]

  /// - Parameter rootSize: It is nil if the rules decide how large the root is.
  init(_ island: Island, rootSize: Size?) throws {
    for member in island.members {
      let box = try addBox(for: member, in: island, rootSize: rootSize)
      boxes.append(box)
      boxesByObject[member.view.identity] = box
    }
    for member in island.members where member.isOpen && member.view.isKind(of: "UIStackView") {
      try arrange(member.view)
    }
    for member in island.members {
      for constraint in member.constraints { try add(constraint, heldBy: member.view) }
    }
  }

  private mutating func addBox(for member: Island.Member, in island: Island, rootSize: Size?) throws -> Box {
    let view = member.view
    let isRightToLeft = try member.isOpen && view.flag("_isRightToLeft")
    guard let parent = member.parent else {
      guard let rootSize else { return problem.addBox(in: nil, isRightToLeft: isRightToLeft) }
      let frame = Rect(origin: .zero, size: rootSize)
      return problem.addBox(in: nil, framed: frame, resizing: .fixed, isRightToLeft: isRightToLeft)
    }
    guard member.isFramed else { return problem.addBox(in: boxes[parent], isRightToLeft: isRightToLeft) }
    let mask = try view.read("autoresizingMask") { try $0.value.field(0).asInt } ?? 0
    let resizing = Autoresizing(mask: mask, parentSize: try island.members[parent].view.rect("bounds").size)
    return problem.addBox(
      in: boxes[parent], framed: try view.rect("_plainFrame"), resizing: resizing, isRightToLeft: isRightToLeft)
  }

  private mutating func add(_ constraint: Constraint, heldBy holder: Instance) throws {
    guard let first = try anchor(for: constraint.first, heldBy: holder, of: constraint) else { return }
    let second = try constraint.second.flatMap { try anchor(for: $0, heldBy: holder, of: constraint) }
    guard second != nil || constraint.second == nil else { return }
    var rule = Rule(first, constraint.relation, second, plus: constraint.constant, priority: constraint.priority)
    rule.multiplier = constraint.multiplier
    rule.label = constraints.count
    constraints.append(constraint)
    problem.add(rule)
  }

  private mutating func anchor(for end: Constraint.End, heldBy holder: Instance, of constraint: Constraint) throws
    -> Anchor?
  {
    if end.attribute.hasSuffix("Baseline") {
      return try baseline(of: end.view, isFirst: end.attribute == "firstBaseline")
    }
    let name = end.attribute.replacing("WithinMargins", with: "").replacing("Margin", with: "")
    guard let attribute = Self.attributes[name] else { return nil }
    var guide = end.guide
    if guide == nil, name != end.attribute {
      guide = try end.view.instance("layoutMarginsGuide")
    } else if guide == nil, end.view.identity == holder.identity, holder.isKind(of: "UIScrollView"),
      ![.width, .height, .centreX, .centreY].contains(attribute)
    {
      // From inside, a scroll view's edges are those of its content.
      guide = try holder.instance("contentLayoutGuide")
    }
    guard let guide else { return boxesByObject[end.view.identity]?[attribute] }
    return try box(of: guide, in: end.view)?[attribute]
  }

  private func baseline(of view: Instance, isFirst: Bool) throws -> Anchor? {
    guard let box = boxesByObject[view.identity] else { return nil }
    guard let distance = try view.number(isFirst ? "_firstBaseline" : "_lastBaseline") else {
      return box[isFirst ? .top : .bottom]
    }
    return isFirst ? box[.top].moved(by: distance) : box[.bottom].moved(by: -distance)
  }

  private mutating func box(of guide: Instance, in view: Instance) throws -> Box? {
    if let known = boxesByObject[guide.identity] { return known }
    guard let outer = boxesByObject[view.identity] else { return nil }
    let box: Box
    if let insets = try guide.read("_insetsForSolving", { try $0.value.asInsets }) {
      box = problem.addBox(in: outer, inset: insets)
    } else {
      box = problem.addBox(in: outer)
      guides.append((guide, box))
      if try guide.flag("_isContentArea") {
        for edge in [Anchor.Attribute.left, .top] { problem.add(Rule(box[edge], .equal, outer[edge])) }
      }
    }
    boxesByObject[guide.identity] = box
    return box
  }

  private mutating func arrange(_ stack: Instance) throws {
    let margins = try stack.flag("isLayoutMarginsRelativeArrangement") ? stack.instance("layoutMarginsGuide") : nil
    guard let own = boxesByObject[stack.identity], let canvas = try margins.map({ try box(of: $0, in: stack) }) ?? own
    else { return }
    let axis: Axis = try stack.caseName("axis") == "vertical" ? .vertical : .horizontal
    let distribution = try stack.caseName("distribution").flatMap(Stack.Distribution.init) ?? .fill
    let alignment = try stack.caseName("alignment").flatMap(Stack.Alignment.init) ?? .fill
    let isByBaseline = axis == .horizontal && (alignment == .firstBaseline || alignment == .lastBaseline)
    let members = try stack.instances("_arranged").compactMap { view -> Stack.Member? in
      guard try !view.flag("isHidden"), let box = boxesByObject[view.identity] else { return nil }
      let spacing = try stack.easel.attempt {
        try stack.object.call("_spacing(after:)", view.object.value).value.asDouble
      }
      var member = Stack.Member(box, spacingAfter: spacing ?? 0)
      if distribution == .fillProportionally {
        member.naturalLength = try view.read("_proportionalSize") { try $0.value.asSize[axis] }
      }
      if isByBaseline {
        let isFirst = alignment == .firstBaseline
        member.baseline = try baseline(of: view.baselineView(isFirst: isFirst), isFirst: isFirst)
      }
      return member
    }
    let rules = Stack(members, along: axis, in: canvas).rules(distribution: distribution, alignment: alignment) {
      problem.addBox(in: own)
    }
    for rule in rules { problem.add(rule) }
  }
}
