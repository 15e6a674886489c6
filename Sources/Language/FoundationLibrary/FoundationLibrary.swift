import Interpreter

/// Foundation and CoreGraphics, as far as apps use them, under the rules of `SwiftLibrary`.
package enum FoundationLibrary {
  package static let tables: [LibraryTable] = [
    [LibraryTable(globalsOf: "Foundation", [.source("typealias TimeInterval = Double")])]
  ].flatMap(\.self)
}
