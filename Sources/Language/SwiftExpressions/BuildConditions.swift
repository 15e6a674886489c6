import SwiftOutline

extension ExpressionParser {
  /// Steps over the `#if` here, and gives the tokens of the branch that is compiled. Nil when that depends on the build.
  mutating func activeBranch() throws(ParseError) -> Range<Int>? {
    var active = position..<position
    var isSettled = false
    var isCertain = true
    while !take("#endif") {
      guard position < limit else { throw failure }
      let holds =
        tokens.holds(directiveAt: position) ?? (isForPreview ? tokens.holdsInPreview(directiveAt: position) : nil)
      position = tokens.endOfDirective(at: position)
      let start = min(position, limit)
      var nesting = 0
      while position < limit, nesting > 0 || !tokens.isDirective(at: position) || has("#if") {
        nesting += has("#if") ? 1 : has("#endif") ? -1 : 0
        skipGroup()
      }
      guard !isSettled, holds != false else { continue }
      active = start..<max(start, min(position, limit))
      isSettled = true
      isCertain = holds == true
    }
    return isCertain ? active : nil
  }

  mutating func readActiveBranch<Result>(_ read: (inout ExpressionParser) throws(ParseError) -> Result)
    throws(ParseError)
    -> Result?
  {
    guard let branch = try activeBranch() else { return nil }
    var inner = self
    inner.position = branch.lowerBound
    inner.limit = branch.upperBound
    try inner.descend()
    let result = try read(&inner)
    guard inner.position >= inner.limit else { throw inner.failure }
    return result
  }
}

extension SourceTokens {
  private static let presentModules: Set = [
    "UIKit", "SwiftUI", "SwiftUICore", "Foundation", "CoreGraphics", "Combine", "WidgetKit",
  ]
  private static let absentModules: Set = ["AppKit", "Cocoa", "WatchKit", "Glibc"]

  /// The stretches of the file that are not compiled for iOS.
  package var inactiveRanges: [Range<Int>] {
    var ranges = [Range<Int>]()
    var open = [(start: Int?, isSettled: Bool)]()
    for index in indices where isDirective(at: index) {
      let outer = has("#if", at: index) ? nil : open.popLast()
      if let start = outer?.start { ranges.append(start..<index) }
      guard !has("#endif", at: index) else { continue }
      let holds = outer?.isSettled == true ? false : holds(directiveAt: index)
      open.append((holds == false ? index : nil, outer?.isSettled == true || holds == true))
    }
    return ranges
  }

  /// On an iPhone, with the latest Swift 6. Nil when it depends on the build, as `DEBUG` does.
  fileprivate func holds(directiveAt index: Int) -> Bool? {
    has("#else", at: index)
      ? true : (try? ExpressionParser.expression(index + 1..<endOfDirective(at: index), of: self)).flatMap(holds)
  }

  fileprivate func holdsInPreview(directiveAt index: Int) -> Bool {
    (index..<endOfDirective(at: index)).contains { has("DEBUG", at: $0) } != has("!", at: index + 1)
  }

  private func holds(_ condition: Expression) -> Bool? {
    switch condition.form {
    case .bool(let value): return value
    case .tuple(let parts) where parts.count == 1: return holds(parts[0].value)
    case .prefix("!", let inner): return holds(inner).map(!)
    case .binary(let left, let sign, let right) where sign == "&&" || sign == "||":
      let sides = [holds(left), holds(right)]
      let decisive = sign == "||"
      return sides.contains(decisive) ? decisive : sides.contains(nil) ? nil : !decisive
    case .call(let test, let arguments) where arguments.count == 1:
      let subject = spelling(at: arguments[0].value.tokens.lowerBound)
      switch spelling(at: test.tokens.lowerBound) {
      case "os": return subject == "iOS"
      case "canImport":
        return Self.presentModules.contains(subject) ? true : Self.absentModules.contains(subject) ? false : nil
      case "targetEnvironment": return false
      case "compiler", "swift":
        let major = Int(spelling(at: arguments[0].value.tokens.lowerBound + 1).prefix { $0 != "." })
        return major.flatMap { $0 <= 6 ? subject == ">=" : nil }
      default: return nil
      }
    default: return nil
    }
  }
}
