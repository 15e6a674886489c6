import DisplayList

extension View {
  /// SwiftUI's `opacity`. It fades each text, shape and image by itself, so a background shows through the text on it.
  package func fadingEachPart(to share: Double) -> View {
    guard share < 1 else { return self }
    return onPlacement { placed, _ in
      placed.fade(to: share)
      if share <= 0 { placed.touch = .ignored }
    }
  }
}

extension Placed {
  fileprivate mutating func fade(to share: Double) {
    guard !effects.contains(where: \.paintsAsWhole) else { return effects.append(.opacity(share)) }
    if !items.isEmpty { items = [.group(items, .opacity(share))] }
    for index in children.indices { children[index].fade(to: share) }
  }
}

extension Effect {
  /// Whether it needs the parts of its group to be painted together first.
  fileprivate var paintsAsWhole: Bool {
    switch self {
    case .transform, .clip: false
    default: true
    }
  }
}
