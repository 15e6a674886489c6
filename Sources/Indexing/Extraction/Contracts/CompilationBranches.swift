import Containers
import SwiftOutline

/// Tells which branch of an `#if` a token is in. Code in two different branches may not be compiled together.
struct CompilationBranches {
  /// Each directive in source order, with the directive that opened the branch which follows it.
  private var directives: [(token: Int, branch: Int?)] = []

  init(_ tokens: SourceTokens) {
    var open: [Int] = []
    for index in tokens.indices where tokens.isDirective(at: index) {
      if !tokens.has("#if", at: index) { _ = open.popLast() }
      if !tokens.has("#endif", at: index) { open.append(index) }
      directives.append((index, open.last))
    }
  }

  /// Whether `member` is compiled whenever `owner` is.
  func isAlwaysCompiled(_ member: Declaration, with owner: Declaration) -> Bool {
    let branch = branch(at: member.keyword)
    return branch == nil || branch == self.branch(at: owner.keyword)
  }

  private func branch(at index: Int) -> Int? {
    directives[..<directives.partitionPoint { $0.token > index }].last?.branch
  }
}
