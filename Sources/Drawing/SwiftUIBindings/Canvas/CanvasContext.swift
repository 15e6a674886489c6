import DisplayList
import Interpreter
import ViewLayout

/// What a `GraphicsContext` holds. Its copies have their own settings, and draw on the same sheet.
struct CanvasContext {
  final class Sheet {
    var items: [Item] = []
  }

  /// An item takes about this many steps' worth of memory, and each effect around it as much again.
  private static let stepsPerItem = 20

  /// The call that made the canvas.
  let use: Use
  let frame: Rect
  var sheet = Sheet()
  var transform = Transform.identity
  var opacity = 1.0
  /// This is the position of a case of `BlendMode`, with its name.
  var blendMode = (position: 0, name: "normal")
  /// The clips and filters, the earliest first, in the canvas's own coordinates.
  var effects: [Effect] = []

  var environment: Environment { use.environment }

  func draw(_ items: [Item]) throws {
    try use.builder.interpreter.budget.charge(Self.stepsPerItem * (items.count + effects.count))
    var all = transform == .identity ? [] : [Effect.transform(transform)]
    all += effects.reversed()
    if opacity < 1 { all.append(.opacity(max(0, opacity))) }
    if blendMode.position != 0 { all.append(.blend(blendMode.name)) }
    sheet.items += all.reduce(items) { [.group($0, $1)] }
  }

  /// Runs a closure whose first parameter is an `inout GraphicsContext`, and gives what it drew on a sheet of its own.
  /// If it meets something unknown, that is noted, and what it drew until then is kept.
  func layer(drawnBy closure: Value, given size: Size? = nil) throws -> [Item] {
    let fresh = CanvasContext(use: use, frame: frame)
    var argument = Value.wrapping(fresh)
    _ = try use.builder.attempt(in: environment) {
      guard let size else { return try closure.asFunction(changing: &argument) }
      return try closure.asFunction(changing: &argument, Value(size))
    }
    if let cause = argument.unknown { use.note(.guess, "a canvas may be incomplete, since \(cause.reason)") }
    return fresh.sheet.items
  }

  /// A shading that is not known gives a grey, which is noted.
  func fill(of shading: TypedValue) throws -> Fill {
    try use.builder.attempt(in: environment) { try use.builder.fill(of: shading, in: environment) } ?? .placeholder
  }

  func view(of content: TypedValue, shading: TypedValue?) throws -> View {
    var inner = environment
    if let shading { inner.foregrounds = [try fill(of: shading)] }
    return try use.builder.views(of: content, in: inner).stacked
  }

  func size(of view: View, for proposal: Proposal) throws -> Size { try view.size(for: proposal, in: layoutContext) }

  func draw(_ view: View, in rect: Rect, alignment: Alignment = .centre) throws {
    var placed = try view.frame(width: rect.width, height: rect.height, alignment: alignment)
      .layOut(in: rect.size, context: layoutContext)
    placed.viewport = nil
    try draw([.group(placed.displayList, .transform(Transform(tx: rect.minX, ty: rect.minY)))])
  }

  private var layoutContext: LayoutContext {
    let budget = use.builder.interpreter.budget
    return LayoutContext(scale: use.builder.conditions.device.scale) { try budget.charge(Self.stepsPerItem) }
  }
}
