import Interpreter
import SwiftProgram

/// A bundle can be named and passed on, and knows whose it is. What it holds is not known, since a run reads no files.
enum Bundles {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Bundle", module: "Foundation",
      [
        .source(
          """
          /// A source file of the bundle's module. It is "/" for the main bundle, and empty if that is not known.
          let _owner: String
          /// The language of a bundle that is one `.lproj` folder.
          var _language: String? = nil
          init(_owner: String) { self._owner = _owner }
          init(for aClass: AnyClass) { _owner = Bundle._file(declaring: aClass) }
          static var main: Bundle { Bundle(_owner: "/") }
          /// Each module has a `module` of its own, and only a subscript can take its caller's file.
          static subscript(dynamicMember name: String, _file: String = #file) -> Bundle {
            Bundle(_owner: Bundle._file(_file, naming: name))
          }
          """),
        .native("static func _file(declaring aClass: AnyClass) -> String") { call in
          guard case .type(let type) = call[0], let file = type.nominal?.file, !file.isLibrary else {
            return .string("")
          }
          return .string(file.path)
        },
        .native("static func _file(_ file: String, naming name: String) -> String") { call in
          let name = try call[1].asString
          guard name == "module" else { throw Abandon("`Bundle.\(name)` is not in the repository") }
          return call[0]
        },
      ]),
    LibraryTable(
      globalsOf: "Foundation",
      [.source("func _macro_bundle(_file: String = #file) -> Bundle { Bundle(_owner: _file) }")]),
  ]
}
