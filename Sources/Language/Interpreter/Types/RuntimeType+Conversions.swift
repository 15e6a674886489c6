import SwiftProgram

/// Turns a value of one type into that of another.
struct Conversion {
  private let convert: (Value) throws -> Value

  init(_ convert: @escaping (Value) throws -> Value) { self.convert = convert }

  func apply(_ value: Value) throws -> Value { value.unknown == nil ? try convert(value) : value }
}

// These carry out implicit conversions and casts.
extension RuntimeType {
  /// Returns nil if the values of both types are the same.
  func conversion(to target: RuntimeType) -> Conversion? {
    guard target !== self, type.unknown == nil, builtin != .never else { return nil }
    if let cause = target.type.unknown {
      return Conversion { [unowned interpreter] value in
        interpreter.heap.escape(value, because: cause)
        return .unknown(cause)
      }
    }
    if let inner = target.wrapped { return conversion(toOptionalOf: inner) }
    switch (type, target.type) {
    case (_, .existential): return type.isExistential ? nil : Conversion(box)
    case (.tuple, .tuple):
      let conversions = zip(parts, target.parts).map { $0.conversion(to: $1) }
      guard conversions.contains(where: { $0 != nil }) else { return nil }
      return Conversion { value in
        .record(Record.make(try conversions.enumerated().map { try $1?.apply(value.field($0)) ?? value.field($0) }))
      }
    case (.function, .function): return conversion(toFunction: target)
    case _ where target.builtin == .anyHashable: return Conversion { [self] in .fields(box($0)) }
    case _ where builtin == target.builtin && [.array, .set, .dictionary].contains(builtin):
      let conversions = zip(parts, target.parts).map { $0.conversion(to: $1) }
      guard conversions.contains(where: { $0 != nil }) else { return nil }
      return Conversion { [self] value in
        try mapParts(of: value, to: target) { try conversions[$1]?.apply($0) ?? $0 } ?? value
      }
    case _ where nominal?.kind == .class && target.nominal?.kind == .struct:
      return Conversion { [self] in try TypedValue($0, self).get("_superValue").value }
    default: return nil
    }
  }

  /// Does what `as?` does.
  package func cast(_ value: Value, to target: RuntimeType) throws -> Value? {
    try budget.descend()
    if let cause = target.type.firstUnknown { throw Abandon(cause) }
    let (content, actual) = try opened(value)
    if actual === target { return content }
    if let wrapped = actual.wrapped {
      if target.type == .any { return actual.box(content) }
      guard let inner = try content.asOptional else {
        return target.wrapped != nil ? .null : target.holds(actual) ? actual.box(content) : nil
      }
      return try wrapped.cast(inner, to: target) ?? (target.holds(actual) ? actual.box(content) : nil)
    }
    if let wrapped = target.wrapped { return try actual.cast(content, to: wrapped)?.wrappedInOptional }
    if let cause = actual.type.firstUnknown { throw Abandon(cause) }
    return try actual.cast(opened: content, to: target)
  }

  private func cast(opened value: Value, to target: RuntimeType) throws -> Value? {
    if target.holds(self) {
      try requireFixedConformance(to: target.type.parts.compactMap(\.nominal))
      return box(value)
    }
    if lineage.contains(target) { return value }
    if target.isFoundationClass, target.nominal?.name == "NSError", conforms(to: "Error") {
      return try target.call("init(_bridging:)", on: .type(target), box(value))
    }
    if builtin == .anyHashable { return try interpreter.type(.any).cast(value.field(0), to: target) }
    if target.builtin == .anyHashable { return conforms(to: "Hashable") ? .fields(box(value)) : nil }
    if builtin == target.builtin, [.array, .set, .dictionary].contains(builtin) {
      return try mapParts(of: value, to: target) { try parts[$1].cast($0, to: target.parts[$1]) }
    }
    switch (type, target.type) {
    case (.metatype, .metatype):
      return parts[0].lineage.contains(target.parts[0]) || target.parts[0].holds(parts[0]) ? value : nil
    case (.tuple, .tuple) where parts.count == target.parts.count:
      let elements = try parts.indices.compactMap { try parts[$0].cast(value.field($0), to: target.parts[$0]) }
      return elements.count == parts.count ? .record(Record.make(elements)) : nil
    default: break
    }
    // On iOS a value may be bridged to an object of Foundation's, and a supertype that is not known may bring anything.
    let mayBridge =
      isFoundationClass != target.isFoundationClass && (nominal?.kind != .class || target.nominal?.kind != .class)
    if mayBridge || (target.type == interpreter.program.libraryType("AnyObject")) {
      throw Abandon("whether `\(type)` is bridged to `\(target.type)` is not known")
    }
    let mayInherit = target.type.isExistential || (target.nominal?.kind == .class && !hasKnownSuperclasses)
    if mayInherit, let cause = outsideSupertype { throw Abandon(cause) }
    return nil
  }

  /// Throws if the type conforms to one of these only under a flag of the build.
  func requireFixedConformance(to protocols: [Nominal]) throws {
    guard protocols.contains(where: { interpreter.context.conformanceDependsOnBuild(type, to: $0) }) else { return }
    throw Abandon("what `\(type)` conforms to depends on a flag of the build")
  }

  /// Whether it is a class whose supertypes that are not known can only be protocols.
  private var hasKnownSuperclasses: Bool {
    guard let root = lineage.last?.nominal, root.kind == .class else { return false }
    return root.file.isLibrary || interpreter.program.supertypes(of: root).outside == nil
  }

  private var isFoundationClass: Bool {
    nominal.map { $0.kind == .class && $0.file.isLibrary && $0.name.hasPrefix("NS") } == true
  }

  /// Whether this is an existential that can hold values of a type.
  private func holds(_ other: RuntimeType) -> Bool {
    guard case .existential(let bounds) = type else { return false }
    return bounds.allSatisfy { interpreter.context.holds(.bound(other.type, by: $0)) }
  }

  /// Transforms the elements of an array or a set, or the keys and values of a dictionary. Returns nil if one gives nil.
  ///
  /// - Parameter transform: Its second argument says which of the collection's generic arguments the value has.
  private func mapParts(of value: Value, to target: RuntimeType, _ transform: (Value, Int) throws -> Value?) throws
    -> Value?
  {
    try budget.charge(4 * value.weight)
    if case .array(let elements) = value {
      let mapped = try elements.compactMap { try transform($0, 0) }
      return mapped.count == elements.count ? .array(mapped) : nil
    }
    let table = try value.asTable
    let mapped = HashTable()
    for (key, entry) in zip(table.keys, table.values) {
      guard let key = try transform(key, 0), let entry = builtin == .set ? entry : try transform(entry, 1) else {
        return nil
      }
      try mapped.set(entry, for: key, target.parts[0])
    }
    return .table(mapped)
  }

  private func conversion(toOptionalOf inner: RuntimeType) -> Conversion? {
    guard let wrapped, type.optionalDepth > inner.type.optionalDepth else {
      let conversion = conversion(to: inner)
      return Conversion { (try conversion?.apply($0) ?? $0).wrappedInOptional }
    }
    return wrapped.conversion(to: inner).map { conversion in
      Conversion { .optional(try $0.asOptional.map(conversion.apply)) }
    }
  }

  /// The new function is a routine that has the old one as its only capture.
  private func conversion(toFunction target: RuntimeType) -> Conversion? {
    guard let ownResult = parts.last, let targetResult = target.parts.last else { return nil }
    let count = target.parts.count - 1
    let splitsTuple = count == 1 && parts.count > 2
    let given = splitsTuple ? target.parts[0].parts : Array(target.parts.dropLast())
    let conversions = zip(given, parts.dropLast()).map { $0.conversion(to: $1) }
    let result = ownResult.conversion(to: targetResult)
    guard splitsTuple || result != nil || conversions.contains(where: { $0 != nil }) else { return nil }
    let routine = interpreter.linker.makeRoutine(
      parameterCount: count, slotCount: count + 2,
      Code { outer in
        let function = try outer[count + 1].asFunction
        let value = try function.routine.withFrame { inner in
          for (position, conversion) in conversions.prefix(function.routine.parameterCount).enumerated() {
            let argument = splitsTuple ? try outer[1].field(position) : outer[position + 1]
            inner[position + 1] = try conversion?.apply(argument) ?? argument
          }
          function.placeCaptures(in: inner)
          // An argument that needs no conversion may be `inout`.
          defer {
            for position in 0..<count where !splitsTuple && conversions[position] == nil {
              outer[position + 1] = inner[position + 1]
            }
          }
          return try function.routine.run(inner)
        }
        return try result?.apply(value) ?? value
      })
    return Conversion { .function(FunctionValue(routine, captures: Record.make([$0]))) }
  }
}

extension SwiftType {
  fileprivate var firstUnknown: Unknown? { unknown ?? parts.lazy.compactMap(\.firstUnknown).first }
}
