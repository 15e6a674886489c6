import DisplayList
import ViewLayout

/// Decides how large a picture is, and lays a view out in it.
struct Stage {
  /// The key of the trait in which `previewLayout` leaves its `Conditions.Sizing`.
  static let sizingTrait = "previewLayout"
  /// The key of the trait in which `previewDisplayName` leaves its text.
  static let nameTrait = "previewDisplayName"
  /// No picture is longer than this, in points.
  static let longestSide = 4000.0
  private static let gapBetweenPreviews = 16.0

  private let conditions: Conditions
  private let context: LayoutContext
  private let safeArea: Insets

  init(_ conditions: Conditions, context: LayoutContext) {
    let edges = conditions.device.safeArea
    self.conditions = conditions
    self.context = context
    safeArea = Insets(top: edges.top, leading: edges.sides, bottom: edges.bottom, trailing: edges.sides)
  }

  /// - Parameter isPresenting: Whether the view has a sheet or an alert over it, which takes a whole screen.
  func layOut(_ view: View, isPresenting: Bool) throws -> Placed {
    let (size, insets) = isPresenting ? (conditions.device.size, safeArea) : try frame(of: view)
    return try view.layOut(
      in: size, safeArea: insets, offering: offer(to: view, in: size), isRightToLeft: conditions.isRightToLeft,
      context: context)
  }

  /// A picture that is cut to fit a view does not change what the screen offers it. A stack that were offered just its
  /// own size might share that out otherwise.
  private func offer(to view: View, in size: Size) -> Size? {
    guard case .automatic = sizing(of: view), !conditions.isSnapshot, size != conditions.device.size else { return nil }
    return Proposal(conditions.device.size).inset(by: safeArea).size()
  }

  private func sizing(of view: View) -> Conditions.Sizing {
    guard case .automatic = conditions.sizing else { return conditions.sizing }
    return view.traits.values[Self.sizingTrait] as? Conditions.Sizing ?? .automatic
  }

  /// Puts several previews below each other, each at its own size.
  func layOut(list views: [View]) throws -> Placed {
    let framed = try views.map { view in
      let (size, insets) = try frame(of: view)
      return view.frame(maxWidth: .infinity, maxHeight: .infinity).safeAreaPadding(insets)
        .frame(width: size.width, height: size.height).clipped()
    }
    let column = View.vStack(spacing: Self.gapBetweenPreviews, framed)
    let size = try column.fittingSize(for: .unspecified, context: context)
    return try column.layOut(in: size, isRightToLeft: conditions.isRightToLeft, context: context)
  }

  private func frame(of view: View) throws -> (size: Size, safeArea: Insets) {
    let screen = conditions.device.size
    let room = Proposal(screen).inset(by: safeArea)
    switch sizing(of: view) {
    case .screen: return (screen, safeArea)
    case .fixed(let size): return (bounded(size), .zero)
    case .fitting: return (bounded(try view.fittingSize(for: room, context: context)), .zero)
    case .smallest: return (bounded(try view.fittingSize(for: Proposal(.zero), context: context)), .zero)
    case .automatic:
      let wanted = try view.fittingSize(for: room, context: context)
      let fillsScreen = wanted.height >= room.size().height - 1
      return fillsScreen ? (screen, safeArea) : (bounded(wanted), .zero)
    }
  }

  private func bounded(_ size: Size) -> Size {
    func bounded(_ length: Double) -> Double { length >= 1 ? min(length, Self.longestSide) : 1 }
    return Size(width: bounded(size.width), height: bounded(size.height))
  }
}
