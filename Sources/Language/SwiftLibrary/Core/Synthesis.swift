import Interpreter
import SwiftProgram

/// What the compiler synthesises, apart from `Codable`. Each is the least specific witness, so a type's own wins.
enum Synthesis {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension Equatable",
      [
        .native("static func == (lhs: Self, rhs: Self) -> Bool") { call in
          let type = call.selfType
          guard type.isPlainStruct, type.outsideSupertype == nil, case .record = call[0] else {
            return .bool(try firstDifference(call) == nil)
          }
          let types = type.fieldTypes
          try call.budget.charge(types.count)
          return .bool(try types.indices.allSatisfy { try types[$0].areEqual(call[0].field($0), call[1].field($0)) })
        }
      ]),
    LibraryTable("extension Comparable", [.native("static func < (lhs: Self, rhs: Self) -> Bool", [], isEarlierCase)]),
    LibraryTable(
      "extension Hashable",
      [
        .native("func hash(into hasher: inout Hasher)") { call in
          var state = try call[0].field(0).asInt
          if case .enumCase(let index, _) = call.receiver { state = RuntimeType.mix(state, index) }
          for child in try children(of: call.receiver, call.selfType) {
            state = RuntimeType.mix(state, try child.type.hash(child.value))
          }
          call[0] = .fields(.int(state))
          return .void
        }
      ]),

    LibraryTable(
      "protocol CaseIterable",
      [
        .source(
          "associatedtype AllCases: Collection = [Self] where AllCases.Element == Self\nstatic var allCases: AllCases { get }"
        )
      ]),
    LibraryTable(
      "extension CaseIterable",
      [
        .native("static var allCases: [Self]") { call in
          guard call.selfType.nominal?.kind == .enum else { throw notSynthesised(call.selfType) }
          try call.selfType.requireFixedCases()
          return .array(call.selfType.cases.indices.map { .enumCase($0, payload: nil) })
        }
      ]),

    LibraryTable(
      "protocol RawRepresentable<RawValue>",
      [.source("associatedtype RawValue\ninit?(rawValue: RawValue)\nvar rawValue: RawValue { get }")]),
    LibraryTable(
      "extension RawRepresentable where RawValue: Equatable, Self: Equatable",
      [.source("static func == (lhs: Self, rhs: Self) -> Bool { lhs.rawValue == rhs.rawValue }")]),
    LibraryTable(
      "extension RawRepresentable where RawValue: Hashable, Self: Hashable",
      [.source("func hash(into hasher: inout Hasher) { hasher.combine(rawValue) }")]),
    LibraryTable("protocol _EnumWithRawValues: RawRepresentable"),
    LibraryTable(
      "extension _EnumWithRawValues",
      [
        .native("var rawValue: RawValue") { call in
          let values = try call.selfType.rawValues
          guard case .enumCase(let index, _) = call.receiver, index < values.count else {
            throw call.receiver.unexpected
          }
          return values[index]
        },
        .native("init?(rawValue: RawValue)") { call in
          let values = try call.selfType.rawValues
          try call.budget.charge(values.count / 4)
          let index = try values.firstIndex { try call.type(of: 0).areEqual($0, call[0]) }
          return .optional(index.map { .enumCase($0, payload: nil) })
        },
      ]),
  ]

  private enum Difference {
    case cases(Int, Int)
    case children(RuntimeType.Child, RuntimeType.Child)
  }

  private static func firstDifference(_ call: NativeCall) throws -> Difference? {
    if case .enumCase(let left, let payload) = call[0], case .enumCase(let right, _) = call[1] {
      guard left == right else { return .cases(left, right) }
      guard payload != nil else { return nil }
    }
    let pairs = zip(try children(of: call[0], call.selfType), try children(of: call[1], call.selfType))
    return try pairs.first { try !$0.type.areEqual($0.value, $1.value) }.map(Difference.children)
  }

  @Sendable private static func isEarlierCase(_ call: NativeCall) throws -> Value {
    guard call.selfType.nominal?.kind == .enum else { throw notSynthesised(call.selfType) }
    switch try firstDifference(call) {
    case .cases(let left, let right): return .bool(left < right)
    case .children(let left, let right): return .bool(try left.type.isLess(left.value, right.value))
    case nil: return .bool(false)
    }
  }

  /// The compiler synthesises nothing for a class, and a supertype that is not known may bring its own witness.
  private static func children(of value: Value, _ type: RuntimeType) throws -> [RuntimeType.Child] {
    guard type.nominal?.kind != .class else { throw notSynthesised(type) }
    if let cause = type.outsideSupertype { throw Abandon(cause) }
    return try type.children(of: value)
  }

  private static func notSynthesised(_ type: RuntimeType) -> Abandon {
    Abandon("how `\(type.type)` meets a protocol is not known")
  }
}
