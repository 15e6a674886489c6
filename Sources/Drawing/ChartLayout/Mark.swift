import DisplayList
import ViewLayout

/// One mark of a chart.
///
/// A mark travels to its chart as a trait of a view, which the chart places over the mark's frame. So the modifiers
/// around that view, such as an opacity or a clip, apply to the mark as they do to any view.
package struct Mark {
  package enum Kind: Hashable, Sendable { case bar, line, area, point, rule, rectangle, sector }

  /// Where a mark lies on one axis.
  package enum Extent: Hashable {
    case whole
    case value(ChartValue)
    case range(ChartValue, ChartValue)

    var values: [ChartValue] {
      switch self {
      case .whole: []
      case .value(let value): [value]
      case .range(let start, let end): [start, end]
      }
    }

    var value: ChartValue? { if case .value(let value) = self { value } else { nil } }
  }

  /// How much of the room that it has a mark takes.
  package enum Dimension: Sendable {
    case automatic
    case fixed(Double)
    case ratio(Double)
    case inset(Double)
  }

  package enum Stacking: String, Sendable { case standard, normalized, center, unstacked }

  /// A view beside a mark.
  package struct Annotation {
    let view: View
    /// The side or corner of the mark, as a unit point. In the middle, the view lies over the mark.
    let position: Point
    let alignment: Alignment
    let spacing: Double

    package init(_ view: View, position: Point, alignment: Alignment, spacing: Double?) {
      self.view = view
      self.position = position
      self.alignment = alignment
      self.spacing = spacing ?? 4
    }
  }

  /// What the mark's view paints over its frame. The chart fills this in once it knows its own size.
  final class Surface {
    var paint: (Rect) -> [Item] = { _ in [] }
  }

  package let kind: Kind
  package var x = Extent.whole
  package var y = Extent.whole
  package var width = Dimension.automatic
  package var height = Dimension.automatic
  package var stacking = Stacking.standard
  /// Gives the paint over a frame.
  package var paint: (Rect) -> Paint
  package var stroke: Stroke?
  package var interpolation = Interpolation.linear
  package var annotations: [Annotation] = []

  /// Lines and areas join the marks that agree in their series, their style and their symbol.
  package var series: ChartValue?
  package var styleKey: ChartValue?
  package var symbolKey: ChartValue?
  /// Bars with different keys stand side by side.
  package var positionKey: ChartValue?

  package var symbol: MarkSymbol?
  package var symbolView: View?
  /// The area of the symbol in square points.
  package var symbolArea: Double?

  /// A sector's share of the circle, and its radii and the gap at its sides.
  package var angle = 0.0
  package var innerRadius = Dimension.fixed(0)
  package var outerRadius = Dimension.ratio(1)
  package var angularInset = 0.0

  /// The outermost bar of a stack is rounded at its free end.
  var roundedEnd: Edge?
  let surface = Surface()

  package init(_ kind: Kind, paint: @escaping (Rect) -> Paint) {
    self.kind = kind
    self.paint = paint
  }

  /// The view paints nothing outside a chart.
  package var view: View { View.shape { [surface] in surface.paint($0) }.carrying(self) }

  subscript(axis: Axis) -> Extent {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

extension Mark.Dimension {
  /// - Parameter usual: The length that is automatic.
  func length(in room: Double, usual: Double) -> Double {
    switch self {
    case .automatic: usual
    case .fixed(let length): max(0, length)
    case .ratio(let share): max(0, room * share)
    case .inset(let inset): max(0, room - 2 * inset)
    }
  }
}

extension View {
  /// The mark or the part of an axis that this view stands for.
  package func carried<Part>(_ type: Part.Type) -> Part? { traits.values[Self.chartTrait] as? Part }

  package func carrying(_ part: Any) -> View { layoutValue(part, for: Self.chartTrait) }

  private static let chartTrait = "chartPart"
}
