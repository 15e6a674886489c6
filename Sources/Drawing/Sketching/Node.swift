import Catalog

/// A view as a box of `sketch-views.css`.
///
/// SwiftUI proposes a size and each view chooses its own. In CSS that comes to one fact for each axis, which passes up the
/// tree: whether the view takes all that it is offered.
struct Node {
  /// What a container further up reads from it. They pass through modifiers.
  struct Traits {
    var isText = false
    /// A spacer's least length.
    var spacer: Double?
    /// Width over height, for a view that keeps its shape.
    var aspect: Double?
    var largestHeight: Double?
    var isGridRow = false
    var tag: String?
    var isSection = false
    var rowBackground: [Node]?
    var rowInsets: Insets?
    var hidesSeparator = false
    var tabItem: [Node]?
    var colourScheme: String?
    /// What a list paints behind the bars around it too.
    var backdrop: [String] = []
  }

  var classes: [String]
  var style: [String] = []
  var text: String?
  var hint: String?
  var image: SceneResources.Image?
  var children: [Node] = []
  var fillsWidth = false
  var fillsHeight = false
  /// Where it stops filling.
  var largestWidth: Double?
  var traits = Traits()

  init(_ name: String, _ children: [Node] = [], style: [String] = [], text: String? = nil, hint: String? = nil) {
    (classes, self.children, self.style, self.text, self.hint) = ([name], children, style, text, hint)
  }

  func with(_ change: (inout Node) -> Void) -> Node {
    var copy = self
    change(&copy)
    return copy
  }

  func filling(width: Bool = true, height: Bool = true) -> Node {
    with { ($0.fillsWidth, $0.fillsHeight) = (width, height) }
  }

  func styled(_ declarations: String...) -> Node { with { $0.style += declarations } }

  /// A box of the same size around it, which is how each modifier keeps its place in the order.
  func wrapped(_ style: String...) -> Node {
    var box = Node("box", [self], style: style).filling(width: fillsWidth, height: fillsHeight)
    (box.traits, box.largestWidth) = (traits, largestWidth)
    return box
  }

  var isEmpty: Bool { classes == ["box"] && children.allSatisfy(\.isEmpty) }

  /// In document order.
  var elements: [Sketch.Element] {
    var (found, pending) = ([Sketch.Element](), [(node: self, depth: 0)])
    while let (node, depth) = pending.popLast() {
      let fills = (node.fillsWidth && node.largestWidth == nil ? ["wide"] : []) + (node.fillsHeight ? ["tall"] : [])
      let cap = node.largestWidth.map { ["width:min(100%,\($0.px))"] } ?? []
      found.append(
        Sketch.Element(
          depth: depth, classes: node.classes + fills, style: node.style + cap, text: node.text, hint: node.hint,
          image: node.image))
      pending += node.children.reversed().map { ($0, depth + 1) }
    }
    return found
  }
}

struct Insets {
  var top = 0.0
  var leading = 0.0
  var bottom = 0.0
  var trailing = 0.0

  /// What is negative cannot be padding.
  var style: [String] {
    [("padding", 1.0), ("margin", -1)].flatMap { property, sign -> [String] in
      let sides = [top, bottom, leading, trailing].map { $0 * sign > 0 ? $0 : 0 }
      return sides.allSatisfy { $0 == 0 }
        ? [] : ["\(property)-block:\(sides[0].px) \(sides[1].px)", "\(property)-inline:\(sides[2].px) \(sides[3].px)"]
    }
  }
}

/// Where a view lies in a larger space, as CSS names it.
struct Alignment {
  var horizontal = "center"
  var vertical = "center"

  /// From SwiftUI's name, such as `topLeading`.
  init(_ name: String?) {
    let name = name?.lowercased() ?? ""
    horizontal = name.hasSuffix("leading") ? "start" : name.hasSuffix("trailing") ? "end" : "center"
    vertical =
      name.hasPrefix("top")
      ? "start" : name.hasPrefix("bottom") ? "end" : name.contains("baseline") ? "baseline" : "center"
  }

  var style: [String] {
    horizontal == "center" && vertical == "center" ? [] : ["place-items:\(vertical) \(horizontal)"]
  }
}

extension Double {
  /// Bounded, so that no value is written with an exponent or as `inf`.
  var plain: String {
    let rounded = isNaN ? 0 : (max(-1e5, min(1e5, self)) * 1000).rounded() / 1000
    return rounded == rounded.rounded() ? String(Int(rounded)) : String(rounded)
  }

  var px: String { plain + "px" }
}
