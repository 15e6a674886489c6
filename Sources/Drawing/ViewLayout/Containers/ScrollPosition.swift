/// How far a reader has scrolled a view along one axis. It lasts from one layout to the next.
package final class ScrollPosition: Responder {
  package let axis: Axis
  /// This is nil until the reader scrolls, which leaves it to the view where it starts.
  package var wanted: Double?
  /// The offset of the latest layout, in points.
  package private(set) var offset = 0.0
  /// The largest offset that the latest layout has found room for.
  package private(set) var limit = 0.0
  private let follow: ((Double) throws -> Void)?

  /// - Parameter follow: It hears of each new offset, for a view that keeps its own.
  package init(along axis: Axis, follow: ((Double) throws -> Void)? = nil) {
    self.axis = axis
    self.follow = follow
  }

  package func scroll(to offset: Double) throws {
    wanted = offset
    try follow?(min(max(0, offset), limit))
  }

  package var fillsArea: Bool { false }

  /// Gives the offset to lay out with.
  package func settle(usual: Double, limit: Double) -> Double {
    self.limit = max(0, limit)
    offset = wanted.map { min(max(0, $0), self.limit) } ?? usual
    return offset
  }
}
