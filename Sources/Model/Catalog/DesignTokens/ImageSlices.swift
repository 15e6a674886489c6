/// The edges of an image that keep their size when UIKit resizes it, as its asset catalog gives them.
package struct ImageSlices: Equatable, Sendable {
  /// The four lengths are in pixels.
  package let top: UInt16
  package let left: UInt16
  package let bottom: UInt16
  package let right: UInt16
  /// Whether the middle is repeated. Otherwise it is stretched.
  package let isTiled: Bool

  package init(top: UInt16, left: UInt16, bottom: UInt16, right: UInt16, isTiled: Bool) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
    self.isTiled = isTiled
  }
}
