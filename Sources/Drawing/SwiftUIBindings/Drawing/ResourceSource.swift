import Catalog
import DisplayList
import Typesetting
import ViewLayout

/// An image of the repository, as an iPhone would pick it.
package struct ImageAsset: Sendable {
  package let picture: Picture
  /// Whether its catalog asks for it to be drawn in the foreground style.
  package let isTemplate: Bool
  /// How UIKit resizes it, if its catalog slices it.
  let slicing: ImageResizing?
  /// The margins that Auto Layout leaves out.
  let alignmentInsets: Insets

  /// - Parameter scale: The number of pixels to a point.
  package init(
    _ picture: Picture, isTemplate: Bool, slices: ImageSlices? = nil, alignment: ImageAlignment? = nil,
    scale: Double = 1
  ) {
    self.picture = picture
    self.isTemplate = isTemplate
    alignmentInsets =
      alignment.map { edges in
        Insets(
          top: Double(edges.top) / scale, leading: Double(edges.left) / scale, bottom: Double(edges.bottom) / scale,
          trailing: Double(edges.right) / scale)
      } ?? .zero
    slicing = slices.map { slices in
      let caps = Insets(
        top: Double(slices.top) / scale, leading: Double(slices.left) / scale, bottom: Double(slices.bottom) / scale,
        trailing: Double(slices.right) / scale)
      return slices.isTiled ? .tile(capInsets: caps) : .stretch(capInsets: caps)
    }
  }
}

/// What an interpreter's host must be for a drawing to find the repository's images and fonts.
package protocol ResourceSource {
  /// Finds the nearest image of this name, or with this generated symbol, such as `Nav.back`. Returns nil if there is
  /// none, and throws if it cannot be read. The error's description is a clause that says why.
  func image(_ name: String, isSymbol: Bool, isDark: Bool, for asker: ResourceAsker) throws -> ImageAsset?

  /// Reads the bytes of an image file, and throws like `image`.
  func picture(from bytes: [UInt8], scale: Double) throws -> Picture

  func font(named name: String) -> FontData?

  /// The PostScript names of the repository's fonts, by their family.
  var fontFamilies: [String: [String]] { get }
}
