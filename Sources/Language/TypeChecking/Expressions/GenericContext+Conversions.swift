import SwiftProgram

// These are Swift's implicit conversions.
extension GenericContext {
  /// Returns nil if there is no conversion. Holes in the type are filled from the expression.
  func convert(_ typed: TypedExpression, to wanted: SwiftType) -> TypedExpression? {
    guard !wanted.isHole, typed.type != wanted else { return typed }
    let target = fill(wanted, from: typed.type)
    guard let cost = cost(ofConverting: typed.type, to: target) else {
      guard typed.isImplicitlyUnwrapped, let wrapped = typed.type.wrapped else { return nil }
      return convert(typed.giving(.forceUnwrap(typed), wrapped, adding: .implicitUnwrap), to: wanted)
    }
    if typed.type == target { return typed }
    // Wrapping is told apart here, since `T` to `T?` must wrap even when `T` turns out to be optional itself.
    if let wrapped = target.wrapped, typed.type.unknown == nil, typed.type.optionalDepth < target.optionalDepth {
      return convert(typed, to: wrapped).map { $0.giving(.wrap($0), target, adding: .toOptional) }
    }
    return typed.giving(.conversion(typed), target, adding: cost)
  }

  /// Replaces the holes of a type by the corresponding parts of another.
  func fill(_ open: SwiftType, from actual: SwiftType) -> SwiftType {
    guard open.hasHoles else { return open }
    let whole = GenericParameter("whole")
    var inference = Inference([], known: Substitution([whole], [open]), requirements: [], in: self)
    let opened = inference.open(.parameter(whole))
    inference.learn(opened, from: actual)
    return inference.resolve(opened)
  }

  /// Returns nil if there is no conversion.
  func cost(ofConverting source: SwiftType, to target: SwiftType) -> Cost? {
    if source.matches(target) { return .free }
    if source.builtin == .never { return .toAny }
    if let wrapped = target.wrapped {
      if let inner = source.wrapped, source.optionalDepth >= target.optionalDepth {
        return cost(ofConverting: inner, to: wrapped)
      }
      return cost(ofConverting: source, to: wrapped).map { $0 + .toOptional }
    }
    switch (source, target) {
    case (_, .existential(let bounds)):
      guard bounds.allSatisfy({ holds(.bound(source, by: $0)) }) else { return nil }
      return bounds.isEmpty ? .toAny : .free
    case (.tuple(let elements, let labels), .tuple(let others, let otherLabels)):
      let labelsFit = zip(labels, otherLabels).allSatisfy { $0 == nil || $1 == nil || $0 == $1 }
      return labelsFit ? cost(ofConverting: elements, to: others) : nil
    case (.function(let parameters, let result), .function(let others, let otherResult)):
      var given = others
      if parameters.count > 1, others.count == 1, case .tuple(let elements, _) = others[0] { given = elements }
      return cost(ofConverting: given + [result], to: parameters + [otherResult])
    case (.metatype(let instance), .metatype(let other)):
      let isRelated = other.isExistential || other.nominal?.kind == .class
      return isRelated ? cost(ofConverting: instance, to: other) : nil
    case (_, .nominal(let nominal, let arguments)): return cost(ofConverting: source, to: nominal, arguments)
    default: return nil
    }
  }

  private func cost(ofConverting source: SwiftType, to nominal: Nominal, _ arguments: [SwiftType]) -> Cost? {
    switch (source.builtin, nominal.builtin) {
    case (.cgFloat, .double): return .betweenDoubleAndCGFloat
    case (.double, .cgFloat): return .betweenDoubleAndCGFloat + .narrowing
    case (.array, .array), (.dictionary, .dictionary), (.set, .set):
      let inner = cost(ofConverting: source.arguments, to: arguments)
      return inner.flatMap { $0 < .betweenDoubleAndCGFloat ? $0 + .collectionConversion : nil }
    case (_, .anyHashable):
      return program.libraryProtocol("Hashable").map { conforms(source, to: $0) } == true ? .collectionConversion : nil
    case (_, .string) where program.isGuessing && source.nominal == nil:
      // The library of drawings writes `String` where SwiftUI takes any `StringProtocol`.
      return program.libraryProtocol("StringProtocol").map { conforms(source, to: $0) } == true ? .toAny : nil
    case _ where nominal.kind == .struct && source.nominal?.kind == .class && source.nominal?.file.isLibrary == true:
      // Where the library has a superclass as a struct, as it has `CGPath`, the subclass holds one of those.
      let held = members(of: source, named: "_superValue").first.map { program.signature(of: $0.member).result }
      return held?.nominal === nominal ? .collectionConversion : nil
    default:
      let isSubclass =
        nominal.kind == .class && lineage(of: source).contains { $0.matches(.nominal(nominal, arguments)) }
      return isSubclass ? .free : nil
    }
  }

  private func cost(ofConverting sources: [SwiftType], to targets: [SwiftType]) -> Cost? {
    guard sources.count == targets.count else { return nil }
    var total = Cost.free
    for (source, target) in zip(sources, targets) {
      guard let cost = cost(ofConverting: source, to: target) else { return nil }
      total = total + cost
    }
    return total
  }
}
