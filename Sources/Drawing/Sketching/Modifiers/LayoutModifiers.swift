let layoutModifiers = table([
  "padding": { use in
    let insets = try use.padding()
    let content = try use.base {
      $0.offer = ($0.offer.width - insets.leading - insets.trailing, $0.offer.height - insets.top - insets.bottom)
    }
    return content.map { $0.padded(insets) }
  },
  "frame": { use in
    let (width, height, alignment) = (try use.number("width"), try use.number("height"), try use.name("alignment"))
    let (least, most) = try (
      (use.number("minWidth"), use.number("minHeight")), (use.number("maxWidth"), use.number("maxHeight"))
    )
    let content = try use.base {
      ($0.hasWidth, $0.hasHeight) = ($0.hasWidth || width != nil, $0.hasHeight || height != nil || least.1 != nil)
      $0.offer = (
        width ?? min($0.offer.width, most.0 ?? .infinity), height ?? min($0.offer.height, most.1 ?? .infinity)
      )
    }
    return content.map { node in
      node.framed(width: width, height: height, alignment: alignment).with { frame in
        frame.style += [("min-width:", least.0), ("min-height:", least.1), ("max-height:", most.1)].compactMap {
          name, length in
          length.flatMap { $0.isFinite && $0 > 0 ? name + $0.px : nil }
        }
        if let widest = most.0 { (frame.fillsWidth, frame.largestWidth) = (true, widest.isFinite ? widest : nil) }
        if let tallest = most.1 {
          (frame.fillsHeight, frame.traits.largestHeight) = (true, tallest.isFinite ? tallest : nil)
        }
        if most.1?.isFinite == true, node.traits.aspect != nil { frame.fillsHeight = false }
      }
    }
  },
  "fixedSize": { use in
    let (horizontal, vertical) = (try use.flag("horizontal") ?? true, try use.flag("vertical") ?? true)
    return try use.base { ($0.hasWidth, $0.hasHeight) = ($0.hasWidth && !horizontal, $0.hasHeight && !vertical) }.map {
      node in
      (horizontal ? node.wrapped("width:max-content") : node.wrapped())
        .filling(width: node.fillsWidth && !horizontal, height: node.fillsHeight && !vertical)
    }
  },
  "resizable": { use in
    try use.each { node in
      node.with {
        $0.classes.append("resizable")
        $0.traits.aspect = node.traits.aspect ?? 1
      }.filling()
    }
  },
  "aspectRatio scaledToFit scaledToFill": { use in
    let (ratio, fills) = (try use.number(), try use.term.name == "scaledToFill" || use.name("contentMode") == "fill")
    return try use.each { node in
      guard node.fillsWidth, let aspect = ratio ?? node.traits.aspect, aspect > 0 else { return node }
      let box = node.wrapped("--fit:" + (fills ? "cover" : "contain"))
      guard !fills || !use.environment.hasHeight else { return box }
      return box.styled("aspect-ratio:" + aspect.plain).filling(height: false).with {
        $0.classes.append("fitted")
        $0.traits.aspect = aspect
        let offer = use.environment.offer
        if use.environment.hasHeight, offer.height * aspect < offer.width {
          $0.largestWidth = max(0, offer.height * aspect)
        }
      }
    }
  },
  "offset": { use in
    let size = try use.inner(nil)
    let (x, y) = try (size?.number("width") ?? use.number("x") ?? 0, size?.number("height") ?? use.number("y") ?? 0)
    return try use.each { $0.wrapped("translate:\(x.px) \(y.px)") }
  },
  "zIndex": { use in
    let level = (try use.number() ?? 0).rounded(.awayFromZero)
    return try use.each { $0.wrapped("z-index:" + level.plain) }
  },
  "position": { use in
    let point = try use.inner(nil) ?? use
    let (x, y) = (try point.number("x") ?? 0, try point.number("y") ?? 0)
    return try use.each {
      Node.layers([$0.wrapped("position:absolute", "left:" + x.px, "top:" + y.px, "translate:-50% -50%")]).filling()
    }
  },
  "safeAreaInset": { use in
    let (inset, isTop) = (try use.content(), try use.name("edge") == "top")
    return try use.each { .stack(.vertical, isTop ? inset + [$0] : [$0] + inset, spacing: 0, in: use.environment) }
  },
  "previewLayout": { use in
    guard let size = try use.inner(nil) else { return try use.base() }
    let (width, height) = (try size.number("width"), try size.number("height"))
    return try use.each { $0.framed(width: width, height: height) }
  },
])

extension Use {
  fileprivate func padding() throws -> Insets {
    if unlabelled.count == 1, let insets = try insets() { return insets }
    let known = ["all", "horizontal", "vertical", "top", "leading", "bottom", "trailing"]
    let written = try names(self[nil]).filter(known.contains)
    let hasEdges = !written.isEmpty || unlabelled.count > 1
    let edges = hasEdges ? written : ["all"]
    let length = try unlabelled.dropFirst(hasEdges ? 1 : 0).first.flatMap(number) ?? 16
    func side(_ name: String, _ axis: String) -> Double {
      edges.contains { $0 == name || $0 == axis || $0 == "all" } ? length : 0
    }
    return Insets(
      top: side("top", "vertical"), leading: side("leading", "horizontal"), bottom: side("bottom", "vertical"),
      trailing: side("trailing", "horizontal"))
  }
}

extension Node {
  /// A view that keeps its shape takes the missing side from the given one.
  func framed(width: Double?, height: Double?, alignment: String? = nil) -> Node {
    let (width, height) = (
      width.flatMap { $0.isFinite ? max(0, $0) : nil }, height.flatMap { $0.isFinite ? max(0, $0) : nil }
    )
    let aspect = fillsWidth ? traits.aspect : nil
    let across = width ?? aspect.flatMap { aspect in height.map { $0 * aspect } }
    let down = height ?? aspect.flatMap { aspect in width.map { $0 / aspect } }
    return wrapped().with { frame in
      frame.style = Alignment(alignment).style
      if let across {
        frame.style += ["width:" + across.px, "grid-template-columns:minmax(0,1fr)"]
        (frame.fillsWidth, frame.largestWidth) = (false, nil)
      }
      if let down {
        frame.style += ["height:" + down.px, "grid-template-rows:minmax(0,1fr)"]
        frame.fillsHeight = false
      }
      if across != nil || down != nil { (frame.traits.aspect, frame.traits.isText) = (nil, false) }
    }
  }
}
