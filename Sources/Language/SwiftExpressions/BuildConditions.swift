import SwiftOutline

// These work out the conditions of `#if` for an iPhone and the latest Swift 6. A result of nil means that the condition
// depends on the build, as `DEBUG` does.
extension SourceTokens {
  /// A branch of an `#if` whose end has not been reached.
  private struct OpenBranch {
    /// The index of its directive.
    let start: Int
    /// Whether it is compiled, or nil if that depends on the build.
    let holds: Bool?
    /// Whether this branch or an earlier one depends on the build, so that every later one does.
    let isInDoubt: Bool
    /// Whether this branch or an earlier one is known to be compiled, so that no later one is.
    let isSettled: Bool
  }

  private static let swiftMajorVersion = 6
  private static let presentModules: Set = [
    "UIKit", "SwiftUI", "SwiftUICore", "Foundation", "CoreGraphics", "Combine", "WidgetKit",
  ]
  private static let absentModules: Set = ["AppKit", "Cocoa", "WatchKit", "Glibc"]

  /// The ranges of tokens that are not compiled for iOS.
  package var inactiveRanges: [Range<Int>] { conditionalRanges.inactive }

  /// The branches that are not compiled for iOS, and those that only some builds compile.
  package var conditionalRanges: (inactive: [Range<Int>], dependingOnBuild: [Range<Int>]) {
    conditionalRanges { holds(directiveAt: $0) }
  }

  /// The ranges of tokens that a preview does not compile.
  package var inactiveRangesInPreview: [Range<Int>] {
    conditionalRanges { holds(directiveAt: $0) ?? holdsInPreview(directiveAt: $0) }.inactive
  }

  private func conditionalRanges(_ holdsAt: (Int) -> Bool?) -> (inactive: [Range<Int>], dependingOnBuild: [Range<Int>])
  {
    var inactive = [Range<Int>]()
    var dependingOnBuild = [Range<Int>]()
    var open = [OpenBranch]()
    for index in indices where isDirective(at: index) {
      let ended = has("#if", at: index) ? nil : open.popLast()
      if let ended, ended.holds == false { inactive.append(ended.start..<index) }
      if let ended, ended.holds != false, ended.isInDoubt { dependingOnBuild.append(ended.start..<index) }
      guard !has("#endif", at: index) else { continue }
      let wasSettled = ended?.isSettled == true
      let holds = wasSettled ? false : holdsAt(index)
      let isInDoubt = holds == nil || ended?.isInDoubt == true
      open.append(OpenBranch(start: index, holds: holds, isInDoubt: isInDoubt, isSettled: wasSettled || holds == true))
    }
    return (inactive, dependingOnBuild)
  }

  /// Whether some `#if` among these tokens depends on the build. What lies inside brackets there is not looked at.
  package func dependsOnBuild(in range: Range<Int>) -> Bool {
    sequence(first: range.lowerBound, next: end(ofGroupAt:)).prefix(while: range.contains).contains { index in
      isDirective(at: index) && !has("#endif", at: index) && holds(directiveAt: index) == nil
    }
  }

  /// Whether the condition of an `#if` or `#elseif` holds. That of an `#else` always does.
  func holds(directiveAt index: Int) -> Bool? {
    if has("#else", at: index) { return true }
    let condition = try? ExpressionParser.expression(index + 1..<endOfDirective(at: index), of: self)
    return condition.flatMap(holds)
  }

  /// Guesses a condition that depends on the build as a preview would have it: `DEBUG` and `SWIFT_PACKAGE` are set,
  /// and no other flag is.
  func holdsInPreview(directiveAt index: Int) -> Bool {
    let namesSetFlag = (index..<endOfDirective(at: index)).contains {
      has("DEBUG", at: $0) || has("SWIFT_PACKAGE", at: $0)
    }
    let isNegated = has("!", at: index + 1)
    return namesSetFlag != isNegated
  }

  private func holds(_ condition: Expression) -> Bool? {
    switch condition.form {
    case .bool(let value): return value
    case .tuple(let parts) where parts.count == 1: return holds(parts[0].value)
    case .prefix("!", let inner): return holds(inner).map(!)
    case .binary(let left, let sign, let right) where sign == "&&" || sign == "||":
      let sides = [holds(left), holds(right)]
      // One true side decides an `||`, and one false side an `&&`, even if the other is not known.
      let decisive = sign == "||"
      if sides.contains(decisive) { return decisive }
      return sides.contains(nil) ? nil : !decisive
    case .call(let test, let arguments) where arguments.count == 1:
      return holds(test: spelling(at: test.tokens.lowerBound), argumentAt: arguments[0].value.tokens.lowerBound)
    default: return nil
    }
  }

  /// Works out a test such as `os(iOS)`, `canImport(UIKit)` or `swift(>=5.9)`.
  private func holds(test: String, argumentAt index: Int) -> Bool? {
    let subject = spelling(at: index)
    switch test {
    case "os": return subject == "iOS"
    case "canImport":
      if Self.presentModules.contains(subject) { return true }
      return Self.absentModules.contains(subject) ? false : nil
    case "targetEnvironment": return false
    case "compiler", "swift":
      let version = spelling(at: index + 1)
      guard let major = Int(version.prefix { $0 != "." }), major <= Self.swiftMajorVersion else { return nil }
      return subject == ">="
    default: return nil
    }
  }
}
