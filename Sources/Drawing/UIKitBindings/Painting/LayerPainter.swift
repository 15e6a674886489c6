import DisplayList
import Interpreter
import SwiftProgram
import SwiftUIBindings
import ViewLayout

/// Paints a tree of layers, as Core Animation composes it.
struct LayerPainter {
  private let layer: Instance
  private let view: Instance?
  private let bounds: Rect
  /// Where the bounds lie in the picture, before any transform.
  private let frame: Rect

  /// Paints a layer so that the corner of its bounds lies at a point, whatever its position and transform.
  static func paint(_ layer: Instance, at corner: Point) throws -> Placed {
    let painter = try LayerPainter(layer) { _ in corner }
    return try painter.node(opacity: painter.opacity)
  }

  private init(_ written: Instance, corner: (Rect) throws -> Point) throws {
    var layer = written
    var view = try layer.instance("_view")
    if let known = view {
      layer.easel.isDark = try known.flag("_isDark")
      layer.easel.location = known.object.type.nominal?.location ?? layer.easel.location
      view?.easel = layer.easel
    }
    self.layer = layer
    self.view = view
    bounds = try layer.rect("bounds")
    frame = Rect(origin: try corner(bounds), size: bounds.size)
  }

  private var opacity: Double { get throws { try layer.number("opacity") ?? 1 } }

  /// What turns the layer's own coordinates into the picture's.
  private var placement: Transform { Transform(tx: frame.minX - bounds.minX, ty: frame.minY - bounds.minY) }

  private func node(for sublayer: Instance) throws -> Placed? {
    try layer.easel.interpreter.budget.descend()
    try layer.easel.interpreter.budget.charge(40)
    guard try !sublayer.flag("isHidden") else { return nil }
    let position = placement.apply(to: try sublayer.read("position") { try $0.value.asPoint } ?? .zero)
    let anchor = try sublayer.read("anchorPoint") { try $0.value.asPoint } ?? .zero
    let painter = try LayerPainter(sublayer) {
      Point(x: position.x - anchor.x * $0.width, y: position.y - anchor.y * $0.height)
    }
    let opacity = try painter.opacity
    guard opacity > 0, painter.frame.origin.isFinite else { return nil }
    var node = try painter.node(opacity: opacity)
    if let transform = try sublayer.read("_affine", { try $0.value.asTransform }), transform != .identity {
      node.effects.append(.transform(transform.about(position)))
    }
    node.zIndex = try sublayer.number("zPosition") ?? 0
    return node
  }

  private func node(opacity: Double) throws -> Placed {
    let outline = try outline(inset: 0)
    var node = Placed(frame: frame)
    let (_, remarks) = try layer.easel.settingAside {
      if let colour = try layer.easel.background(layer.object.get("_background")) {
        let isRound = try view?.flag("_roundsBackground") != false || layer.flag("_ownsBackground")
        node.items = [.fill(isRound ? outline : Path(frame), .colour(colour))]
      }
      node.children = try content()
    }
    layer.easel.adopt(remarks)
    try name(&node, isMarked: remarks.isMarked)
    node.children += try layer.instances("_sublayers").compactMap(self.node)
    if let border = try border() { node.children.append(border) }
    if try layer.flag("masksToBounds") {
      node.effects.append(.clip(outline))
    } else {
      try addShadow(to: &node)
    }
    if let mask = try layer.instance("mask") { node.effects.append(.mask(try self.node(for: mask)?.displayList ?? [])) }
    if opacity < 1 { node.effects.append(.opacity(opacity)) }
    let place = node.origin.flatMap { origin in origin.file.map { SourceLocation(file: $0, line: origin.line ?? 1) } }
    return view?.responding(node, at: place) ?? node
  }

  private func content() throws -> [Placed] {
    let marks = try layer.read("_marks") { list in try list.value.asArray } ?? []
    return try marks.compactMap { value in
      guard var mark = try layer.easel.attempt({ try value.asNative(PaintedPart.self) }) else { return nil }
      layer.easel.adopt(mark.remarks)
      mark.node.effects.append(.transform(placement))
      return mark.node
    }
  }

  /// A view that shows one text takes it for its own, as a label does.
  private func name(_ node: inout Placed, isMarked: Bool) throws {
    guard let view else { return }
    if let remarks = try view.read("_remarks", { try $0.value.asNative(Remarks.self) }) { view.easel.adopt(remarks) }
    guard !view.className.hasPrefix("_") else { return }
    let stored = try view.read("_stored") { try $0.value.asNative(NibElement.self) }
    let place = view.easel.location
    node.origin = Origin(
      type: view.className, file: stored?.path ?? place?.file, line: stored?.xml.line ?? place?.line, isMarked: isMarked
    )
    node.accessibilityLabel = try? view.object.get("_spokenLabel").content?.value.asString
    if view.easel.conditions.isInspected { node.roles = try view.roles(storedAs: stored) }
    guard node.children.count == 1, let text = node.children[0].text else { return }
    node.text = text
    node.children[0].text = nil
  }

  private func outline(inset: Double) throws -> Path {
    let box = frame.inset(by: inset)
    guard let whole = try layer.number("cornerRadius"), whole > 0 else { return Path(box) }
    let corners = try layer.read("maskedCorners") { try $0.value.field(0).asInt } ?? 15
    func radius(_ bit: Int) -> Double { corners & bit == 0 ? 0 : max(0, whole - inset) }
    let radii = CornerRadii(topLeft: radius(1), topRight: radius(2), bottomRight: radius(8), bottomLeft: radius(4))
    return Path(roundedRect: box, radii: radii, isContinuous: try layer.caseName("cornerCurve") == "continuous")
  }

  /// A border lies inside the bounds, and over all sublayers.
  private func border() throws -> Placed? {
    guard let width = try layer.number("borderWidth"), width > 0, let colour = try layer.colour("borderColor"),
      colour.alpha > 0
    else { return nil }
    var ring = try outline(inset: 0)
    ring.append(try outline(inset: width))
    layer.easel.countLeaf()
    var node = Placed(frame: frame, items: [.fill(ring, .colour(colour), isEvenOdd: true)])
    node.zIndex = .greatestFiniteMagnitude
    return node
  }

  private func addShadow(to node: inout Placed) throws {
    guard let strength = try layer.number("shadowOpacity"), strength > 0,
      let colour = try layer.colour("shadowColor")?.opacity(min(strength, 1)), colour.alpha > 0
    else { return }
    let radius = max(0, try layer.number("shadowRadius") ?? 0)
    let offset = try layer.read("shadowOffset") { try $0.value.asPoint } ?? .zero
    guard let path = try layer.read("shadowPath", { try $0.value.asPath }) else {
      return node.effects.append(.shadow(colour, radius: radius, offset: offset))
    }
    let cast = path.applying(placement.then(Transform(tx: offset.x, ty: offset.y)))
    node.items.insert(.group([.fill(cast, .colour(colour))], .blur(radius: radius)), at: 0)
  }
}
