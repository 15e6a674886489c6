import Catalog
import Interpreter

/// The colours and fonts of SwiftUI, UIKit and AppKit, for the interpreter, as they are on an iPhone at the default text
/// size and normal contrast.
///
/// A colour of any type holds a `Colour`, and a font or a font descriptor a `DesignToken.Font`. Neither ever changes, so
/// those that are classes on iOS are declared as structs.
package enum StyleLibrary {
  package static let tables =
    ColourTypes.tables + ColourSets.tables + Traits.tables + SwiftUIFonts.tables + PlatformFonts.tables
}

/// What an interpreter's host must be for colour sets to be found.
package protocol ColourSetSource {
  /// Finds the nearest colour set of this name, or with this generated symbol. Its value is nil if it cannot be read.
  func colourSet(_ name: String, isSymbol: Bool, for asker: ResourceAsker) -> (name: String, value: AdaptiveColour?)?
}

extension Value {
  /// The number, unless it is infinite or not a number, which no colour or font can hold.
  var asFinite: Double {
    get throws {
      let number = try asDouble
      guard number.isFinite else { throw Abandon("a colour or a font is made from a number that is not finite") }
      return number
    }
  }
}

extension NativeCall {
  /// The name of an argument's case, or nil if the argument is an optional that is nil.
  func caseName(_ position: Int) throws -> String? {
    let type = type(of: position)
    guard let value = type.wrapped == nil ? self[position] : try self[position].asOptional else { return nil }
    let cases = (type.wrapped ?? type).cases
    guard case .enumCase(let index, _) = value, index < cases.count else { throw value.unexpected }
    return cases[index].name
  }
}
