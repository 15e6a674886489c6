import SwiftProgram
import TypeChecking

/// A value together with its type, as a host needs it to look inside or to call the value's own code.
///
/// Whatever throws here throws `Abandon` for a value that is unknown.
package struct TypedValue {
  package var value: Value
  package let type: RuntimeType

  package init(_ value: Value, _ type: RuntimeType) {
    self.value = value
    self.type = type
  }

  /// The value inside all optionals and existentials, or nil if one of them is nil. An unknown value gives itself.
  package var content: TypedValue? {
    switch value {
    case .none: return nil
    case .boxed(let inner, let box): return TypedValue(box[0], inner).content
    case .object(let object): return TypedValue(value, object.classType ?? type)
    default: return type.wrapped.map { TypedValue(value, $0).content } ?? self
    }
  }

  package var recordedCall: RecordedCall? {
    guard case .native(let box) = value, Swift.type(of: box) == RecordedCall.self else { return nil }
    return unsafeDowncast(box, to: RecordedCall.self)
  }

  package var caseName: String {
    get throws {
      guard case .enumCase(let index, _) = value, index < type.cases.count else { throw value.unexpected }
      return type.cases[index].name
    }
  }

  /// The elements of any sequence, or only its first ones.
  package func elements(upTo limit: Int = .max) throws -> [TypedValue] {
    if let cause = value.unknown { throw Abandon(cause) }
    let element = type.builtin == .array ? type.parts[0] : type.associated("Element")
    var found: [TypedValue] = []
    try type.forEach(in: value) { next in
      found.append(TypedValue(next, element))
      return found.count < limit
    }
    return found
  }

  /// Calls a closure.
  package func callAsFunction(_ arguments: Value...) throws -> TypedValue {
    let function = try value.asFunction
    let result = try function.call { frame in
      for (position, argument) in arguments.prefix(function.routine.parameterCount).enumerated() {
        frame[position + 1] = argument
      }
    }
    return TypedValue(result, type.parts.last ?? type)
  }

  /// Whether its type has a member, which is named as in `body` or `path(in:)`.
  package func has(_ name: String) -> Bool { (try? member(name)) != nil }

  /// The type that one of its members gives, without running it.
  package func resultType(of name: String) -> RuntimeType? { try? member(name).1 }

  /// Reads a property, which may be static if the value is a type.
  package func get(_ name: String) throws -> TypedValue {
    let (dispatcher, result) = try member(name)
    var receiver = value
    return TypedValue(try dispatcher.accessor(for: receiver).get(&receiver, []), result)
  }

  /// Calls a method that has no generic parameters of its own.
  package func call(_ name: String, _ arguments: Value...) throws -> TypedValue {
    var all = arguments
    return try call(name, changing: &all)
  }

  /// Calls a method, and leaves in the array what it made of its `inout` arguments.
  package func call(_ name: String, changing arguments: inout [Value]) throws -> TypedValue {
    let (dispatcher, result) = try member(name)
    var all = [value] + arguments
    defer { arguments = Array(all.dropFirst()) }
    return TypedValue(try dispatcher.routine(for: value).call(changingAll: &all), result)
  }

  private func member(_ name: String) throws -> RuntimeType.OwnMember {
    if let cause = value.unknown ?? type.type.unknown { throw Abandon(cause) }
    guard case .type(let instance) = value else { return try type.ownMember(name) }
    return try instance.ownMember(name)
  }
}
