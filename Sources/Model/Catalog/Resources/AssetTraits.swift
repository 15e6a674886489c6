/// What chooses among the variants of an asset, apart from the appearance.
///
/// The rest is fixed: the device is a current one, held upright, with a Display P3 screen at normal contrast.
package struct AssetTraits: Hashable, Sendable {
  /// A kind of device, by the name that asset catalogs use.
  package enum Idiom: String, Sendable {
    case iphone, ipad, mac, tv, watch
  }

  package var idiom: Idiom
  /// The language is nil for the one that the app is developed in.
  package var language: String?
  package var isRightToLeft: Bool

  package init(idiom: Idiom = .iphone, language: String? = nil, isRightToLeft: Bool = false) {
    self.idiom = idiom
    self.language = language
    self.isRightToLeft = isRightToLeft
  }
}
