/// A sum of variables, each times a number, plus a constant.
package struct LinearExpression: Sendable {
  package private(set) var terms: [(variable: Int, coefficient: Double)] = []
  package var constant: Double

  package init(_ constant: Double) { self.constant = constant }

  fileprivate init(variable: Int) {
    terms = [(variable, 1)]
    constant = 0
  }

  package static func + (first: Self, second: Self) -> Self {
    var sum = first
    sum.terms += second.terms
    sum.constant += second.constant
    return sum
  }

  package static func * (expression: Self, factor: Double) -> Self {
    var product = Self(expression.constant * factor)
    product.terms = expression.terms.map { ($0.variable, $0.coefficient * factor) }
    return product
  }

  package static func - (first: Self, second: Self) -> Self { first + second * -1 }

  package static func + (expression: Self, number: Double) -> Self { expression + Self(number) }
}

/// Linear equations and inequalities, some required and some only preferred, as the Cassowary algorithm solves them.
///
/// No amount of error in the constraints of one priority outweighs any error in those of a higher one.
package struct LinearSystem {
  package enum Relation: Sendable {
    case atMost, equal, atLeast
  }

  /// It says that an expression is at most, exactly or at least zero.
  package struct Constraint {
    let expression: LinearExpression
    let relation: Relation
    /// It is nil for one that is required.
    let priority: Double?
    /// What its error counts for among those of its priority.
    let weight: Double
    /// Of required constraints that cannot all hold, the one with the highest number is left out.
    package var readinessToBreak = -Double.infinity

    package init(_ expression: LinearExpression, _ relation: Relation, priority: Double? = nil, weight: Double = 1) {
      self.expression = expression
      self.relation = relation
      self.priority = priority
      self.weight = weight
    }
  }

  /// Required constraints that cannot all hold, by their positions.
  package struct Conflict: Equatable, Sendable {
    /// The one that is left out of the solution. Of equally ready ones it is the last.
    package let broken: Int
    package let others: [Int]
  }

  package struct Solution {
    let values: [Double]
    package let conflicts: [Conflict]

    package subscript(expression: LinearExpression) -> Double {
      expression.terms.reduce(expression.constant) { $0 + $1.coefficient * values[$1.variable] }
    }
  }

  package private(set) var constraints: [Constraint] = []
  private var kinds: [Tableau.Kind] = []

  package init() {}

  /// A variable that no constraint settles is zero.
  package mutating func addVariable(mayBeNegative: Bool) -> LinearExpression {
    kinds.append(mayBeNegative ? .free : .restricted)
    return LinearExpression(variable: kinds.count - 1)
  }

  package mutating func add(_ constraint: Constraint) { constraints.append(constraint) }

  /// - Parameter charge: It is told how many cells each piece of work changes, and may throw to stop the work.
  package func solve(charge: @escaping (Int) throws -> Void = { _ in }) throws -> Solution {
    var required = constraints.indices.filter { constraints[$0].priority == nil }
    let (first, isConsistent) = try tableau(requiring: required, charge)
    var tableau = first
    if !isConsistent {
      required.sort { (constraints[$0].readinessToBreak, $0) < (constraints[$1].readinessToBreak, $1) }
      tableau = try self.tableau(requiring: required, charge).tableau
    }
    let levels = Dictionary(grouping: constraints.filter { $0.priority != nil }) { $0.priority ?? 0 }
    for level in levels.keys.sorted(by: >) { try tableau.prefer(levels[level] ?? []) }
    let conflicts = isConsistent ? [] : try conflicts(among: required, charge)
    return Solution(values: kinds.indices.map(tableau.value), conflicts: conflicts)
  }

  private func tableau(requiring positions: [Int], _ charge: @escaping (Int) throws -> Void) throws
    -> (tableau: Tableau, isConsistent: Bool)
  {
    var tableau = Tableau(kinds, charge: charge)
    var isConsistent = true
    for position in positions where try tableau.require(constraints[position]) != nil { isConsistent = false }
    return (tableau, isConsistent)
  }

  /// Marking every constraint fills the rows, so this is done apart, and only for a system that has conflicts.
  private func conflicts(among required: [Int], _ charge: @escaping (Int) throws -> Void) throws -> [Conflict] {
    var tableau = Tableau(kinds, charge: charge)
    return try required.compactMap { position in
      guard let causes = try tableau.require(constraints[position], markedAs: position) else { return nil }
      return Conflict(broken: position, others: causes.filter { $0 != position })
    }
  }
}
