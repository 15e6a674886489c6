import SwiftExpressions

/// How far an expression takes its type from its context. It is what makes `1 / 2` a half beside a `Double`.
enum Flexibility: Comparable {
  case `nil`
  /// An implicit member, which has no type of its own.
  case member
  case integer, real
  case fixed

  /// What Swift gives expressions that nothing else decides.
  static func defaultType(of all: [Flexibility]) -> ValueType? {
    all.contains(.real) ? .double : all.contains(.integer) ? .int : nil
  }
}

extension Expression {
  var flexibility: Flexibility {
    switch form {
    case .integer: .integer
    case .real: .real
    case .nil: .nil
    case _ where startsWithImplicitMember: .member
    case .prefix(let sign, let operand) where sign != "!" && sign != "&": operand.flexibility
    case .tuple(let items) where items.count == 1: items[0].value.flexibility
    case .binary(let left, let sign, _) where Self.shifts.contains(sign): left.flexibility
    case .binary(let left, let sign, let right) where Self.arithmetic.contains(sign):
      max(left.flexibility, right.flexibility)
    case .ternary(_, let first, let second): max(first.flexibility, second.flexibility)
    case .call(let callee, let arguments) where callee.isGenericFunction:
      arguments.map(\.value.flexibility).max() ?? .fixed
    default: .fixed
    }
  }

  /// As `.brand.opacity(0.5)` does.
  var startsWithImplicitMember: Bool {
    switch form {
    case .implicitMember: true
    case .member(let base, _), .call(let base, _), .postfix(let base, "!"), .postfix(let base, "?"),
      .optionalChain(let base):
      base.startsWithImplicitMember
    default: false
    }
  }

  static let arithmetic: Set = ["+", "-", "*", "/", "%", "&", "|", "^", "&+", "&-", "&*"]
  static let shifts: Set = ["<<", ">>"]

  private var isGenericFunction: Bool {
    if case .name(let name) = form {
      ["min", "max", "abs", "floor", "ceil", "round", "sqrt", "pow"].contains(name)
    } else {
      false
    }
  }
}
