import SwiftProgram

/// What an expression gives. A value does not say its type: the code that holds it knows that.
///
/// An optional that is not nil is the value itself. So that `.some(nil)` stays apart from `nil`, a nil counts the
/// optionals around it.
package enum Value {
  case void
  case bool(Bool)
  /// This is an integer of any width, as `IntegerFormat` stores it.
  case int(Int)
  /// This is a `Double`, a `CGFloat`, or a `Float` exactly.
  case double(Double)
  /// This is a `String` or a `Character`.
  case string(String)
  /// This is a `Substring` or one of its views, with two offsets in the UTF-8 of its base. The budget keeps them small.
  case slice(of: Native<String>, start: UInt32, end: UInt32)
  case array([Value])
  /// This is a `Set` or a `Dictionary`.
  case table(HashTable)
  /// This is a tuple, or the stored properties of a struct.
  case record(Record)
  /// The number is the case's position in its enum.
  case enumCase(Int, payload: Record?)
  case none(wrapped: Int)
  case object(Object)
  case function(FunctionValue)
  case type(RuntimeType)
  /// This is an existential, whose record holds one value. An object or a type needs no box, since it knows its type.
  case boxed(RuntimeType, Record)
  /// This is a value of one of the library's types, kept in a `Native`.
  case native(AnyObject)
  /// It is any value at all. Whatever depends on it is unknown too.
  case unknown(Unknown)

  // The remaining cases occur only in variables and fields, and no expression gives them.

  /// This is a variable that closures share.
  case cell(Object)
  case weak(WeakReference)
  case uninitialized

  package static var null: Value { .none(wrapped: 0) }

  package static func optional(_ value: Value?) -> Value { value?.wrappedInOptional ?? .null }

  /// Makes a tuple, or a struct from its stored properties in order.
  @_disfavoredOverload package static func fields(_ fields: Value...) -> Value { .record(Record.make(fields)) }

  // These overloads need no array for their arguments.

  package static func fields(_ first: consuming Value, _ second: consuming Value) -> Value {
    let record = Record.make(count: 2)
    record.elements.initialize(to: first)
    (record.elements + 1).initialize(to: second)
    return .record(record)
  }

  package static func fields(_ first: consuming Value, _ second: consuming Value, _ third: consuming Value) -> Value {
    let record = Record.make(count: 3)
    record.elements.initialize(to: first)
    (record.elements + 1).initialize(to: second)
    (record.elements + 2).initialize(to: third)
    return .record(record)
  }

  package static func wrapping<Content>(_ content: Content) -> Value { .native(Native(content)) }

  package var wrappedInOptional: Value { if case .none(let depth) = self { .none(wrapped: depth + 1) } else { self } }

  package var unknown: Unknown? { if case .unknown(let cause) = self { cause } else { nil } }

  // Each of these throws `Abandon` for a value that is unknown, which makes the result of the code in hand unknown.

  package var asOptional: Value? {
    get throws {
      switch self {
      case .none(0): nil
      case .none(let depth): .none(wrapped: depth - 1)
      case .unknown: throw unexpected
      default: self
      }
    }
  }

  package var asBool: Bool { get throws { if case .bool(let flag) = self { flag } else { throw unexpected } } }
  package var asInt: Int { get throws { if case .int(let number) = self { number } else { throw unexpected } } }
  package var asDouble: Double {
    get throws { if case .double(let number) = self { number } else { throw unexpected } }
  }
  package var asString: String { get throws { if case .string(let text) = self { text } else { throw unexpected } } }
  package var asArray: [Value] {
    get throws { if case .array(let elements) = self { elements } else { throw unexpected } }
  }
  package var asTable: HashTable { get throws { if case .table(let table) = self { table } else { throw unexpected } } }
  package var asObject: Object {
    get throws { if case .object(let object) = self { object } else { throw unexpected } }
  }
  package var asType: RuntimeType { get throws { if case .type(let type) = self { type } else { throw unexpected } } }
  package var asFunction: FunctionValue {
    get throws { if case .function(let function) = self { function } else { throw unexpected } }
  }

  /// A string, and two offsets in its UTF-8 that have not been checked.
  package typealias Text = (base: String, start: Int, end: Int)

  /// This reads a whole string or a slice.
  package var asText: Text {
    get throws {
      switch self {
      case .string(let text): (text, 0, text.utf8.count)
      case .slice(let base, let start, let end): (base.content, Int(start), Int(end))
      default: throw unexpected
      }
    }
  }

  /// The slices of one base can share it, which spares each an allocation.
  package static func slice(of base: Native<String>, _ offsets: Range<Int>) -> Value {
    .slice(of: base, start: UInt32(clamping: offsets.lowerBound), end: UInt32(clamping: offsets.upperBound))
  }

  package func asNative<Content>(_ type: Content.Type = Content.self) throws -> Content {
    guard case .native(let box) = self, Swift.type(of: box) == Native<Content>.self else { throw unexpected }
    return unsafeDowncast(box, to: Native<Content>.self).content
  }

  /// One element of a tuple, or one stored property of a struct.
  package func field(_ index: Int) throws -> Value {
    guard case .record(let record) = self, index < record.count else { throw unexpected }
    return record[index]
  }

  /// The error for a value that is not what its type promises, which normally means that it is unknown.
  package var unexpected: Abandon { Abandon(unknown ?? Unknown("a value is not of the type that its code expects")) }
}

/// Holds a value of the toolchain's own, such as a `Date`. It never changes.
package final class Native<Content> {
  package let content: Content

  package init(_ content: Content) { self.content = content }
}

package final class WeakReference {
  weak let object: Object?

  init(_ object: Object) { self.object = object }
}
