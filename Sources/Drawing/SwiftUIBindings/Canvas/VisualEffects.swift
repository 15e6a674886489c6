import DisplayList
import Foundation
import Interpreter
import ViewLayout

/// `visualEffect` and `hueRotation`. The simple effects have the names of modifiers, so an effect is a view here.
enum VisualEffects {
  static let tables: [LibraryTable] = [
    LibraryTable(globalsOf: "SwiftUI", [.source("typealias EmptyVisualEffect = _View")]),
    .modifiers([
      .modifier("func hueRotation(_ angle: Angle)") { view, use in
        view.effect(.hueRotation(try use.angle("angle") ?? 0))
      },
      .modifier("func visualEffect(_ effect: (_View, GeometryProxy) -> Any)") { view, use in
        View(LateEffect(content: view) { try applied(to: view, in: $0, by: use) })
      },
    ]),
  ]

  private static func applied(to view: View, in slot: Slot, by use: Use) throws -> View {
    let content = try Placeholder { _ in [view] }.value(in: use.builder)
    let changed = try use.read("effect") { effect in
      let result = try effect(content, .wrapping(slot))
      if let cause = result.content?.value.unknown { throw Abandon(cause) }
      return try use.builder.views(of: result, in: use.environment).stacked
    }
    return changed ?? view
  }
}

/// Lays out its content, and then places a version of it that depends on where that is.
private struct LateEffect: WrapperKind {
  let content: View
  let apply: (Slot) throws -> View

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    try apply(slot).place(in: slot, context: context)
  }
}

extension Effect {
  /// Turns each colour about the axis of greys, by an angle in radians, with the matrix that SVG defines for that.
  static func hueRotation(_ angle: Double) -> Effect {
    let luminance = [0.213, 0.715, 0.072]
    let turning: [[Double]] = [[-0.213, -0.715, 0.928], [0.143, 0.140, -0.283], [-0.787, 0.715, 0.072]]
    var matrix: [Double] = []
    for row in 0..<3 {
      for column in 0..<3 {
        let own: Double = (row == column ? 1 : 0) - luminance[column]
        matrix.append(luminance[column] + cos(angle) * own + sin(angle) * turning[row][column])
      }
      matrix += [0, 0]
    }
    return .colourMatrix(matrix + [0, 0, 0, 1, 0])
  }
}
