import Interpreter

/// A bundle can be named and passed on. What it holds is not known, since a run reads no files.
enum Bundles {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Bundle", module: "Foundation",
      [
        .source(
          """
          /// The language of a bundle that is one `.lproj` folder.
          var _language: String? = nil
          init(for aClass: AnyClass) {}
          init(_unnamed: Void) {}
          static var main: Bundle { Bundle(_unnamed: ()) }
          static var module: Bundle { Bundle(_unnamed: ()) }
          """)
      ]),
    LibraryTable(globalsOf: "Foundation", [.source("func _macro_bundle() -> Bundle { .module }")]),
  ]
}
