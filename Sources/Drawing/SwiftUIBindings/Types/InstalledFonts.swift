import Interpreter

/// How an app asks for its fonts and registers them. Every font of the repository is there from the start.
enum InstalledFonts {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension UIFont", module: "UIKit",
      [
        .native("static var familyNames: _FontFamilies<String>") { call in
          .fields(.array(call.fontFamilies.keys.sorted().map(Value.string)))
        },
        .native("static func fontNames(forFamilyName family: String) -> [String]") { call in
          guard let names = call.fontFamilies[try call[0].asString] else {
            throw Abandon("the fonts of a family that is not in the repository are not known")
          }
          return .array(names.map(Value.string))
        },
      ]),
    // The system's families are not known, so all that can be done with the list is to find one of the repository's.
    LibraryTable(
      "struct _FontFamilies<Element>", of: "CoreText",
      """
      let _known: [Element]
      func map<Other>(_ transform: (Element) -> Other) -> _FontFamilies<Other> {
        _FontFamilies<Other>(_known: _known.map(transform))
      }
      func contains(where isWanted: (Element) -> Bool) -> Bool {
        _known.contains(where: isWanted) ? true : _unknown("the system's font families are not known")
      }
      """),
    LibraryTable(
      "extension _FontFamilies where Element: Equatable", of: "CoreText",
      "func contains(_ wanted: Element) -> Bool { contains { $0 == wanted } }"),
    LibraryTable(
      "extension _FontFamilies where Element == String", module: "CoreText",
      [
        .native("static func _isDrawn(_ family: String) -> Bool") {
          .bool(try $0.builder.typesetter.hasFont(named: $0[0].asString))
        },
        .source(
          """
          func contains(_ family: String) -> Bool {
            if _known.contains(family) || Self._isDrawn(family) { return true }
            _passOver("a font family that is not in the repository is taken to be missing")
            return false
          }
          """),
      ]),
    LibraryTable("enum CTFontManagerScope", of: "CoreText", "case none, process, persistent, session, user"),
    LibraryTable("final class CFError: Error", of: "CoreText", ""),
    LibraryTable(
      "struct Unmanaged<Instance>", of: "CoreText",
      """
      let _instance: Instance
      func takeRetainedValue() -> Instance { _instance }
      func takeUnretainedValue() -> Instance { _instance }
      """),
    LibraryTable("final class CGDataProvider", of: "CoreText", "init?(url: URL) {}\ninit?(data: Data) {}"),
    LibraryTable("final class CGFont", of: "CoreText", "init?(_ provider: CGDataProvider) {}"),
    LibraryTable(globalsOf: "CoreText", [.source(registering)]),
  ]

  private static let registering = """
    typealias CFURL = URL
    typealias CFData = Data
    @discardableResult func CTFontManagerRegisterFontsForURL(
      _ url: URL, _ scope: CTFontManagerScope, _ error: inout Unmanaged<CFError>?
    ) -> Bool { true }
    @discardableResult func CTFontManagerRegisterFontsForURL(
      _ url: URL, _ scope: CTFontManagerScope, _ error: Never?
    ) -> Bool { true }
    @discardableResult func CTFontManagerRegisterGraphicsFont(_ font: CGFont, _ error: inout Unmanaged<CFError>?) -> Bool { true }
    @discardableResult func CTFontManagerRegisterGraphicsFont(_ font: CGFont, _ error: Never?) -> Bool { true }
    """
}

extension NativeCall {
  fileprivate var fontFamilies: [String: [String]] { (interpreter.host as? any ResourceSource)?.fontFamilies ?? [:] }
}
