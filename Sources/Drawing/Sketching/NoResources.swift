import Catalog
import DisplayList
import Interpreter
import Localising
import SwiftUIBindings
import Typesetting

/// The resources of code that stands in no repository.
package struct NoResources: SketchResources {
  package let fontFamilies: [String: [String]] = [:]
  package let language: String? = nil
  package let stringTables = StringTables([]) { _ in nil }

  package init() {}

  package func colourSet(_ name: String, isSymbol: Bool, for asker: ResourceAsker) -> (
    name: String, value: AdaptiveColour?
  )? {
    nil
  }

  package func image(_ name: String, isSymbol: Bool, isDark: Bool, for asker: ResourceAsker) -> ImageAsset? { nil }

  package func picture(from bytes: [UInt8], scale: Double) throws -> Picture { throw Abandon("no image can be read") }

  package func font(named name: String) -> FontData? { nil }
}
