import DisplayList
import Interpreter
import ViewLayout

/// `GeometryReader`, and the other ways in which code learns where a view is. A `GeometryProxy` holds a `Slot`.
enum GeometryReading {
  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct GeometryReader: View",
      [
        .view("init(@ViewBuilder content: (GeometryProxy) -> Any)") { use in
          .geometryReader { slot in try use.views("content", given: .wrapping(slot)) { $0.stackAxis = nil } }
        }
      ]),
    .swiftUI("struct GeometryProxy", proxy),
    .swiftUI("enum CoordinateSpace: Hashable", source: spaces),
    .swiftUI("struct ViewDimensions", dimensions),
    .modifiers([
      .modifier("func coordinateSpace(name: AnyHashable)\nfunc coordinateSpace(_ space: CoordinateSpace)") {
        view, use in
        let name =
          try use.read("space") { try $0.get("_name").value.asString }
          ?? use.read("name") { try $0.type.describe($0.value) }
        return name.map(view.coordinateSpace) ?? view
      },
      guide("HorizontalAlignment", .horizontal), guide("VerticalAlignment", .vertical),
      .modifier(
        "func onGeometryChange<T>(for type: T.Type, of measure: (GeometryProxy) -> T, action: (T) -> Void)", observing),
    ]),
  ]

  private static let proxy: [Binding] = [
    .native("var size: CGSize") { Value(try $0.receiver.asNative(Slot.self).size) },
    .native("var safeAreaInsets: EdgeInsets") { Value(try $0.receiver.asNative(Slot.self).safeAreaInsets) },
    .native("func _frame(in name: String) -> CGRect") {
      Value(try $0.receiver.asNative(Slot.self).frame(in: $0[0].asString))
    },
    .source(
      """
      func frame(in space: CoordinateSpace) -> CGRect {
        space == .local ? CGRect(origin: .zero, size: size) : _frame(in: space._name)
      }
      subscript<Value>(anchor: Anchor<Value>) -> Value {
        let own = frame(in: .global)
        return anchor._pick(anchor._frame.offsetBy(dx: -own.minX, dy: -own.minY))
      }
      """),
  ]

  private static let spaces = """
    case global, local, scrollView
    case named(AnyHashable)
    var _name: String {
      if case .named(let name) = self { return "\\(name)" }
      return self == .scrollView ? "\(View.scrollViewSpace)" : ""
    }
    """

  private static let dimensions: [Binding] = [
    .native("var width: CGFloat") { .double(try $0.receiver.asNative(Dimensions.self).size.width) },
    .native("var height: CGFloat") { .double(try $0.receiver.asNative(Dimensions.self).size.height) },
    guideReaders("HorizontalAlignment", .horizontal), guideReaders("VerticalAlignment", .vertical),
  ]

  private static func guideReaders(_ type: String, _ axis: Axis) -> Binding {
    .entries([
      .native("subscript(guide: \(type)) -> CGFloat") { call in
        .double(try call.receiver.asNative(Dimensions.self).guide(call[0].asAlignmentKey(on: axis)))
      },
      .native("subscript(explicit guide: \(type)) -> CGFloat?") { call in
        let guide = try call.receiver.asNative(Dimensions.self).explicitGuide(call[0].asAlignmentKey(on: axis))
        return .optional(guide.map(Value.double))
      },
    ])
  }

  private static func guide(_ type: String, _ axis: Axis) -> Binding {
    .modifier("func alignmentGuide(_ alignment: \(type), computeValue: (ViewDimensions) -> CGFloat)") { view, use in
      guard let key = try use.alignmentKey(on: axis) else { return view }
      return view.alignmentGuide(key) { dimensions in
        try use.read("computeValue") { try $0(.wrapping(dimensions)).value.asDouble } ?? dimensions.guide(key)
      }
    }
  }

  private static func observing(_ view: View, _ use: Use) throws -> View {
    view.onPlacement { _, slot in
      guard let measured = try use.read("measure", { try $0(.wrapping(slot)) }) else { return }
      use.schedule("action", with: measured)
    }
  }
}
