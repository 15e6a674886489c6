import Containers
import SwiftExpressions
import SwiftProgram

// These check tuples and the literals of collections, and find the one type that several expressions share.
extension ExpressionChecker {
  /// The elements of a long literal nearly always have one type, so only the first few suggest types for all.
  private static let mostSuggestions = 24

  func tuple(_ elements: [Argument], _ site: Site) throws -> TypedExpression {
    if elements.count == 1, elements[0].label == nil {
      return try infer(elements[0].value, hint: site.hint, in: site.scope)
    }
    var labels = elements.map(\.label)
    var hints = elements.map { _ in SwiftType.hole }
    if case .tuple(let expected, let expectedLabels) = site.hint.unwrapped, expected.count == elements.count {
      guard zip(labels, expectedLabels).allSatisfy({ $0 == nil || $1 == nil || $0 == $1 }) else { throw site.mismatch }
      hints = expected
      labels = zip(labels, expectedLabels).map { $0 ?? $1 }
    }
    let typed = try zip(elements, hints).map { try check($0.value, as: $1, in: site.scope) }
    return TypedExpression(
      .tuple(typed), .tuple(typed.map(\.type), labels: labels), at: site.position, cost: typed.cost)
  }

  func array(_ elements: [Expression], _ site: Site) throws -> TypedExpression {
    if let unknown = site.hint.unknown { return self.unknown(unknown, site) }
    // In `[Card]()` and `[Card].self` the brackets make a type.
    if site.hint.isHole, elements.count == 1, let element = writtenType(elements[0], in: site.scope) {
      return metatype(program.array(element), at: site.position)
    }
    let isArray = site.hint.unwrapped.builtin == .array
    let open =
      isArray ? site.hint.unwrapped : expressible(by: "ExpressibleByArrayLiteral", site) ?? program.array(.hole)
    let (type, typed) = try filling(open, "ArrayLiteralElement", with: elements, site)
    let cost = typed.cost + (type.builtin == .array ? .free : .unusualLiteral)
    return TypedExpression(.arrayLiteral(typed), type, at: site.position, cost: cost)
  }

  func dictionary(_ pairs: [(key: Expression, value: Expression)], _ site: Site) throws -> TypedExpression {
    if let unknown = site.hint.unknown { return self.unknown(unknown, site) }
    if site.hint.isHole, pairs.count == 1, let key = writtenType(pairs[0].key, in: site.scope),
      let value = writtenType(pairs[0].value, in: site.scope)
    {
      return metatype(program.libraryType("Dictionary", key, value), at: site.position)
    }
    let open =
      expressible(by: "ExpressibleByDictionaryLiteral", site) ?? program.libraryType("Dictionary", .hole, .hole)
    let (keyed, keys) = try filling(open, "Key", with: pairs.map(\.key), site)
    let (type, values) = try filling(keyed, "Value", with: pairs.map(\.value), site)
    let cost = keys.cost + values.cost + (type.builtin == .dictionary ? .free : .unusualLiteral)
    return TypedExpression(.dictionaryLiteral(zip(keys, values).map { ($0, $1) }), type, at: site.position, cost: cost)
  }

  /// The type that an expression spells, if it is one without `.self`.
  func writtenType(_ expression: Expression, in scope: Scope) -> SwiftType? {
    switch expression.form {
    case .member(_, "self"): return nil
    case .name("Self"): return scope.selfType
    case .optionalChain(let inner): return writtenType(inner, in: scope)
    case .postfix(let inner, "?"): return writtenType(inner, in: scope).map(program.optional)
    case .tuple(let elements):
      let types = elements.lazy.map { self.writtenType($0.value, in: scope) }.prefix { $0 != nil }.compactMap(\.self)
      guard !elements.isEmpty, types.count == elements.count else { return nil }
      return elements.count == 1 ? types.first : .tuple(Array(types), labels: elements.map(\.label))
    case .name, .member, .array, .dictionary, .type:
      guard !expression.startsWithImplicitMember, case .metatype(let type) = (try? infer(expression, in: scope))?.form
      else {
        return nil
      }
      return type
    default: return nil
    }
  }

  /// Checks the elements of a literal against one associated type of its collection, whose holes they fill.
  private func filling(_ open: SwiftType, _ associated: String, with elements: [Expression], _ site: Site) throws
    -> (SwiftType, [TypedExpression])
  {
    let whole = GenericParameter("collection")
    var inference = Inference([], known: Substitution([whole], [open]), requirements: [], in: site.context)
    let opened = inference.open(.parameter(whole))
    let element = SwiftType.member(opened, associated)
    var hint = inference.resolve(element)
    let isErased = site.hint.unwrapped == .any
    if elements.isEmpty, hint.hasHoles, !isErased { throw site.mismatch }
    let typed: [TypedExpression]
    do {
      typed = try join(elements, hint: hint, site)
    } catch is Mismatch where hint.isHole && isErased {
      hint = .any
      typed = try join(elements, hint: hint, site)
    }
    inference.learn(element, from: typed.first?.type ?? (hint.isHole ? .any : hint))
    return (inference.resolve(opened), typed)
  }

  /// Checks several expressions as one type: the hint, with its holes filled in the cheapest way that suits them all.
  func join(_ elements: [Expression], hint: SwiftType, _ site: Site) throws -> [TypedExpression] {
    let scope = site.scope
    guard hint.hasHoles, !elements.isEmpty else { return try elements.map { try check($0, as: hint, in: scope) } }
    let natural = elements.lazy.compactMap { try? self.check($0, as: hint, in: scope).type }.filter {
      $0.builtin != .never
    }
    var suggestions = Array(natural.prefix(Self.mostSuggestions)).distinct(by: \.self)
    // One element of a type that is not known leaves the type of all open.
    if let unknown = suggestions.first(where: { $0.unknown != nil }) { suggestions = [unknown] }
    func cheapest(of types: [SwiftType]) -> [TypedExpression]? {
      types.compactMap { type in try? elements.map { try check($0, as: type, in: scope) } }.min { $0.cost < $1.cost }
    }
    if let found = cheapest(of: suggestions) { return found }
    func supertypes(of type: SwiftType) -> [SwiftType] {
      guard case .metatype(let instance) = type else { return site.context.lineage(of: type) }
      return site.context.lineage(of: instance).map(SwiftType.metatype)
    }
    let wider = suggestions.flatMap(supertypes).distinct(by: \.self)
    let later = Array(natural.dropFirst(Self.mostSuggestions)).distinct(by: \.self).prefix(Self.mostSuggestions)
    if let found = cheapest(of: wider + later) ?? cheapest(of: wider.map(program.optional)) { return found }
    // This gives the first element's own problem, if it has one.
    _ = try check(elements[0], as: hint, in: scope)
    throw site.mismatch
  }
}
