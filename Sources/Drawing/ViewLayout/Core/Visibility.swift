import DisplayList

/// How much of a group can be seen.
enum Visibility {
  case nothing
  case part(Rect)
  case everything

  init(_ part: Rect?) { self = part.map { .part($0) } ?? .everything }
}

extension Effect {
  /// The part of a group under this effect that can change the visible rectangle, where nil is the whole plane.
  func reach(into visible: Rect?) -> Visibility {
    // A Gaussian blur has faded out by three times its radius.
    let fade = 3.0
    switch self {
    case .opacity(let share):
      return share > 0 ? Visibility(visible) : .nothing
    case .clip(let path, _):
      let extent = path.bounds
      return extent.intersection(visible ?? extent).map { .part($0) } ?? .nothing
    case .transform(let transform):
      guard let visible, let undo = transform.inverted else { return .everything }
      return Visibility(visible.applying(undo))
    case .shadow(_, let radius, let offset):
      return Visibility(visible?.inset(by: -(fade * abs(radius) + abs(offset.x) + abs(offset.y)).asCoordinate))
    case .blur(let radius):
      return Visibility(visible?.inset(by: -(fade * abs(radius)).asCoordinate))
    default:
      return Visibility(visible)
    }
  }
}
