import DisplayList

/// What all views share while one picture is laid out. A view remembers its answers, so it serves one context only.
package final class LayoutContext {
  /// Views are nested more deeply than the call stack can be trusted to hold.
  package struct TooDeep: Error, CustomStringConvertible {
    package var description: String { "views are nested more than \(LayoutContext.deepest) deep" }
  }

  /// Real screens nest a few hundred views and modifiers at most. This many need a call stack of up to 16 MB.
  static let deepest = 1000

  /// The number of pixels to a point.
  package let scale: Double
  /// Whether lists and lazy containers also place what is out of sight.
  package var placesEverything = false
  private let charge: () throws -> Void
  private var depth = 0
  /// The size of the nearest scroll view or screen, to which `containerRelativeFrame` refers.
  var containerSize = Size.zero
  /// Counts the answers that rested on the container's size, so that views can tell whether theirs did.
  private(set) var containerReads = 0

  /// Every measurement and placement calls `charge`, which may throw to stop the work.
  package init(scale: Double = 3, charge: @escaping () throws -> Void = {}) {
    self.scale = scale.isFinite && scale > 0.01 ? min(scale, 100) : 1
    self.charge = charge
  }

  /// The length of a pixel in points.
  package var pixel: Double { 1 / scale }

  package func roundedUp(_ length: Double) -> Double { (length * scale - .tolerance).rounded(.up) / scale }

  /// Rounds to the nearest pixel. Halves go up, whatever error the sums that led to them have gathered.
  package func rounded(_ length: Double) -> Double { (length * scale + 0.5 + .tolerance).rounded(.down) / scale }

  /// Moves each edge to the nearest pixel.
  package func rounded(_ rect: Rect) -> Rect {
    let left = rounded(rect.minX)
    let top = rounded(rect.minY)
    return Rect(x: left, y: top, width: rounded(rect.maxX) - left, height: rounded(rect.maxY) - top)
  }

  /// Measures or places the content of a container of this size.
  package func inContainer<Result>(of size: Size, _ work: () throws -> Result) rethrows -> Result {
    let outer = containerSize
    containerSize = size
    defer { containerSize = outer }
    return try work()
  }

  /// The container's size, for a view whose own size depends on it.
  func readContainerSize() -> Size {
    containerReads += 1
    return containerSize
  }

  /// Does one paid piece of work, one level further down.
  func step<Result>(_ work: () throws -> Result) throws -> Result {
    try charge()
    guard depth < Self.deepest else { throw TooDeep() }
    depth += 1
    defer { depth -= 1 }
    return try work()
  }
}
