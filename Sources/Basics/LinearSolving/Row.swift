/// One row of a tableau: a constant plus some symbols, each times a number that is not zero.
struct Row {
  /// Sums gather errors, so a smaller number counts as zero.
  static let tolerance = 1e-8

  var constant = 0.0
  private(set) var cells: [Int: Double] = [:]

  init(_ constant: Double = 0) { self.constant = constant }

  /// Says whether the symbol is in the row afterwards.
  @discardableResult mutating func add(_ symbol: Int, times factor: Double) -> Bool {
    let sum = (cells[symbol] ?? 0) + factor
    let isKept = abs(sum) >= Self.tolerance
    cells[symbol] = isKept ? sum : nil
    return isKept
  }

  mutating func add(_ other: Row, times factor: Double) {
    constant += other.constant * factor
    for (symbol, coefficient) in other.cells { add(symbol, times: coefficient * factor) }
  }

  @discardableResult mutating func remove(_ symbol: Int) -> Double { cells.removeValue(forKey: symbol) ?? 0 }

  mutating func scale(by factor: Double) {
    constant *= factor
    cells = cells.mapValues { $0 * factor }
  }

  /// Turns a row that equals zero into one that equals one of its symbols.
  mutating func solve(for symbol: Int) { scale(by: -1 / remove(symbol)) }

  /// The order of a dictionary varies, so every choice among symbols takes the lowest.
  func lowestSymbol(where fits: (_ symbol: Int, _ coefficient: Double) -> Bool) -> Int? {
    cells.filter { fits($0.key, $0.value) }.map(\.key).min()
  }
}
