import Interpreter

/// A type of the toolchain's that has a few named values. The library declares it from this list, as an enum or as a
/// struct with constants, whichever Foundation's is.
protocol HostChoice: HostValue, Equatable {
  static var choices: KeyValuePairs<String, Self> { get }
}

extension HostChoice {
  /// The body of an enum.
  static var caseDeclarations: String { "case " + choices.map(\.key).joined(separator: ", ") }

  /// The declaration of a struct, which holds the position of its value in the list.
  static func structDeclaration(_ name: String) -> String {
    let constants = choices.enumerated().map { "static var \($1.key): \(name) { \(name)(_position: \($0)) }" }
    return """
      struct \(name): Hashable, Sendable {
        let _position: Int
        init(_position: Int) { self._position = _position }
        \(constants.joined(separator: "\n"))
      }
      """
  }

  static func read(_ value: Value) throws -> Self {
    let position = if case .enumCase(let position, _) = value { position } else { try value.field(0).asInt }
    guard choices.indices.contains(position) else { throw value.unexpected }
    return choices[position].value
  }

  /// This serves only for a type that is declared as an enum.
  var asValue: Value {
    guard let position = Self.choices.firstIndex(where: { $0.value == self }) else {
      return .unknown(Abandon("`\(self)` is not known").cause)
    }
    return .enumCase(position, payload: nil)
  }
}
