import Catalog
import InterfaceBuilder
import XML

/// A view, and where it lies on the wireframe.
struct Box {
  let view: SceneView
  let frame: Frame
  /// What its ancestors let be seen.
  let clip: Frame
  let opacity: Double
  /// The nearest `tintColor`.
  let tint: IBElement?
  /// Whether it comes from the xib of a custom class.
  let isNested: Bool
  /// Whether its content does.
  var showsXib = false

  var isHidden: Bool { view["hidden"] == "YES" }
}

/// Turns frames that are relative to their parents into boxes on the wireframe.
struct Layout {
  private struct Parent {
    var frame: Frame
    /// What its file took its size to be. A xib's root is often shown at another.
    var stored: Frame
    var clip: Frame
    var opacity = 1.0
    var tint: IBElement?
    /// AppKit counts from the bottom, in most views.
    var countsFromBottom = false
    /// The classes whose xibs are being drawn around it.
    var xibs: [String] = []
  }

  /// Xibs in xibs multiply, so past this many boxes no more are opened.
  private static let mostBoxes = 5000
  private static let flipped: Set = [
    "tableView", "outlineView", "splitView", "clipView", "scrollView", "tabView", "textView",
  ]

  let stage: SceneOutline
  /// From the back to the front.
  private(set) var boxes: [Box] = []

  init(_ scene: Scene) {
    stage = SceneOutline(scene.object)
    switch stage.form {
    case .views(let root): place(root, xibs: scene.materials.value.xibs)
    case .tree: placeRows()
    case .card: break
    }
  }

  private mutating func place(_ root: IBElement, xibs: [String: IBElement]) {
    var outermost = Parent(frame: stage.content, stored: stage.content, clip: stage.bounds)
    outermost.tint = root.tree.root.child(key: "tintColor")
    var pending = [(element: root, parent: outermost)]
    while let (element, parent) = pending.popLast() {
      let view = SceneView(element)
      guard let stored = view.frame else {
        // Sections, columns and tabs only group views.
        if !element.isNamed("menu") { pending += view.parts.reversed().map { ($0, parent) } }
        continue
      }
      let frame = boxes.isEmpty ? stage.content : Self.frame(stored, of: element, in: parent)
      var box = Box(
        view: view, frame: frame, clip: parent.clip,
        opacity: parent.opacity * min(1, max(0, element.number("alpha") ?? 1)),
        tint: view.child(key: "tintColor").flatMap { $0.isNamed("color") ? $0 : nil } ?? parent.tint,
        isNested: !parent.xibs.isEmpty)
      var inner = Parent(
        frame: frame, stored: boxes.isEmpty ? frame : stored,
        clip: Self.clips(element) ? frame.intersection(parent.clip) : parent.clip,
        opacity: box.opacity, tint: box.tint,
        countsFromBottom: element.platform == .macOS && !Self.flipped.contains(element.name),
        xibs: parent.xibs)
      var parts = view.parts
      if let name = element.customClass, let xib = xibs[name], element.isEmptyBox, !parent.xibs.contains(name),
        boxes.count < Self.mostBoxes
      {
        // The xib's root is stretched over the view.
        box.showsXib = true
        inner.stored = Frame(width: xib.frame?.width ?? 0, height: xib.frame?.height ?? 0)
        parts = [xib]
        inner.xibs = parent.xibs + [name]
        inner.clip = frame.intersection(parent.clip)
      }
      if !(box.isHidden && box.isNested) { boxes.append(box) }
      if !box.isHidden { pending += parts.reversed().map { ($0, inner) } }
    }
  }

  private mutating func placeRows() {
    for (row, entry) in stage.object.hierarchy.prefix(SceneOutline.mostTreeRows).enumerated() {
      let indent = 10 + Double(min(entry.depth, 12)) * 14
      let frame = Frame(
        x: indent, y: 10 + Double(row) * SceneOutline.treeRowHeight, width: stage.content.width - indent - 10,
        height: SceneOutline.treeRowHeight)
      boxes.append(
        Box(view: SceneView(entry.object), frame: frame, clip: stage.bounds, opacity: 1, tint: nil, isNested: false))
    }
  }

  private static func clips(_ element: IBElement) -> Bool {
    element.isOn("clipsSubviews") || element.isNamed("clipView")
  }

  private static func frame(_ stored: Frame, of element: IBElement, in parent: Parent) -> Frame {
    var own = element.parent?.isNamed("objects") == true ? Frame(width: stored.width, height: stored.height) : stored
    if parent.countsFromBottom { own.y = parent.stored.height - own.maxY }
    // What scrolls starts below its table's heading.
    if let clip = element.owner, clip.isNamed("clipView") {
      own.y = clip.owner?.child(key: "headerView")?.frame?.height ?? 0
    }
    let (x, width) = resized(own.x, own.width, from: parent.stored.width, to: parent.frame.width)
    let (y, height) = resized(own.y, own.height, from: parent.stored.height, to: parent.frame.height)
    return Frame(x: parent.frame.x + x, y: parent.frame.y + y, width: width, height: height)
  }

  /// A guess at what constraints would do: what fills most of its parent stretches, what is centred stays so, and the
  /// rest keeps to its nearer edge.
  private static func resized(_ start: Double, _ length: Double, from old: Double, to new: Double) -> (Double, Double) {
    let growth = new - old
    let end = old - start - length
    guard growth != 0 else { return (start, length) }
    if length > old * 0.6 {
      return length + growth >= length / 2 || start + end < 1
        ? (start, length + growth) : (start * new / max(1, old), length * new / max(1, old))
    }
    return (abs(start - end) < 2 ? start + growth / 2 : end < start ? start + growth : start, length)
  }
}
