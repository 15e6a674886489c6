import Catalog
import Paths
import PlainText

/// The repository as the evaluator sees it. Every question goes through here, so whoever answers knows what a value
/// depends on.
package protocol Program {
  /// The files that give a member to a type that they do not declare. Globals are members of the type named "".
  func units(declaring member: String, of type: String) -> [SourceUnit]
  /// The files that declare a type of this dotted name for others to see.
  func units(declaringType name: String) -> [SourceUnit]
  /// What extensions in any file make a type conform to.
  func addedConformances(of type: String) -> [String]
  func reach(from file: RepoPath, to other: RepoPath) -> Reach
  /// The nearest colour set of this name, or with this generated symbol.
  func colourSet(_ name: String, isSymbol: Bool, near file: RepoPath) -> (
    name: String, file: RepoPath, value: AdaptiveColour?
  )?
}

/// How one file stands to another.
package enum Reach: Int, Comparable, Sendable {
  /// In another module, which it sees only if some import passes it on.
  case apart
  /// Imported, or in a module that is not known.
  case imported
  case sameModule

  package static func < (left: Reach, right: Reach) -> Bool { left.rawValue < right.rawValue }
}

extension String {
  /// `SwiftUI.Color` gives `Color`.
  package var withoutSystemModule: String {
    guard contains(text: ".") else { return self }
    let parts = pieces(separatedBy: ".")
    return parts.first?.isSystemModule == true ? parts.dropFirst().joined(separator: ".") : self
  }

  var isSystemModule: Bool {
    ["Swift", "SwiftUI", "SwiftUICore", "UIKit", "AppKit", "Foundation", "CoreGraphics"].contains(self)
  }
}
