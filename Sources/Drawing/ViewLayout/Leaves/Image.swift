import DisplayList

/// How an image fills a frame that is not of its own size.
package enum ImageResizing: Hashable, Sendable {
  /// The image keeps its size.
  case fixed
  /// The corners within the cap insets keep their size, and the rest is stretched.
  case stretch(capInsets: Insets = .zero)
  /// The corners within the cap insets keep their size, and the rest is repeated.
  case tile(capInsets: Insets = .zero)
}

/// A picture or a symbol.
struct Image: ViewKind {
  let natural: Size
  let resizing: ImageResizing
  /// The distance of a symbol's baseline from its top.
  let baseline: Double?
  let name: String?
  let paint: (Rect) throws -> [Item]

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    switch resizing {
    case .fixed:
      return natural
    case .stretch(let caps), .tile(let caps):
      let offer = proposal.size(ideal: natural)
      return Size(width: max(offer.width, caps.horizontal), height: max(offer.height, caps.vertical))
    }
  }

  func explicitGuide(_ key: AlignmentKey, size: Size, for proposal: Proposal, in context: LayoutContext) throws
    -> Double?
  {
    resizing == .fixed && (key == .firstTextBaseline || key == .lastTextBaseline) ? baseline : nil
  }

  func spacing(in context: LayoutContext) throws -> Spacing {
    guard resizing == .fixed, let baseline else { return .plain }
    let descent = (natural.height - baseline).asLength
    var spacing = Spacing.plain
    spacing[.top] = Spacing.Side(gapToText: 0, gapToPlain: descent)
    spacing[.bottom] = Spacing.Side(gapToText: 0, gapToPlain: descent + 1)
    return spacing
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    var node = Placed(frame: slot.frame, items: try items(in: context.rounded(slot.frame), context: context))
    node.subject = name.map(Subject.image)
    return node
  }

  private func items(in box: Rect, context: LayoutContext) throws -> [Item] {
    switch resizing {
    case .fixed, .stretch(capInsets: .zero): try paint(box)
    case .stretch(let caps): try slices(in: box, caps: caps, isTiled: false, context: context)
    case .tile(let caps): try slices(in: box, caps: caps, isTiled: true, context: context)
    }
  }

  private func slices(in box: Rect, caps: Insets, isTiled: Bool, context: LayoutContext) throws -> [Item] {
    let across = ImageSlicing(natural: natural.width, firstCap: caps.leading, lastCap: caps.trailing, isTiled: isTiled)
    let down = ImageSlicing(natural: natural.height, firstCap: caps.top, lastCap: caps.bottom, isTiled: isTiled)
    let columns = across.slices(from: box.minX, length: box.width)
    return try down.slices(from: box.minY, length: box.height).flatMap { row in
      try columns.map { column in
        let window = Rect(x: column.start, y: row.start, width: column.length, height: row.length)
        let whole = Rect(x: column.imageStart, y: row.imageStart, width: column.imageLength, height: row.imageLength)
        return Item.group(try context.step { try paint(whole) }, .clip(Path(context.rounded(window))))
      }
    }
  }
}

extension View {
  /// Makes an image, whose closure paints all of it over a rectangle. Only a symbol has a baseline, which is measured
  /// from its top.
  package static func image(
    size: Size, resizing: ImageResizing = .fixed, baseline: Double? = nil, name: String? = nil,
    paint: @escaping (Rect) throws -> [Item]
  ) -> View {
    let natural = Rect(origin: .zero, size: size).bounded.size
    return View(Image(natural: natural, resizing: resizing, baseline: baseline?.asCoordinate, name: name, paint: paint))
  }
}
