import DisplayList

extension Placed {
  /// What to paint, without what lies wholly outside the picture or a clip.
  package var displayList: [Item] {
    var list: [Item] = []
    paint(into: &list, within: viewport)
    return list
  }

  private func paint(into list: inout [Item], within outer: Rect?) {
    guard !isHidden else { return }
    guard !effects.isEmpty else { return paintContent(into: &list, within: outer) }
    var visible = outer
    for effect in effects.reversed() {
      switch effect.reach(into: visible) {
      case .nothing: return
      case .everything: visible = nil
      case .part(let part): visible = part
      }
    }
    var content: [Item] = []
    paintContent(into: &content, within: visible)
    guard !content.isEmpty else { return }
    list += effects.reduce(content) { [.group($0, $1)] }
  }

  private func paintContent(into list: inout [Item], within visible: Rect?) {
    for item in items {
      if let visible, item.bounds?.meets(visible) != true { continue }
      list.append(item)
    }
    for child in childrenInPaintingOrder { child.paint(into: &list, within: visible) }
  }
}
