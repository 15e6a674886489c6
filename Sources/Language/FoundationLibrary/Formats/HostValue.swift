import Foundation
import Interpreter

/// A type of the toolchain's that natives give.
protocol HostResult: SendableMetatype {
  var asValue: Value { get }
}

/// A type of the toolchain's that natives take and give. Unless it says otherwise, it is kept as it is, in a `.native`.
protocol HostValue: HostResult {
  /// Throws `Abandon` for a value that is unknown, or that the toolchain cannot be trusted with.
  static func read(_ value: Value) throws -> Self
}

extension HostValue {
  static func read(_ value: Value) throws -> Self { try value.asNative() }
  var asValue: Value { .wrapping(self) }
}

extension Bool: HostValue {
  static func read(_ value: Value) throws -> Bool { try value.asBool }
  var asValue: Value { .bool(self) }
}

extension Int: HostValue {
  static func read(_ value: Value) throws -> Int { try value.asInt }
  var asValue: Value { .int(self) }
}

extension Double: HostValue {
  static func read(_ value: Value) throws -> Double { try value.asDouble }
  var asValue: Value { .double(self) }
}

extension String: HostValue {
  /// Formats, symbols and the text of a date or a number are short, and some of ICU's work on them is not linear.
  static func read(_ value: Value) throws -> String {
    let text = try value.asString
    guard text.utf8.count <= 250, !text.utf8.contains(0) else {
      throw Abandon("a text for a formatter is too long, or has a null character")
    }
    return text
  }

  var asValue: Value { .string(self) }
}

extension Optional: HostResult where Wrapped: HostResult {
  var asValue: Value { .optional(self?.asValue) }
}

extension Optional: HostValue where Wrapped: HostValue {
  static func read(_ value: Value) throws -> Wrapped? { try value.asOptional.map(Wrapped.read) }
}

extension Array: HostResult where Element: HostResult {
  var asValue: Value { .array(map(\.asValue)) }
}

extension Range<Int>: HostResult {
  var asValue: Value { .fields(.int(lowerBound), .int(upperBound)) }
}

extension NativeCall {
  func argument<Host: HostValue>(_ position: Int, as type: Host.Type = Host.self) throws -> Host {
    try Host.read(self[position])
  }

  func receiver<Host: HostValue>(as type: Host.Type) throws -> Host { try Host.read(receiver) }
}

extension LibraryTable.Entry {
  /// Gives a member that is worked out from its receiver and its arguments, and costs a fixed number of steps.
  static func member<Host: HostValue>(
    _ declaration: String, of type: Host.Type, steps: Int = 0,
    _ work: @escaping @Sendable (Host, NativeCall) throws -> any HostResult
  ) -> Self {
    .native(declaration) { call in
      try call.budget.charge(steps)
      return try work(call.receiver(as: type), call).asValue
    }
  }

  /// Gives a property of a struct that can be assigned to.
  static func property<Host: HostValue, Property: HostValue>(
    _ declaration: String, _ path: any WritableKeyPath<Host, Property> & Sendable, steps: Int = 0
  ) -> Self {
    .native(
      declaration,
      get: { try $0.receiver(as: Host.self)[keyPath: path].asValue },
      set: { call in
        try call.budget.charge(steps)
        var changed = try call.receiver(as: Host.self)
        changed[keyPath: path] = try call.argument(0)
        call.receiver = changed.asValue
      })
  }

  /// Gives the `==` of a type that is kept in a `.native`.
  static func equality<Host: Equatable & SendableMetatype>(of type: Host.Type) -> Self {
    .native("static func == (lhs: Self, rhs: Self) -> Bool") { call in
      try call.budget.charge(10)
      return .bool(try call[0].asNative(type) == call[1].asNative(type))
    }
  }
}
