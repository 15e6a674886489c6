import DisplayList
import Interpreter
import StyleLibrary
import SwiftUIBindings
import ViewLayout

/// `_Mark`, which is one thing that a context has drawn, and the ways to make and to change one.
///
/// Its colours are those of the appearance that is current when it is made.
enum Marks {
  static let tables: [LibraryTable] = [.uiKit("struct _Mark", natives: shapes + contents + changes)]

  private static let shapes: [LibraryTable.Entry] = [
    making("fill(_ path: CGPath, with colour: Any?, isEvenOdd: Bool = false)") { call, easel in
      let isEvenOdd = try call[2].asBool
      return try shape(call, easel) { .fill($0, $1, isEvenOdd: isEvenOdd) }
    },
    making("stroke(_ path: CGPath, with colour: Any?, style: StrokeStyle)") { call, easel in
      let style = try call[2].asStroke
      return try shape(call, easel) { .stroke($0, $1, style) }
    },
    making(
      "gradient(_ colours: [Any], at places: [CGFloat], kind: Int, from start: CGPoint, to end: CGPoint, over area: CGRect)",
      gradient),
    making("group(_ marks: [_Mark], in frame: CGRect)") { call, easel in
      let marks = try call[0].asArray.compactMap { mark in try easel.attempt { try mark.asNative(PaintedPart.self) } }
      for mark in marks { easel.adopt(mark.remarks) }
      return Placed(frame: try call[1].asRect.bounded, children: marks.map(\.node))
    },
  ]

  private static let contents: [LibraryTable.Entry] = [
    making("layer(_ layer: CALayer)") { call, easel in
      guard let layer = try Instance(call.argument(0), on: easel) else { return Placed(frame: .zero) }
      return try LayerPainter.paint(layer, at: layer.rect("bounds").origin)
    },
    making("standIn(for cause: Any, in frame: CGRect)") { call, easel in
      let box = easel.standIn(because: call.argument(0).content?.value.unknown ?? .init("it is not known"))
      let frame = try call[1].asRect.bounded
      var node = try box.frame(width: frame.width, height: frame.height)
        .layOut(in: frame.size, context: easel.makeLayoutContext())
      node.effects = [.transform(Transform(tx: frame.minX, ty: frame.minY))]
      return node
    },
  ]

  private static let changes: [LibraryTable.Entry] = [
    changing("applying(_ transform: CGAffineTransform)") { .transform(try $0[0].asTransform) },
    changing("clipped(to path: CGPath, isEvenOdd: Bool = false)") {
      .clip(try $0[0].asPath, isEvenOdd: try $0[1].asBool)
    },
    changing("faded(to opacity: CGFloat)") { .opacity(try $0[0].asDouble) },
    changing("blended(by mode: String)") { .blend(try $0[0].asString) },
    changing("masked(by other: _Mark)") { .mask(try $0[0].asNative(PaintedPart.self).node.displayList) },
    changing("shadowed(by colour: CGColor, blur: CGFloat, offset: CGSize)") { call in
      let colour = try Easel(current: call).colour(call.argument(0)) ?? .clear
      return .shadow(colour, radius: try call[1].asDouble / 2, offset: try call[2].asPoint)
    },
  ]

  /// A static function that gives a mark. If it meets something unknown, the mark is empty and says why.
  static func making(_ signature: String, _ make: @escaping @Sendable (NativeCall, Easel) throws -> Placed)
    -> LibraryTable.Entry
  {
    .native("static func \(signature) -> _Mark", .storesArguments) { call in
      let easel = try Easel(current: call)
      try call.budget.charge(40)
      let (node, remarks) = try easel.settingAside { try easel.attempt { try make(call, easel) } }
      return .wrapping(PaintedPart(node ?? Placed(frame: .zero), remarks: remarks))
    }
  }

  private static func changing(_ signature: String, _ effect: @escaping @Sendable (NativeCall) throws -> Effect)
    -> LibraryTable.Entry
  {
    .native("func \(signature) -> _Mark") { call in
      var mark = try call.receiver.asNative(PaintedPart.self)
      mark.node.effects.append(try effect(call))
      return .wrapping(mark)
    }
  }

  private static func shape(_ call: NativeCall, _ easel: Easel, _ item: (Path, Paint) -> Item) throws -> Placed {
    let path = try call[0].asPath
    try call.budget.charge(4 * path.elements.count)
    guard let colour = try easel.colour(call.argument(1)), colour.alpha > 0 else { return Placed(frame: .zero) }
    easel.countLeaf()
    return Placed(frame: path.bounds, items: [item(path, .colour(colour))])
  }

  /// The kinds are linear, radial and conic. A radial one reaches as far along each axis as its end does.
  @Sendable private static func gradient(_ call: NativeCall, _ easel: Easel) throws -> Placed {
    let colours = try call.argument(0).elements().compactMap(easel.colour)
    let places = try call[1].asArray.map { try $0.asDouble }
    let stops = colours.enumerated().map { position, colour in
      Paint.Stop(
        colour, at: position < places.count ? places[position] : Double(position) / Double(max(1, colours.count - 1)))
    }
    let (start, end, area) = try (call[3].asPoint, call[4].asPoint, call[5].asRect.bounded)
    let reach = Size(width: abs(end.x - start.x), height: abs(end.y - start.y))
    let angle = start.angle(to: end)
    let paint: Paint =
      switch try call[2].asInt {
      case 1:
        .radial(
          stops, centre: start, startRadius: 0, endRadius: reach.width, aspect: reach.height / max(reach.width, 0.001))
      case 2: .angular(stops, centre: start, startAngle: angle, endAngle: angle + 2 * .pi)
      default: .linear(stops, start: start, end: end)
      }
    easel.countLeaf()
    return Placed(frame: area, items: stops.isEmpty ? [] : [.fill(Path(area), paint)])
  }
}

extension Easel {
  /// It has the appearance of `UITraitCollection.current`.
  init(current call: NativeCall) throws {
    try self.init(call)
    isDark = call.interpreter[state: DrawnAppearance.self]?.isDark ?? isDark
  }
}
