import Catalog
import InterfaceBuilder
import PlainText
import XML

extension Scene {
  /// Whether this is a view or a controller of UIKit. One that is empty in the file counts, since code may fill it.
  package var canBeSketched: Bool {
    guard object.platform == .iOS, !object.isStoryboardReference else { return false }
    return object.frame != nil || object.name.ends(with: "Controller")
  }
}
