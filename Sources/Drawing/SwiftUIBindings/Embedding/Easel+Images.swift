import DisplayList
import Interpreter
import ViewLayout

/// A `UIImage`, ready to be painted over any rectangle.
package struct ReadyImage {
  package let size: Size
  package let isSymbol: Bool
  /// Whether it has caps that keep their size, or is repeated.
  package let isSliced: Bool
  package let paint: (Rect) throws -> Placed
}

extension Easel {
  /// - Parameter tint: The colour of a symbol or a template.
  /// - Parameter tintsByDefault: Whether an image that does not say is a template, as it is in a system button.
  /// - Parameter configuration: A `UIImage.SymbolConfiguration?`, for what the image's own leaves open.
  package func image(_ value: TypedValue, tint: TypedValue, tintsByDefault: Bool, configuration: TypedValue) throws
    -> ReadyImage
  {
    var inner = environment
    inner.text = TextSettings()
    inner.text.font = .init(size: 17)
    var image = try builder.image(of: value, in: inner)
    _ = try attempt { try configuration.content.map { try image.configure(by: $0, keepsOwn: true) } }
    if tintsByDefault, image.isTemplate == nil { image.isTemplate = true }
    let isSymbol = if case .symbol = image.source { true } else { false }
    if image.followsTint { inner.foregrounds = try builder.fillOrPlaceholder(of: tint, in: inner).map { [$0] } ?? [] }
    if isSymbol, image.isTemplate == true { image.tint = nil }
    if case .asset(let asset, _) = image.source, image.resizing == .fixed { image.resizing = asset.slicing ?? .fixed }
    let isSliced = image.resizing != .fixed
    let context = makeLayoutContext()
    if case .rendered(let mark) = image.source, !isSliced, image.isTemplate != true, image.tint == nil {
      builder.adopt(mark.remarks)
      countLeaf()
      return ReadyImage(size: mark.node.frame.size, isSymbol: false, isSliced: false) { mark.node.stretched(over: $0) }
    }
    let view = builder.view(of: image, in: inner)
    let size = try view.size(for: .unspecified, in: context)
    let isFlipped = image.flipsForRightToLeft && isRightToLeft
    return ReadyImage(size: size, isSymbol: isSymbol, isSliced: isSliced) { frame in
      var node = try view.layOut(in: isSliced ? frame.size : size, context: context)
      if isFlipped { node.effects.append(.transform(Transform(a: -1, tx: node.frame.width))) }
      return node.stretched(over: frame)
    }
  }
}

extension ImageDescription {
  fileprivate var followsTint: Bool {
    switch source {
    case .symbol: isTemplate != false
    case .asset(let asset, _): isTemplate ?? asset.isTemplate
    default: isTemplate == true
    }
  }
}

extension Placed {
  fileprivate func stretched(over target: Rect) -> Placed {
    guard frame.width > 0, frame.height > 0 else { return Placed(frame: target) }
    var outer = Placed(frame: frame, children: [self])
    outer.effects = [.transform(Transform(from: frame, to: target))]
    return outer
  }
}
