import DisplayList
import Interpreter
import ViewLayout

/// A shape: the path that it has in a rectangle.
struct Outline {
  static var rectangle: Outline { Outline { rect, inset in Path(rect.inset(by: inset)) } }

  /// The second argument says how far the shape is inset, which also makes its corners tighter.
  private let makePath: (Rect, Double) throws -> Path
  var sizing: (Proposal) throws -> Size = { $0.size() }

  init(_ makePath: @escaping (Rect, Double) throws -> Path) { self.makePath = makePath }

  /// The shape itself always sees a rectangle at the origin.
  func path(in frame: Rect) throws -> Path {
    try makePath(Rect(origin: .zero, size: frame.size), 0).applying(Transform(tx: frame.minX, ty: frame.minY))
  }

  func inset(by amount: Double) -> Outline { derived { [makePath] rect, inset in try makePath(rect, inset + amount) } }

  /// A shape of the same size, whose path is made from this one's.
  func changed(_ change: @escaping (Path, Rect) throws -> Path) -> Outline {
    derived { [makePath] rect, inset in try change(makePath(rect, inset), rect) }
  }

  func filled(with fill: Fill, isEvenOdd: Bool = false, in environment: Environment) -> View {
    .shape(sizing: sizing) { frame in
      fill.items(filling: try path(in: frame), isEvenOdd: isEvenOdd, over: frame, in: environment)
    }
  }

  func stroked(_ stroke: Stroke, with fill: Fill, in environment: Environment) -> View {
    .shape(sizing: sizing) { frame in
      [fill.withEffect(.stroke(try path(in: frame), fill.paint(over: frame, in: environment), stroke))]
    }
  }

  private func derived(_ makePath: @escaping (Rect, Double) throws -> Path) -> Outline {
    var outline = Outline(makePath)
    outline.sizing = sizing
    return outline
  }
}

extension TreeBuilder {
  /// It throws `Abandon` for a shape that is not known.
  func outline(of written: TypedValue, in environment: Environment) throws -> Outline {
    try interpreter.budget.descend()
    guard let shape = written.content else { return .rectangle }
    if let cause = shape.value.unknown { throw Abandon(cause) }
    if let use = use(of: shape, in: environment), case .shape(let make) = use.meaning { return try make(use) }
    if let path = try? shape.value.asPath { return Outline { _, _ in path } }
    var outline = Outline { [unowned self] rect, inset in
      let path = try attempt(in: environment) {
        let isInset = inset != 0 && shape.has("inset(by:)")
        guard !isInset else {
          return try self.outline(of: shape.call("inset(by:)", .double(inset)), in: environment).path(in: rect)
        }
        return try shape.call("path(in:)", Value(rect)).value.asPath
      }
      try interpreter.budget.charge(path?.elements.count ?? 0)
      return path ?? Path(rect)
    }
    if shape.has("sizeThatFits(_:)") {
      outline.sizing = { [unowned self] proposal in
        try attempt(in: environment) { try shape.call("sizeThatFits(_:)", Value(proposal)).value.asSize }
          ?? proposal.size()
      }
    }
    return outline
  }
}

extension Use {
  func outline(_ name: String) throws -> Outline? { try read(name) { try builder.outline(of: $0, in: environment) } }

  /// The shape that a method is called on.
  func receiverOutline() throws -> Outline { try builder.outline(of: call.receiver, in: environment) }

  /// Reads a `FillStyle`.
  func isEvenOdd(_ name: String) throws -> Bool { try read(name) { try $0.value.field(0).asBool } ?? false }

  /// The argument `strokeStyle`, or else a plain stroke of the argument `lineWidth`.
  func stroke() throws -> Stroke {
    try read("strokeStyle") { try $0.value.asStroke } ?? Stroke(width: number("lineWidth") ?? 1)
  }
}

extension Binding {
  static func shape(_ declarations: String, _ make: @escaping @Sendable (Use) throws -> Outline) -> Binding {
    Binding(declarations, giving: nil, .shape(make))
  }
}
