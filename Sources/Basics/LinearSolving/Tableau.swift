/// A simplex tableau, in which each basic symbol equals a row of the others. Those others are zero.
///
/// It is always feasible: the row of a restricted symbol has a constant that is not negative, and no free symbol.
struct Tableau {
  enum Kind {
    case free
    /// It is never negative.
    case restricted
    /// It is zero for good, since anything else would add to the error of a higher priority.
    case settled
    /// It is always zero, and only shows which equations a row has come from.
    case marker
  }

  private var kinds: [Kind]
  private var rows: [Row?]
  /// For each symbol, the basic symbols in whose rows it stands.
  private var columns: [Set<Int>]
  /// The position of the constraint that a slack or a marker belongs to.
  private var owners: [Int: Int] = [:]
  private let charge: (Int) throws -> Void

  init(_ kinds: [Kind], charge: @escaping (Int) throws -> Void) {
    self.kinds = kinds
    self.charge = charge
    rows = kinds.map { _ in nil }
    columns = kinds.map { _ in [] }
  }

  func value(of symbol: Int) -> Double { rows[symbol]?.constant ?? 0 }

  /// Adds a constraint, unless it cannot hold. Then this gives the positions of the marked constraints that forbid it.
  mutating func require(_ constraint: LinearSystem.Constraint, markedAs position: Int? = nil) throws -> [Int]? {
    var row = try row(for: constraint.expression)
    if constraint.relation != .equal || position != nil {
      let extra = addSymbol(constraint.relation == .equal ? .marker : .restricted)
      owners[extra] = position
      row.add(extra, times: constraint.relation == .atLeast ? -1 : 1)
    }
    if row.constant < 0 { row.scale(by: -1) }
    guard let subject = subject(of: row) else { return try requireThroughArtificialSymbol(row) }
    try makeBasic(subject, in: row)
    return nil
  }

  /// Adds the constraints of one priority, makes their error as small as it can be, and keeps it so from then on.
  mutating func prefer(_ constraints: [LinearSystem.Constraint]) throws {
    var errors: [(symbol: Int, weight: Double)] = []
    for constraint in constraints {
      var row = try row(for: constraint.expression)
      let excess = addSymbol(.restricted)
      let shortfall = addSymbol(.restricted)
      row.add(excess, times: -1)
      row.add(shortfall, times: 1)
      if constraint.relation != .atLeast { errors.append((excess, constraint.weight)) }
      if constraint.relation != .atMost { errors.append((shortfall, constraint.weight)) }
      let free = row.lowestSymbol { symbol, _ in kinds[symbol] == .free }
      try makeBasic(free ?? (row.constant < 0 ? shortfall : excess), in: row)
    }
    var total = Row()
    for (symbol, weight) in errors { try add(symbol, times: weight, to: &total) }
    let objective = addSymbol(.free)
    install(total, as: objective)
    try minimise(objective)
    for symbol in take(objective).cells.keys { settle(symbol) }
  }

  private mutating func addSymbol(_ kind: Kind) -> Int {
    kinds.append(kind)
    rows.append(nil)
    columns.append([])
    return kinds.count - 1
  }

  private func row(for expression: LinearExpression) throws -> Row {
    var row = Row(expression.constant)
    for (variable, coefficient) in expression.terms { try add(variable, times: coefficient, to: &row) }
    return row
  }

  /// Adds a symbol, or the row that it equals.
  private func add(_ symbol: Int, times factor: Double, to row: inout Row) throws {
    try charge(1 + (rows[symbol]?.cells.count ?? 0))
    if let own = rows[symbol] {
      row.add(own, times: factor)
    } else if kinds[symbol] != .settled {
      row.add(symbol, times: factor)
    }
  }

  /// A symbol that can be made basic at once, since no restricted row would change by it.
  private func subject(of row: Row) -> Int? {
    row.lowestSymbol { symbol, _ in kinds[symbol] == .free }
      ?? row.lowestSymbol { symbol, coefficient in
        coefficient < 0 && kinds[symbol] == .restricted && columns[symbol].allSatisfy { kinds[$0] == .free }
      }
  }

  /// The row can be zero only if a symbol that equals it can be brought down to zero.
  private mutating func requireThroughArtificialSymbol(_ row: Row) throws -> [Int]? {
    let artificial = addSymbol(.restricted)
    install(row, as: artificial)
    try minimise(artificial)
    guard rows[artificial] != nil else {
      settle(artificial)
      return nil
    }
    var rest = take(artificial)
    guard rest.constant < 100 * Row.tolerance else { return rest.cells.keys.compactMap { owners[$0] }.sorted() }
    rest.constant = 0
    if let subject = rest.lowestSymbol(where: { symbol, _ in kinds[symbol] == .restricted }) {
      try makeBasic(subject, in: rest)
    }
    return nil
  }

  /// Always taking the lowest symbols is Bland's rule, by which the pivots cannot go round in a circle.
  private mutating func minimise(_ objective: Int) throws {
    while let entering = rows[objective]?.lowestSymbol(where: { $1 < 0 && kinds[$0] == .restricted }),
      let leaving = leavingSymbol(for: entering, preferring: objective)
    {
      var row = take(leaving)
      row.add(leaving, times: -1)
      try makeBasic(entering, in: row)
    }
  }

  /// The restricted symbol that would be the first to fall below zero as another grows.
  private func leavingSymbol(for entering: Int, preferring objective: Int) -> Int? {
    let limits = columns[entering].compactMap { basic -> (room: Double, symbol: Int)? in
      guard kinds[basic] == .restricted, let row = rows[basic], let slope = row.cells[entering], slope < 0 else {
        return nil
      }
      return (max(0, row.constant) / -slope, basic)
    }
    guard let least = limits.map(\.room).min() else { return nil }
    let first = limits.filter { $0.room < least + Row.tolerance }.map(\.symbol)
    return first.contains(objective) ? objective : first.min()
  }

  /// Solves a row that equals zero for one of its symbols, and puts the result in that symbol's place everywhere.
  private mutating func makeBasic(_ subject: Int, in zero: Row) throws {
    var solved = zero
    solved.solve(for: subject)
    let users = columns[subject]
    columns[subject] = []
    try charge((1 + users.count) * (1 + solved.cells.count))
    for user in users {
      guard var row = rows[user].take() else { continue }
      let factor = row.remove(subject)
      row.constant += solved.constant * factor
      for (symbol, coefficient) in solved.cells {
        if row.add(symbol, times: coefficient * factor) {
          columns[symbol].insert(user)
        } else {
          columns[symbol].remove(user)
        }
      }
      rows[user] = row
    }
    install(solved, as: subject)
  }

  private mutating func install(_ row: Row, as basic: Int) {
    for symbol in row.cells.keys { columns[symbol].insert(basic) }
    rows[basic] = row
  }

  private mutating func take(_ basic: Int) -> Row {
    let row = rows[basic].take() ?? Row()
    for symbol in row.cells.keys { columns[symbol].remove(basic) }
    return row
  }

  private mutating func settle(_ symbol: Int) {
    for user in columns[symbol] { rows[user]?.remove(symbol) }
    columns[symbol] = []
    kinds[symbol] = .settled
  }
}
