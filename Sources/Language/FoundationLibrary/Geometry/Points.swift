import Interpreter

/// `CGPoint`, `CGSize` and `CGVector`, each of which is a pair of numbers.
enum Points {
  static let tables = [pair("CGPoint", "x", "y"), pair("CGSize", "width", "height"), pair("CGVector", "dx", "dy")]

  private static func pair(_ name: String, _ first: String, _ second: String) -> LibraryTable {
    let initializers = ["CGFloat", "Double", "Int"].map { type in
      LibraryTable.Entry.source(
        """
        init(\(first): \(type), \(second): \(type)) {
          self.\(first) = CGFloat(\(first))
          self.\(second) = CGFloat(\(second))
        }
        """)
    }
    let members = LibraryTable.Entry.source(
      """
      var \(first): CGFloat = 0
      var \(second): CGFloat = 0
      init() {}
      static var zero: \(name) { \(name)() }
      var debugDescription: String { "(\\(\(first)), \\(\(second)))" }
      func equalTo(_ other: \(name)) -> Bool { self == other }
      """)
    return LibraryTable(
      "struct \(name): Hashable, Sendable, CustomDebugStringConvertible", module: "CoreGraphics",
      [members] + initializers)
  }
}
