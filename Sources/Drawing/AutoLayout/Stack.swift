import ViewLayout

/// The rules by which a `UIStackView` arranges the views that it shows.
package struct Stack {
  package enum Distribution: String {
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  /// Leading also stands for the top, and trailing for the bottom.
  package enum Alignment: String {
    case fill, leading, center, trailing, firstBaseline, lastBaseline
  }

  package struct Member {
    let box: Box
    let spacingAfter: Double
    /// Its own length along the stack, which only a proportional stack needs.
    package var naturalLength: Double?
    /// Only a stack that aligns baselines needs this.
    package var baseline: Anchor?

    package init(_ box: Box, spacingAfter: Double) {
      self.box = box
      self.spacingAfter = spacingAfter
    }
  }

  private struct Attributes {
    let start: Anchor.Attribute
    let centre: Anchor.Attribute
    let end: Anchor.Attribute
    let length: Anchor.Attribute

    init(_ axis: Axis) {
      let isHorizontal = axis == .horizontal
      start = isHorizontal ? .leading : .top
      centre = isHorizontal ? .centreX : .centreY
      end = isHorizontal ? .trailing : .bottom
      length = isHorizontal ? .width : .height
    }
  }

  /// UIKit gives these priorities to the rules that keep a stack small, and its members' centres equally far apart.
  private static let fittingPriority = 49.0
  private static let centringPriority = 149.0

  private let canvas: Box
  private let members: [Member]
  private let along: Attributes
  private let across: Attributes

  /// - Parameter canvas: The stack's own box, or that of its margins.
  package init(_ members: [Member], along axis: Axis, in canvas: Box) {
    self.canvas = canvas
    self.members = members
    along = Attributes(axis)
    across = Attributes(axis.other)
  }

  /// - Parameter makeGuide: It adds a box to the stack, for the gap between two members.
  package func rules(distribution: Distribution, alignment: Alignment, makeGuide: () -> Box) -> [Rule] {
    guard let first = members.first, let last = members.last else {
      return [along.length, across.length].map { Rule(canvas[$0], .equal, priority: Self.fittingPriority) }
    }
    let ends = [
      Rule(first.box[along.start], .equal, canvas[along.start]), Rule(last.box[along.end], .equal, canvas[along.end]),
    ]
    return ends + gaps(distribution, makeGuide) + lengths(distribution) + rules(across: alignment)
  }

  private func gaps(_ distribution: Distribution, _ makeGuide: () -> Box) -> [Rule] {
    let pairs = Array(zip(members, members.dropFirst()))
    let isSpread = distribution == .equalSpacing || distribution == .equalCentering
    var rules = pairs.map {
      Rule($1.box[along.start], isSpread ? .atLeast : .equal, $0.box[along.end], plus: $0.spacingAfter)
    }
    guard isSpread else { return rules }
    let isCentred = distribution == .equalCentering
    let guides = pairs.map { _ in makeGuide() }
    for (guide, pair) in zip(guides, pairs) {
      rules += [
        Rule(guide[along.start], .equal, pair.0.box[isCentred ? along.centre : along.end]),
        Rule(guide[along.end], .equal, pair.1.box[isCentred ? along.centre : along.start]),
        Rule(
          guide[along.length], .equal, guides[0][along.length],
          priority: isCentred ? Self.centringPriority : Rule.required),
      ]
    }
    return rules + [Rule(canvas[along.length], .equal, priority: Self.fittingPriority)]
  }

  private func lengths(_ distribution: Distribution) -> [Rule] {
    if distribution == .fillEqually {
      return members.dropFirst().map { Rule($0.box[along.length], .equal, members[0].box[along.length]) }
    }
    guard distribution == .fillProportionally else { return [] }
    let spacing = members.dropLast().reduce(0) { $0 + $1.spacingAfter }
    let total = members.reduce(spacing) { $0 + ($1.naturalLength ?? 0) }
    return members.enumerated().compactMap { position, member in
      guard let length = member.naturalLength, total > 0 else { return nil }
      var rule = Rule(member.box[along.length], .equal, canvas[along.length], priority: max(999 - Double(position), 1))
      rule.multiplier = length / total
      return rule
    }
  }

  private func rules(across alignment: Alignment) -> [Rule] {
    var rules = members.flatMap { member in
      let starts = alignment == .fill || alignment == .leading
      let ends = alignment == .fill || alignment == .trailing
      return [
        Rule(member.box[across.start], starts ? .equal : .atLeast, canvas[across.start]),
        Rule(member.box[across.end], ends ? .equal : .atMost, canvas[across.end]),
      ]
    }
    guard alignment != .fill else { return rules }
    if alignment == .center { rules += members.map { Rule($0.box[across.centre], .equal, canvas[across.centre]) } }
    let baselines = members.compactMap(\.baseline)
    if let first = baselines.first {
      let edge = alignment == .firstBaseline ? across.start : across.end
      rules += baselines.dropFirst().map { Rule($0, .equal, first) }
      rules.append(Rule(members[0].box[edge], .equal, canvas[edge], priority: Self.fittingPriority - 1))
    }
    return rules + [Rule(canvas[across.length], .equal, priority: Self.fittingPriority)]
  }
}
