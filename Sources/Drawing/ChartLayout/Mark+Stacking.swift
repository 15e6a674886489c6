import ViewLayout

extension Mark {
  /// The axis along which a bar or an area grows from zero, if it does.
  package var growth: Axis? {
    guard kind == .bar || kind == .area else { return nil }
    if y.value?.number != nil, x.values.count < 2 || kind == .bar && x.values[0].number == nil { return .vertical }
    return x.value?.number != nil && y.values.count < 2 ? .horizontal : nil
  }
}

extension [Mark] {
  private struct Pile: Hashable {
    let kind: Mark.Kind
    let category: String?
    let interval: Interval?
    let position: ChartValue?
    let isNegative: Bool
  }

  /// Gives each bar and area that has a length the range that it covers, on top of the earlier ones at its place.
  var stacked: [Mark] {
    var totals: [Pile: Double] = [:]
    for mark in self {
      if let (pile, _, length) = Self.pile(of: mark) { totals[pile, default: 0] += length }
    }
    var heights: [Pile: Double] = [:]
    return map { mark in
      guard let (pile, axis, length) = Self.pile(of: mark) else { return mark }
      let total = totals[pile] ?? 0
      var start = mark.stacking == .unstacked ? 0 : heights[pile] ?? 0
      heights[pile, default: 0] += length
      if mark.stacking == .center { start -= total / 2 }
      let factor = mark.stacking == .normalized && abs(total) > 1e-100 ? 100 / abs(total) : 1
      var stacked = mark
      if mark.stacking == .unstacked || heights[pile] == total {
        stacked.roundedEnd = axis == .vertical ? (length < 0 ? .bottom : .top) : length < 0 ? .leading : .trailing
      }
      stacked[axis] = .range(.number(start * factor), .number((start + length) * factor))
      return stacked
    }
  }

  private static func pile(of mark: Mark) -> (pile: Pile, axis: Axis, length: Double)? {
    guard let axis = mark.growth, let length = mark[axis].value?.number else { return nil }
    let base = mark[axis.other].values.first
    let pile = Pile(
      kind: mark.kind, category: base?.category, interval: base?.interval, position: mark.positionKey,
      isNegative: length < 0)
    return (pile, axis, length)
  }
}
