import DisplayList

/// Something that answers to a finger. Layout only carries it to its place in the picture.
package protocol Responder: AnyObject {
  /// Whether it takes the touches of the whole area around it, as a link does in a row of a list.
  var fillsArea: Bool { get }
}

/// What a placed view has to do with touches.
package enum Touch {
  case responder(any Responder)
  /// It is a row or the like, which lends its frame and its words to a responder inside it.
  case area
  /// Nothing inside it can be touched.
  case ignored
  /// Nothing that was painted before it can be touched.
  case covering
}

/// A responder that no sheet covers, with the words by which a reader would know it.
package struct Reachable {
  package let responder: any Responder
  /// The part of it that can be seen. It is nil for one that is scrolled out of sight.
  package let frame: Rect?
  package var label: String?
  package let texts: [String]
  package let imageName: String?
}

extension View {
  package func touching(_ touch: Touch?) -> View { touch == nil ? self : onPlacement { node, _ in node.touch = touch } }
}

extension Placed {
  /// What a node inherits on the way down to a responder.
  private struct Surroundings {
    var transform = Transform.identity
    var visible: Rect?
    var area: (frame: Rect, node: Placed)?
  }

  package func responding(with responder: any Responder) -> Placed {
    var node = Placed(frame: frame, children: [self])
    node.touch = .responder(responder)
    return node
  }

  /// The responders in the order of painting, so that a later one lies on an earlier one.
  package var reachables: [Reachable] {
    var found: [Reachable] = []
    addReachables(to: &found, in: Surroundings(visible: frame))
    return found
  }

  private func addReachables(to found: inout [Reachable], in outer: Surroundings) {
    guard !isHidden else { return }
    var inner = outer
    for effect in effects.reversed() {
      switch effect {
      case .transform(let own): inner.transform = own.then(inner.transform)
      case .clip(let path, _): inner.visible = inner.visible?.intersection(path.bounds.applying(inner.transform))
      default: break
      }
    }
    switch touch {
    case .ignored: return
    case .covering: found = []
    case .area: inner.area = (frame.applying(inner.transform), self)
    case .responder(let responder):
      found.append(reachable(responder, in: inner))
      inner.area = nil
    case nil: break
    }
    let countBefore = found.count
    for child in childrenInPaintingOrder { child.addReachables(to: &found, in: inner) }
    // A label around several controls is none of theirs.
    if let accessibilityLabel, found.count == countBefore + 1 { found[countBefore].label = accessibilityLabel }
  }

  private func reachable(_ responder: any Responder, in surroundings: Surroundings) -> Reachable {
    let whole = (responder.fillsArea ? surroundings.area?.frame : nil) ?? frame.applying(surroundings.transform)
    let frame = surroundings.visible?.intersection(whole).flatMap { $0.width > 0 && $0.height > 0 ? $0 : nil }
    guard !(responder is ScrollPosition) else {
      return Reachable(responder: responder, frame: frame, texts: [], imageName: nil)
    }
    let shown = shownNodes
    let imageName = shown.lazy.compactMap(\.subject?.imageName).first
    var texts = shown.compactMap(\.text).filter { !$0.isEmpty }
    if texts.isEmpty, imageName == nil { texts = surroundings.area?.node.shownNodes.compactMap(\.text) ?? [] }
    let label = shown.lazy.compactMap(\.accessibilityLabel).first
    return Reachable(responder: responder, frame: frame, label: label, texts: texts, imageName: imageName)
  }

  /// This node and those inside it that say or show something.
  private var shownNodes: [Placed] {
    guard !isHidden else { return [] }
    let isTelling = text != nil || subject != nil || accessibilityLabel != nil
    return (isTelling ? [self] : []) + children.flatMap(\.shownNodes)
  }
}
