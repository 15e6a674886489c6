/// What counts against one reading of an expression. Of two readings the cheaper wins, in the order that Swift has.
struct Cost: Comparable {
  private let points: Int

  static let free = Cost(points: 0)
  static let toAny = Cost(points: 1)
  static let toOptional = Cost(points: 1 << 6)
  static let collectionConversion = Cost(points: 1 << 12)
  /// An integer literal that cannot be an `Int` would rather be a `Double` than anything else.
  static let integerAsDouble = Cost(points: 3 << 17)
  static let unusualLiteral = Cost(points: 4 << 17)
  static let betweenDoubleAndCGFloat = Cost(points: 1 << 30)
  /// A `Double` would rather stay one than become a `CGFloat`.
  static let narrowing = Cost(points: 1 << 28)
  static let implicitUnwrap = Cost(points: 1 << 35)
  static let disfavoured = Cost(points: 1 << 39)
  static let otherThrowing = Cost(points: 1 << 41)
  static let otherAsyncness = Cost(points: 1 << 43)
  static let unknownCode = Cost(points: 1 << 48)

  static func + (left: Cost, right: Cost) -> Cost { Cost(points: min(left.points + right.points, Int.max / 4)) }

  static func < (left: Cost, right: Cost) -> Bool { left.points < right.points }
}

extension Sequence<TypedExpression> {
  var cost: Cost { reduce(.free) { $0 + $1.cost } }
}
