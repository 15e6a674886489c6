/// How tightly a binary operator binds. An operator of a higher level binds more tightly.
package struct Precedence: Sendable {
  /// The standard levels lie this far apart, which leaves room for a program's own groups between them.
  package static let spacing = 64

  static let assignment = 0
  static let ternary = spacing
  /// An operator that names no group binds just more tightly than `?:`.
  package static let unnamed = Precedence(level: 2 * spacing)

  package let level: Int
  package let groupsRight: Bool

  package init(level: Int, groupsRight: Bool = false) {
    self.level = level
    self.groupsRight = groupsRight
  }

  /// The standard library's groups with their operators, loosest first.
  private static let groups: [(name: String, signs: String)] = [
    ("AssignmentPrecedence", "= += -= *= /= %= <<= >>= &= |= ^= &+= &-= &*= &<<= &>>="),
    ("TernaryPrecedence", "?"),
    ("DefaultPrecedence", ""),
    ("LogicalDisjunctionPrecedence", "||"),
    ("LogicalConjunctionPrecedence", "&&"),
    ("ComparisonPrecedence", "< <= > >= == != === !== ~="),
    ("NilCoalescingPrecedence", "??"),
    ("CastingPrecedence", "is as"),
    ("RangeFormationPrecedence", "..< ..."),
    ("AdditionPrecedence", "+ - &+ &- | ^"),
    ("MultiplicationPrecedence", "* / % &* &"),
    ("BitwiseShiftPrecedence", "<< >> &<< &>>"),
  ]

  /// Finds one of the standard library's groups.
  package init?(group name: String) {
    guard let index = Self.groups.firstIndex(where: { $0.name == name }) else { return nil }
    let groupsRight = ["AssignmentPrecedence", "TernaryPrecedence", "NilCoalescingPrecedence"].contains(name)
    self.init(level: index * Self.spacing, groupsRight: groupsRight)
  }

  static let bySign: [String: Precedence] = groups.reduce(into: [:]) { found, group in
    for sign in group.signs.split(separator: " ") { found[String(sign)] = Precedence(group: group.name) }
  }
}

/// Knows the precedence of the standard operators, and asks for that of any other.
package struct OperatorTable {
  private let declared: (String) -> Precedence?

  package init(declared: @escaping (String) -> Precedence? = { _ in nil }) { self.declared = declared }

  func precedence(of sign: String) -> Precedence { Precedence.bySign[sign] ?? declared(sign) ?? .unnamed }
}
