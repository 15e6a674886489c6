import ChartLayout
import DisplayList
import Interpreter
import ViewLayout

/// `ChartProxy`, which holds a `Plot`, and the layers of a chart that are handed one.
enum ChartProxies {
  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct ChartProxy",
      [
        .native("var _frame: CGRect") { Value(try $0.receiver.asNative(Plot.self).frameInPicture) },
        .native("func _anchor(_ pick: @escaping (CGRect) -> CGRect) -> Anchor<CGRect>") { call in
          .fields(Value(try call.receiver.asNative(Plot.self).frameInPicture), call[0])
        },
        position("X", .horizontal), position("Y", .vertical),
        .source(
          """
          var plotSize: CGSize { _frame.size }
          var plotAreaSize: CGSize { _frame.size }
          var plotAreaFrame: Anchor<CGRect> { _anchor { $0 } }
          var plotFrame: Anchor<CGRect>? { plotAreaFrame }
          """),
      ])
  ]

  /// Makes the view of a `chartOverlay` or a `chartBackground`.
  static func layer(_ use: Use?) -> (Plot) throws -> View? {
    { plot in
      guard let use else { return nil }
      let alignment = try use.alignment()
      return try use.views("content", given: .wrapping(plot)) { $0.omitsUnknownViews = true }.layered(alignment)
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
    }
  }

  private static func position(_ name: String, _ axis: Axis) -> Binding {
    .native("func position<Plotted>(for\(name) value: Plotted) -> CGFloat?") { call in
      let value = try TypedValue(call[0], call.type(of: 0)).chartValue
      return .optional(try call.receiver.asNative(Plot.self).position(of: value, along: axis).map(Value.double))
    }
  }
}
