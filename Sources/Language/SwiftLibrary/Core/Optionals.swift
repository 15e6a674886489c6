import Interpreter

/// `Optional`. The type checker itself deals with `?`, `!`, `??` and comparisons with `nil`.
enum Optionals {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum Optional<Wrapped>: ExpressibleByNilLiteral, CustomDebugStringConvertible",
      [
        .source(
          """
          case none
          case some(Wrapped)
          init(_ some: Wrapped) { self = .some(some) }
          init(nilLiteral: ()) { self = .none }
          var unsafelyUnwrapped: Wrapped { self! }
          var debugDescription: String { "\\(self)" }
          func map<U>(_ transform: (Wrapped) throws -> U) rethrows -> U? {
            guard let value = self else { return nil }
            return .some(try transform(value))
          }
          func flatMap<U>(_ transform: (Wrapped) throws -> U?) rethrows -> U? {
            guard let value = self else { return nil }
            return try transform(value)
          }
          mutating func take() -> Wrapped? {
            defer { self = nil }
            return self
          }
          """)
      ]),
    LibraryTable(
      "extension Optional: Equatable where Wrapped: Equatable",
      [
        .native("static func == (lhs: Wrapped?, rhs: Wrapped?) -> Bool", .constantTime) { call in
          let left = try call[0].asOptional
          let right = try call[1].asOptional
          guard let left, let right else { return .bool(left == nil && right == nil) }
          return .bool(try call.selfType.parts[0].areEqual(left, right))
        }
      ]),
    LibraryTable(
      "extension Optional: Hashable where Wrapped: Hashable",
      [.source("func hash(into hasher: inout Hasher) { if let value = self { hasher.combine(value) } }")]),
  ]
}
