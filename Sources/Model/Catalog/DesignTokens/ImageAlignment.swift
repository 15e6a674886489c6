/// The margins of an image that Auto Layout leaves out, such as a shadow, as its asset catalog gives them.
package struct ImageAlignment: Equatable, Sendable {
  /// The four lengths are in pixels.
  package let top: Int16
  package let left: Int16
  package let bottom: Int16
  package let right: Int16

  package init(top: Int16, left: Int16, bottom: Int16, right: Int16) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
  }
}
