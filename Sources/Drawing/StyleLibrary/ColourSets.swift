import Catalog
import Interpreter
import Styles

/// The ways in which code names a colour set: by a string, or by the symbol that Xcode generates.
///
/// Each takes the caller's file as a last argument with a default, since the nearest set of a name is the one meant where
/// the bundle does not decide. So the bundle need not be known.
enum ColourSets {
  private static let file = "_file: String = #file"

  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension Color", module: "SwiftUI",
      symbols + [named("init(_ name: String, bundle: Bundle? = nil, \(file))", fileAt: 2), resource(label: "_")]),
    LibraryTable(
      "extension UIColor", module: "UIKit",
      symbols + [
        named("init?(named name: String, \(file))", fileAt: 1), resource(label: "resource"),
        named("init?(named name: String, in bundle: Bundle?, compatibleWith traits: Any?, \(file))", fileAt: 3),
      ]),
    LibraryTable(
      "extension NSColor", module: "AppKit",
      symbols + [
        named("init?(named name: String, bundle: Bundle? = nil, \(file))", fileAt: 2), resource(label: "resource"),
      ]),
    LibraryTable(
      "struct ColorResource: Hashable", module: "SwiftUI",
      [
        .source(
          """
          let _symbol: String
          init(_symbol: String) { self._symbol = _symbol }
          static subscript(dynamicMember name: String) -> ColorResource { ColorResource(_symbol: name) }
          subscript(dynamicMember name: String) -> ColorResource { ColorResource(_symbol: _symbol + "." + name) }
          """)
      ]),
  ]

  /// `Color.brand` means a colour set if nothing declares it. `Color.accentColor` means the one that Xcode makes for it.
  private static let symbols: [LibraryTable.Entry] = [
    .native("@_disfavoredOverload static subscript(dynamicMember name: String, \(file)) -> Self") { call in
      let name = try call[0].asString
      guard let found = try colour(symbol: name == "accentColor" ? "accent" : name, call) else {
        throw Abandon("`\(call.selfType.type).\(name)` is not in the repository")
      }
      return found
    }
  ]

  /// A name that no catalog of the repository has may be in one of a library's, so it is unknown and not nil.
  /// A bundle is the second parameter, if there is one.
  private static func named(_ declaration: String, fileAt position: Int) -> LibraryTable.Entry {
    .native(declaration, .storesArguments) { call in
      let name = try call[0].asString
      let asker = ResourceAsker(file: try call[position].asString, bundle: position > 1 ? call[1] : .null)
      guard let found = try colour(name, isSymbol: false, for: asker, call) else {
        // A sketch's notes never quote a value, since it might be a secret.
        let colour = call.interpreter.guesses == nil ? "the colour `\(name)`" : "a colour of this name"
        throw Abandon("no asset catalog has \(colour)")
      }
      return found
    }
  }

  private static func resource(label: String) -> LibraryTable.Entry {
    .native("init(\(label) colorResource: ColorResource, \(file))") { call in
      let symbol = try call[0].field(0).asString
      guard let found = try colour(symbol: symbol, call) else {
        throw Abandon("`.\(symbol)` is not in the repository")
      }
      return found
    }
  }

  /// The call's second argument is the caller's file.
  private static func colour(symbol: String, _ call: NativeCall) throws -> Value? {
    try colour(symbol, isSymbol: true, for: ResourceAsker(file: try call[1].asString, bundleOwner: nil), call)
  }

  private static func colour(_ name: String, isSymbol: Bool, for asker: ResourceAsker, _ call: NativeCall) throws
    -> Value?
  {
    try call.budget.charge(100)
    let source = call.interpreter.host as? any ColourSetSource
    guard let set = source?.colourSet(name, isSymbol: isSymbol, for: asker) else { return nil }
    guard let value = set.value else {
      throw Abandon("the colour set `\(set.name)` holds no colour that can be read for an iPhone")
    }
    return .wrapping(Colour(value).through(set.name))
  }
}
