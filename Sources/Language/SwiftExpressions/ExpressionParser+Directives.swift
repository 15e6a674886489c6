import SwiftOutline

// These read `#if`, and keep only the branch that is compiled for iOS.
extension ExpressionParser {
  /// Steps over the `#if` here, and returns the tokens of the branch that is compiled, which are none if no branch is.
  /// Returns nil when the choice depends on the build.
  mutating func activeBranch() throws(ParseError) -> Range<Int>? {
    let noTokens = position..<position
    // This is the first branch whose condition is not known to be false.
    var candidate: (tokens: Range<Int>, isCertain: Bool)?
    while !take("#endif") {
      guard position < limit else { throw failure }
      var holds = tokens.holds(directiveAt: position)
      if holds == nil, isForPreview { holds = tokens.holdsInPreview(directiveAt: position) }
      let branch = skipBranch()
      if candidate == nil, holds != false { candidate = (branch, isCertain: holds == true) }
    }
    guard let candidate else { return noTokens }
    return candidate.isCertain ? candidate.tokens : nil
  }

  /// Steps over the `#if` here, and reads its compiled branch with `read`. Returns nil when that depends on the build.
  mutating func readActiveBranch<Result>(_ read: (inout ExpressionParser) throws(ParseError) -> Result)
    throws(ParseError) -> Result?
  {
    guard let branch = try activeBranch() else { return nil }
    var inner = try parser(forBranch: branch)
    return try inner.whole(read)
  }

  /// Returns a copy of this parser that reads only one branch, one level deeper.
  func parser(forBranch branch: Range<Int>) throws(ParseError) -> ExpressionParser {
    var inner = self
    inner.position = branch.lowerBound
    inner.limit = branch.upperBound
    try inner.descend()
    return inner
  }

  /// Steps over a directive and the branch that it starts, and returns the branch's tokens.
  private mutating func skipBranch() -> Range<Int> {
    position = tokens.endOfDirective(at: position)
    let start = min(position, limit)
    var nesting = 0
    while position < limit {
      if has("#if") {
        nesting += 1
      } else if nesting == 0, tokens.isDirective(at: position) {
        break
      } else if has("#endif") {
        nesting -= 1
      }
      skipGroup()
    }
    return start..<max(start, min(position, limit))
  }
}
