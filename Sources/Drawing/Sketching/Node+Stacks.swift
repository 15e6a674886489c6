enum Axis {
  case horizontal, vertical
}

extension Node {
  /// A grid grows its `auto` tracks evenly until each is content, which is how SwiftUI shares out a stack. A spacer's `fr`
  /// gets only what is left.
  static func stack(
    _ axis: Axis, _ children: [Node], spacing: Double? = nil, alignment: String? = nil, in environment: Environment
  ) -> Node {
    let isBounded = axis == .horizontal ? environment.hasWidth : environment.hasHeight
    let hasFiller = children.contains {
      $0.traits.spacer == nil && (axis == .horizontal ? $0.fillsWidth : $0.fillsHeight)
    }
    let tracks = children.map { child -> String in
      guard isBounded, axis == .horizontal ? child.fillsWidth : child.fillsHeight else { return "auto" }
      if child.traits.spacer != nil { return hasFiller && axis == .vertical ? "auto" : "1fr" }
      if axis == .vertical, let tallest = child.traits.largestHeight { return "minmax(0,\(tallest.px))" }
      return axis == .vertical ? "1fr" : "minmax(0,\((child.largestWidth ?? 9999).px))"
    }
    // Lines of text stand closer than other views.
    let gap =
      spacing ?? (axis == .vertical && children.allSatisfy { $0.traits.isText || $0.traits.spacer != nil } ? 2 : 8)
    let overlap = (axis == .horizontal ? "margin-inline-start:" : "margin-top:") + gap.px
    let children = gap < 0 ? children.prefix(1) + children.dropFirst().map { $0.wrapped(overlap) } : children
    let place = Alignment(alignment)
    let style =
      axis == .horizontal
      ? ["grid-template-columns:" + tracks.joined(separator: " "), "align-items:" + place.vertical]
      : ["grid-template-rows:" + tracks.joined(separator: " "), "justify-items:" + place.horizontal]
    return Node(
      axis == .horizontal ? "row" : "column", children, style: children.isEmpty ? [] : style + ["gap:" + max(0, gap).px]
    )
    .filling(width: children.contains(where: \.fillsWidth), height: children.contains(where: \.fillsHeight))
  }

  static func layers(_ children: [Node], alignment: String? = nil) -> Node {
    Node("box", children, style: Alignment(alignment).style)
      .filling(width: children.contains(where: \.fillsWidth), height: children.contains(where: \.fillsHeight))
  }

  /// Several views where one is wanted stand one below the other.
  static func one(_ children: [Node], in environment: Environment) -> Node {
    children.count == 1 ? children[0] : stack(.vertical, children, in: environment)
  }

  static func spacer(least: Double = 8, along axis: Axis?) -> Node {
    let sides =
      (axis == .vertical ? [] : ["min-width:" + least.px]) + (axis == .horizontal ? [] : ["min-height:" + least.px])
    return Node("spacer", style: sides).filling(width: axis != .vertical, height: axis != .horizontal).with {
      $0.traits.spacer = least
    }
  }

  /// With other views behind or over it, which are offered its size and do not change that.
  func layered(_ others: [Node], isBehind: Bool, alignment: String? = nil) -> Node {
    guard !others.isEmpty else { return self }
    let layer = Node("layer", others, style: Alignment(alignment).style)
    return wrapped().with { $0.children.insert(layer, at: isBehind ? 0 : 1) }
  }

  func padded(_ insets: Insets) -> Node {
    wrapped().with {
      $0.style = insets.style
      $0.largestWidth = largestWidth.map { $0 + insets.leading + insets.trailing }
      ($0.traits.aspect, $0.traits.isText) = (nil, false)
    }
  }
}
