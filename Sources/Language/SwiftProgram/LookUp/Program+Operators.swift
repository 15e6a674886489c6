import SwiftExpressions
import SwiftOutline

// These find the precedence of the operators that a program declares.
extension Program {
  package func operators(in file: SourceFile) -> OperatorTable {
    OperatorTable { [unowned self] sign in
      precedences.value(for: Question(sign, in: file.home), ifCircular: nil) {
        let declarations = topLevel(sign, from: file).map(\.site).filter { $0.file.keyword(at: $0.index) == "operator" }
        let groups = declarations.compactMap { syntax(at: $0)?.inherited.first?.names.last }
        return groups.first.flatMap { precedence(ofGroup: $0, from: file) }
      }
    }
  }

  private func precedence(ofGroup name: String, from file: SourceFile) -> Precedence? {
    if let standard = Precedence(group: name) { return standard }
    return precedences.value(for: Question(name, in: file.home), ifCircular: nil) {
      guard budget.admitsMore, let site = topLevel(name, from: file).first?.site, let body = site.declaration.body
      else {
        return nil
      }
      let tokens = site.file.tokens
      func setting(_ key: StaticString) -> String? {
        tokens.positions(of: key, in: tokens.inside(groupAt: body)).first.map { tokens.spelling(at: $0 + 2) }
      }
      let lower = setting("higherThan").flatMap { precedence(ofGroup: $0, from: file)?.level }
      let higher = setting("lowerThan").flatMap { precedence(ofGroup: $0, from: file)?.level }
      let level = lower.map { $0 + 1 } ?? higher.map { $0 - 1 } ?? Precedence.unnamed.level
      return Precedence(level: max(0, level), groupsRight: setting("associativity") == "right")
    }
  }
}
