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

    package init(_ expression: LinearExpression, _ relation: Relation, priority: Double? = nil, weight: Double = 1) {
      self.expression = expression
      self.relation = relation
      self.priority = priority
      self.weight = weight
    }
  }

  /// Required constraints that cannot all hold, by their positions.
  package struct Conflict: Equatable, Sendable {
    /// The last of them, which is left out of the solution.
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
    var tableau = Tableau(kinds, charge: charge)
    var isConsistent = true
    for constraint in constraints where constraint.priority == nil {
      if try tableau.require(constraint) != nil { isConsistent = false }
    }
    let levels = Dictionary(grouping: constraints.filter { $0.priority != nil }) { $0.priority ?? 0 }
    for level in levels.keys.sorted(by: >) { try tableau.prefer(levels[level] ?? []) }
    return Solution(values: kinds.indices.map(tableau.value), conflicts: isConsistent ? [] : try conflicts(charge))
  }

  /// Marking every constraint fills the rows, so this is done apart, and only for a system that has conflicts.
  private func conflicts(_ charge: @escaping (Int) throws -> Void) throws -> [Conflict] {
    var tableau = Tableau(kinds, charge: charge)
    return try constraints.enumerated().compactMap { position, constraint in
      guard constraint.priority == nil, let causes = try tableau.require(constraint, markedAs: position) else {
        return nil
      }
      return Conflict(broken: position, others: causes.filter { $0 != position })
    }
  }
}
