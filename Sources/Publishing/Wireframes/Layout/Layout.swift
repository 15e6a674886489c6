import Catalog
import InterfaceBuilder
import XML

/// A view, and where it lies on the wireframe.
struct Box {
  let view: SceneView
  let frame: Frame
  /// The area in which the view's ancestors let it be seen.
  let clip: Frame
  let opacity: Double
  /// The nearest `tintColor`.
  let tint: IBElement?
  /// Whether the view comes from the xib of a custom class, and not from the scene's own file.
  let isNested: Bool
  /// Whether the view is filled with the xib of its custom class.
  var showsXib = false

  var isHidden: Bool { view["hidden"] == "YES" }
}

/// Turns frames that are relative to their parents into boxes on the wireframe.
struct Layout {
  /// What a view passes down to its subviews.
  private struct Parent {
    var frame: Frame
    /// The frame that the view's file gives it. A xib's root is often shown at another size.
    var stored: Frame
    var clip: Frame
    var opacity = 1.0
    var tint: IBElement?
    /// Whether y counts up from the bottom, as it does in most of AppKit's views.
    var countsFromBottom = false
    /// The classes whose xibs are being drawn around the view. None is opened again inside itself.
    var xibs: [String] = []
  }

  /// Xibs in xibs multiply, so past this many boxes no more are opened.
  private static let mostBoxes = 5000
  /// These views of AppKit count y down from the top.
  private static let flipped: Set = [
    "tableView", "outlineView", "splitView", "clipView", "scrollView", "tabView", "textView",
  ]

  let outline: SceneOutline
  /// The boxes, from the back to the front.
  private(set) var boxes: [Box] = []

  init(_ scene: Scene) {
    outline = SceneOutline(scene.object)
    switch outline.form {
    case .views(let root): place(root, xibs: scene.sceneResources.value.xibs)
    case .tree: placeRows()
    case .card: break
    }
  }

  private mutating func place(_ root: IBElement, xibs: [String: IBElement]) {
    var outermost = Parent(frame: outline.content, stored: outline.content, clip: outline.bounds)
    outermost.tint = root.tree.root.child(key: "tintColor")
    var pending = [(element: root, parent: outermost)]
    while let (element, parent) = pending.popLast() {
      let view = SceneView(element)
      guard let stored = view.frame else {
        // Sections, columns and tabs only group views.
        if !element.isNamed("menu") { pending += view.parts.reversed().map { ($0, parent) } }
        continue
      }
      let isRoot = boxes.isEmpty
      let frame = isRoot ? outline.content : Self.frame(stored, of: element, in: parent)
      var box = Box(
        view: view, frame: frame, clip: parent.clip,
        opacity: parent.opacity * min(1, max(0, element.number("alpha") ?? 1)),
        tint: view.child(key: "tintColor").flatMap { $0.isNamed("color") ? $0 : nil } ?? parent.tint,
        isNested: !parent.xibs.isEmpty)
      var inner = Parent(
        frame: frame, stored: isRoot ? frame : stored,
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

  /// Lays out a scene without frames as a tree, with one indented row for each object.
  private mutating func placeRows() {
    let margin = SceneOutline.treeMargin
    let deepestIndent = 12
    let indentWidth = 14.0
    for (row, entry) in outline.object.hierarchy.prefix(SceneOutline.mostTreeRows).enumerated() {
      let left = margin + Double(min(entry.depth, deepestIndent)) * indentWidth
      let frame = Frame(
        x: left, y: margin + Double(row) * SceneOutline.treeRowHeight, width: outline.content.width - left - margin,
        height: SceneOutline.treeRowHeight)
      boxes.append(
        Box(view: SceneView(entry.object), frame: frame, clip: outline.bounds, opacity: 1, tint: nil, isNested: false))
    }
  }

  private static func clips(_ element: IBElement) -> Bool {
    element.isOn("clipsSubviews") || element.isNamed("clipView")
  }

  private static func frame(_ stored: Frame, of element: IBElement, in parent: Parent) -> Frame {
    var own = element.isTopLevel ? Frame(width: stored.width, height: stored.height) : stored
    if parent.countsFromBottom { own.y = parent.stored.height - own.maxY }
    // What scrolls starts below its table's heading.
    if let clip = element.owner, clip.isNamed("clipView") {
      own.y = clip.owner?.child(key: "headerView")?.frame?.height ?? 0
    }
    let (x, width) = resized(own.x, own.width, from: parent.stored.width, to: parent.frame.width)
    let (y, height) = resized(own.y, own.height, from: parent.stored.height, to: parent.frame.height)
    return Frame(x: parent.frame.x + x, y: parent.frame.y + y, width: width, height: height)
  }

  /// Guesses what constraints would do along one axis when a parent's length goes from `old` to `new`. A view that
  /// fills most of its parent stretches, one that is centred stays so, and any other keeps to its nearer edge.
  private static func resized(_ start: Double, _ length: Double, from old: Double, to new: Double)
    -> (start: Double, length: Double)
  {
    let growth = new - old
    let endGap = old - start - length
    guard growth != 0 else { return (start, length) }
    let fillsMostOfParent = length > old * 0.6
    if fillsMostOfParent {
      let canKeepMargins = length + growth >= length / 2 || start + endGap < 1
      if canKeepMargins { return (start, length + growth) }
      return (start * new / max(1, old), length * new / max(1, old))
    }
    let isCentred = abs(start - endGap) < 2
    if isCentred { return (start + growth / 2, length) }
    return (endGap < start ? start + growth : start, length)
  }
}
