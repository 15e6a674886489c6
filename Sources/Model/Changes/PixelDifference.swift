/// How two images differ, whatever their encodings. They are laid on each other at the top left, and what only one of
/// them covers counts as changed.
package struct PixelDifference: Sendable {
  /// The size and colour profile of one of the two images.
  package struct Side: Equatable, Sendable {
    package let width: Int
    package let height: Int
    /// The name of the colour profile.
    package let profile: String

    package init(width: Int, height: Int, profile: String) {
      self.width = width
      self.height = height
      self.profile = profile
    }
  }

  package let old: Side
  package let new: Side
  package var changedPixels = 0
  /// The smallest rectangle around the changed pixels.
  package var box: (x: Range<Int>, y: Range<Int>)?
  /// A PNG of `width` by `height`, clear except at the changed pixels. It is empty when there are none.
  package var mask: [UInt8] = []

  /// Starts with no changed pixel.
  package init(old: Side, new: Side) {
    self.old = old
    self.new = new
  }

  package var width: Int { max(old.width, new.width) }
  package var height: Int { max(old.height, new.height) }
  package var isChange: Bool { changedPixels > 0 || old != new }
}
