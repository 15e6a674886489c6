import DisplayList

/// `frame(minWidth:idealWidth:maxWidth:minHeight:idealHeight:maxHeight:alignment:)`.
struct FlexibleFrame: WrapperKind {
  /// The constraints on one axis.
  struct Limits {
    let minimum: Double?
    let ideal: Double?
    let maximum: Double?

    /// Contradictions are settled in favour of the minimum, and then of the ideal.
    init(minimum: Double?, ideal: Double?, maximum: Double?) {
      let least = minimum?.asLength.asCoordinate
      let preferred = ideal.map { max($0.asLength, least ?? 0) }
      self.minimum = least
      self.ideal = preferred
      self.maximum = maximum.map { max($0.asLength, preferred ?? least ?? 0) }
    }

    var isEmpty: Bool { minimum == nil && ideal == nil && maximum == nil }

    func clamp(_ length: Double) -> Double { length.clamped(from: minimum ?? 0, to: maximum ?? .infinity) }

    func offer(for proposed: Double?) -> Double? { (proposed ?? ideal).map(clamp) }

    /// The frame's length, if the child has no say in it.
    func settledLength(for proposed: Double?) -> Double? {
      guard let proposed else { return ideal }
      return minimum != nil && maximum != nil ? clamp(proposed) : nil
    }

    func length(for proposed: Double?, child: Double) -> Double {
      if let settled = settledLength(for: proposed) { return settled }
      guard let offer = offer(for: proposed) else { return clamp(child) }
      if maximum != nil { return clamp(max(offer, child)) }
      if minimum != nil { return clamp(min(offer, child)) }
      return child
    }

    /// On placing, the child is offered the frame's length, unless that is simply the child's ideal one.
    func finalOffer(for proposed: Double?, length: Double) -> Double? {
      let isFree = length > (minimum ?? -.infinity) && length < (maximum ?? .infinity)
      return proposed == nil && ideal == nil && isFree ? nil : length
    }
  }

  let content: View
  let width: Limits
  let height: Limits
  let alignment: Alignment

  var traits: ViewTraits { content.traits.afterResizing }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    if let width = width.settledLength(for: proposal.width), let height = height.settledLength(for: proposal.height) {
      return Size(width: width, height: height)
    }
    let offer = Proposal(width: width.offer(for: proposal.width), height: height.offer(for: proposal.height))
    let child = try content.size(for: offer, in: context)
    return Size(
      width: width.length(for: proposal.width, child: child.width),
      height: height.length(for: proposal.height, child: child.height))
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    let offer = Proposal(
      width: width.finalOffer(for: proposal.width, length: size.width),
      height: height.finalOffer(for: proposal.height, length: size.height))
    let box = Rect(origin: .zero, size: size)
    return [try Placement(content, aligned: alignment, in: box, proposal: offer, context: context)]
  }

  func spacing(in context: LayoutContext) throws -> Spacing {
    let axes = Axis.allCases.filter { !($0 == .horizontal ? width : height).isEmpty }
    return try content.spacing(framedOn: axes, in: context)
  }
}

extension View {
  package func frame(
    minWidth: Double? = nil, idealWidth: Double? = nil, maxWidth: Double? = nil,
    minHeight: Double? = nil, idealHeight: Double? = nil, maxHeight: Double? = nil, alignment: Alignment = .centre
  ) -> View {
    let width = FlexibleFrame.Limits(minimum: minWidth, ideal: idealWidth, maximum: maxWidth)
    let height = FlexibleFrame.Limits(minimum: minHeight, ideal: idealHeight, maximum: maxHeight)
    traits.standIn?.grow(horizontally: maxWidth != nil, vertically: maxHeight != nil)
    return View(FlexibleFrame(content: self, width: width, height: height, alignment: alignment))
  }
}
