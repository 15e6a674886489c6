import Catalog
import DisplayList
import Typesetting

/// An image of the repository, as an iPhone would pick it.
package struct ImageAsset: Sendable {
  package let picture: Picture
  /// Whether its catalog asks for it to be drawn in the foreground style.
  package let isTemplate: Bool

  package init(_ picture: Picture, isTemplate: Bool) {
    self.picture = picture
    self.isTemplate = isTemplate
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
