import Catalog
import Paths
import PlainText

// Small numbers are equal by chance. A length that is named for one part of the app is no advice for another.
extension DesignToken {
  private static let generalWords: Set = [
    "spacing", "spacings", "space", "spaces", "padding", "paddings", "margin", "margins", "gap", "gaps", "inset",
    "insets", "corner", "corners", "radius", "radii", "border", "layout", "metrics", "dimensions", "size", "sizes",
    "grid", "constants", "tokens", "design", "system", "theme", "app", "horizontal", "vertical",
  ]
  private static let stepWords: Set = [
    "tiny", "small", "medium", "large", "huge", "extra", "default", "standard", "regular", "base", "half", "double",
    "and", "one", "two", "three", "four", "five", "six", "xxs", "xs", "s", "sm", "m", "md", "l", "lg", "xl", "xxl", "x",
  ]

  /// Whether its name says nothing of where it is to be used, as those of `Brand.small` and `CGFloat.padding2` do.
  var isStepOfScale: Bool {
    let words = Self.words(of: memberName)
    let steps = words.filter { !Self.generalWords.contains($0) }
    return steps.allSatisfy(Self.stepWords.contains)
      && (!steps.isEmpty || purposeOfOwner.isEmpty || name.last?.isNumber == true)
  }

  /// Whether a length is meant for the whole app, or for what a file is named after.
  func suits(_ file: RepoPath) -> Bool {
    let parts = name.pieces(separatedBy: ".")
    let isInGeneralType =
      parts.count > 1 && purposeOfOwner.isEmpty && !Self.numberTypes.contains(parts[parts.count - 2])
    let own = Self.words(of: memberName).filter { !Self.generalWords.contains($0) }
    let purpose = purposeOfOwner.isEmpty ? own : purposeOfOwner
    return isStepOfScale || isInGeneralType || purpose.allSatisfy(Self.words(of: file.stem).contains)
  }

  private static let numberTypes: Set = ["CGFloat", "Double"]

  private var purposeOfOwner: [String] {
    guard let owner = name.pieces(separatedBy: ".").dropLast().last, !Self.numberTypes.contains(owner) else {
      return []
    }
    return Self.words(of: owner).filter { !Self.generalWords.contains($0) }
  }

  /// The words of a name in lower case, without its digits.
  private static func words(of name: String) -> [String] {
    name.identifierWords.compactMap { $0.lowered.filter { !$0.isNumber }.nonEmpty }
  }
}
