import Interpreter
import SwiftProgram

/// How an app asks for its fonts and registers them. Every font of the repository is there from the start.
enum InstalledFonts {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension UIFont", module: "UIKit",
      [
        // The last element stands for the system's families, so a search is known only if it ends before that.
        .native("static var familyNames: [String]") { call in
          let others = Value.unknown(Unknown("the system's font families are not known"))
          return .array(call.fontFamilies.keys.sorted().map(Value.string) + [others])
        },
        .native("static func fontNames(forFamilyName family: String) -> [String]") { call in
          guard let names = call.fontFamilies[try call[0].asString] else {
            throw Abandon("the fonts of a family that is not in the repository are not known")
          }
          return .array(names.map(Value.string))
        },
      ]),
    coreText("enum CTFontManagerScope", "case none, process, persistent, session, user"),
    coreText("final class CFError: Error", ""),
    coreText(
      "struct Unmanaged<Instance>",
      """
      let _instance: Instance
      func takeRetainedValue() -> Instance { _instance }
      func takeUnretainedValue() -> Instance { _instance }
      """),
    coreText("final class CGDataProvider", "init?(url: URL) {}\ninit?(data: Data) {}"),
    coreText("final class CGFont", "init?(_ provider: CGDataProvider) {}"),
    LibraryTable(globalsOf: "CoreText", [.source(registering)]),
  ]

  private static func coreText(_ header: String, _ source: String) -> LibraryTable {
    LibraryTable(header, module: "CoreText", [.source(source)])
  }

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
