import Containers
import SwiftExpressions
import SwiftProgram

// These guess the generic arguments of a call that a first reading got wrong. A guess counts only if all then fits.
extension CallReader {
  /// A call seldom needs more, and a call that fits in no way must not cost much.
  private static let mostGuesses = 24

  /// - Parameter first: The first reading, if it fitted at a high cost.
  func otherStarts(after first: Reading?) -> [Inference] {
    // A firm argument that is unknown makes every reading costly.
    let isHopeless = slots.allSatisfy { $0.value.firmness == .firm || $0.value.firmness == .closure }
    if let first, first.typed.cost >= .unknownCode, isHopeless { return [] }
    var guesses: [(formal: SwiftType, type: SwiftType)] = []
    if !site.hint.isHole { guesses.append((result, site.hint)) }
    // Where `flatMap` is expected to give an array, its closure may give one of the same type.
    if result.nominal?.builtin == .array, site.hint.nominal?.builtin == .array,
      case .member(let segment, "Element") = result.arguments.first
    {
      guesses.append((segment, site.hint))
    }
    for slot in slots where start.resolve(slot.formal).hasHoles && slot.value.firmness != .closure {
      let formal = slot.parameter.isAutoclosure ? slot.formal.parts.last ?? slot.formal : slot.formal
      guesses += types(for: slot, formal: formal).map { (formal, $0) }
    }
    return guesses.prefix(Self.mostGuesses).map { guess in
      var inference = start
      inference.learn(guess.formal, from: guess.type)
      return inference
    }
  }

  private func types(for slot: Slot, formal: SwiftType) -> [SwiftType] {
    let natural = try? expressions.infer(slot.value, in: site.scope)
    var types: [SwiftType] = []
    if let natural {
      // `max(1, optional)`, `same(child, parent)` and a variable that was declared with `!` need these.
      if slots.count > 1 { types += context.lineage(of: natural.type) }
      if natural.isImplicitlyUnwrapped { types.append(natural.type.unwrapped) }
      if slots.contains(where: \.value.isNil) { types.append(program.optional(natural.type)) }
    }
    // `append(contentsOf: [1, 2])` learns the literal's elements from `S.Element == Element`.
    // For `Set([.a, .b])` only the type that is expected says what `Element` is.
    var expecting = start
    if !site.hint.isHole { expecting.learn(result, from: site.hint) }
    let elements = start.requirements.compactMap { requirement -> SwiftType? in
      if case .same(.member(formal, "Element"), let element) = requirement { return expecting.resolve(element) }
      if case .same(let element, .member(formal, "Element")) = requirement { return expecting.resolve(element) }
      return nil
    }
    types += elements.filter { !$0.isHole }.map(program.array)
    if let range = natural?.type.nominal, range.parameters.count == 1 {
      types += rangeBounds(of: formal).map { .nominal(range, [$0]) }
    }
    // An empty literal that nothing gives a type is an array of `Any`.
    if case .array(let elements) = slot.value.form, elements.isEmpty, slots.count == 1 {
      types.append(program.array(.any))
    }
    guard slot.value.firmness != .firm, start.isUnbound(formal) else { return types }
    return types + seeds(like: slot.value.withoutParentheses)
  }

  private func rangeBounds(of formal: SwiftType) -> [SwiftType] {
    start.requirements.compactMap {
      if case .same(.member(formal, "Bound"), let bound) = $0 { start.resolve(bound) } else { nil }
    }
  }

  /// In `reduce(0) { $0 + $1.price }` and `reduce(into: [:]) { … }` only the closure shows the type of the first value.
  private func seeds(like value: Expression) -> [SwiftType] {
    let element = candidate.receiver.map { context.reduce(.member($0.type, "Element")) }.flatMap {
      $0.unknown == nil ? $0 : nil
    }
    let numbers = ["Double", "CGFloat", "Float", "Decimal", "Int64", "UInt64", "UInt", "UInt32", "UInt8"].map {
      program.libraryType($0)
    }
    let hasClosure = slots.contains { $0.value.firmness >= .dependent && $0.value !== value }
    let parts =
      (element.map { [$0] + ($0.nominal == nil ? $0.parts : []) } ?? [])
      + ["Int", "String"].map { program.libraryType($0) }
    switch value.form {
    case .array(let elements) where elements.isEmpty && hasClosure:
      return (parts + (element.map { [program.array($0)] } ?? []) + numbers.prefix(1)).map(program.array)
    case .dictionary(let pairs) where pairs.isEmpty && hasClosure:
      let values = parts + (element.map { [program.array($0)] } ?? []) + numbers.prefix(1)
      return parts.distinct(by: \.self).flatMap { key in
        values.distinct(by: \.self).map { program.libraryType("Dictionary", key, $0) }
      }
    case .string: return [program.libraryType("Character")]
    case .implicitMember, .nil:
      let own = element.map { [$0, program.optional($0)] } ?? []
      return hasClosure ? own + [program.libraryType("Int")] + numbers : []
    case .array, .dictionary, .tuple: return []
    default: return hasClosure ? (element.map { [$0] } ?? []) + numbers : Array(numbers.prefix(1))
    }
  }
}
