import DisplayList
import Foundation
import ViewLayout

/// All that a chart is told about one of its axes.
package struct ChartAxis {
  /// The ends of the scale, or its categories. Without any, they follow from the marks.
  package var domain: [ChartValue] = []
  /// Whether a domain of numbers that follows from the marks reaches to zero.
  package var includesZero = true
  package var isReversed = false
  /// The points that are kept free at the start and at the end of the plot.
  package var padding = (start: 0.0, end: 0.0)
  /// A hidden axis has none.
  package var marks: [AxisMarks] = []
  package var title: View?

  package init() {}
}

/// Some ticks of an axis, and what is drawn at each.
package struct AxisMarks {
  package enum Values {
    case automatic(count: Int?)
    case stride(Double)
    case calendarStride(Calendar.Component, count: Int)
    case listed([ChartValue])
  }

  /// Where the labels stand. The start is the top or the leading edge.
  package enum Side { case automatic, start, end }

  package var values = Values.automatic(count: nil)
  package var side = Side.automatic
  /// Whether the labels of the horizontal axis are centred on their ticks, and do not start at them.
  package var isAligned = false
  /// Gives views that each carry an `AxisPart`.
  package var content: (Tick) throws -> [View]

  package init(content: @escaping (Tick) throws -> [View]) { self.content = content }

  var isAtStart: Bool { side == .start }
}

package enum AxisPart {
  case gridLine
  /// Without a length, a tick reaches past the labels beside it, or is short where they are centred.
  case tick(length: Double?)
  /// A centred label stands between its tick and the next.
  case label(isCentred: Bool)

  /// The view of a grid line or a tick, which is a line from one corner of its frame to the opposite one.
  package func line(_ stroke: Stroke, colour: SolidColour) -> View {
    View.shape { [.stroke(Path([.move($0.origin), .line(Point(x: $0.maxX, y: $0.maxY))]), .colour(colour), stroke)] }
      .carrying(self)
  }
}

/// One value at which an axis is marked.
package struct Tick {
  package let value: ChartValue
  package let axis: Axis
  package let index: Int
  package let count: Int
  /// The unit by which the dates of the axis advance.
  let unit: Calendar.Component

  /// The text of a label that has no format of its own.
  package func label(in locale: Locale) -> String {
    switch value {
    case .category(let name): return name
    case .number(let number): return (number + 0).formatted(.number.locale(locale))
    case .date(let date, _):
      let plain = Date.FormatStyle(locale: locale, calendar: .ofCharts, timeZone: .gmt)
      return switch unit {
      case .second: date.formatted(plain.hour().minute().second())
      case .minute: date.formatted(plain.hour().minute())
      case .hour: date.formatted(plain.hour())
      case .month, .quarter: date.formatted(plain.month())
      case .year: date.formatted(plain.year())
      default: date.formatted(plain.month().day())
      }
    }
  }
}
