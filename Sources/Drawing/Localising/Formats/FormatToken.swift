import PlainText

/// One part of a format as it is written. A position is that of an argument, counted from 0.
enum FormatToken: Equatable {
  case literal(String)
  /// Such as `%@`, `%2$.1f` or `%(count)lld`.
  case placeholder(position: Int?, name: String?, Placeholder)
  /// Such as `%#@crates@`.
  case variable(position: Int?, name: String)
  /// This is `%arg`, which in a catalog's substitution stands for the substitution's own argument.
  case ownArgument

  /// No name of an argument or a variable is longer, and the limit keeps reading linear.
  private static let longestName = 100

  /// A percent sign that starts nothing is kept as text.
  static func all(in format: String) -> [FormatToken] {
    var tokens: [FormatToken] = []
    var literal = ""
    var rest = format.unicodeScalars[...]
    while let scalar = rest.popFirst() {
      var after = rest
      guard scalar == "%", !rest.take("%"), let token = read(&after) else {
        literal.unicodeScalars.append(scalar)
        continue
      }
      if !literal.isEmpty { tokens.append(.literal(literal)) }
      tokens.append(token)
      literal = ""
      rest = after
    }
    return literal.isEmpty ? tokens : tokens + [.literal(literal)]
  }

  /// Reads what follows a percent sign.
  private static func read(_ rest: inout Substring.UnicodeScalarView) -> FormatToken? {
    if rest.take("arg") { return .ownArgument }
    var afterNumber = rest
    var position: Int?
    if let number = Int(afterNumber.take(while: "0123456789")), number > 0, afterNumber.take("$") {
      position = number - 1
      rest = afterNumber
    }
    if rest.take("#@") { return name(&rest, upTo: "@").map { .variable(position: position, name: $0) } }
    let name = rest.take("(") ? name(&rest, upTo: ")") : nil
    return Placeholder(reading: &rest).map { .placeholder(position: position, name: name, $0) }
  }

  private static func name(_ rest: inout Substring.UnicodeScalarView, upTo end: Unicode.Scalar) -> String? {
    guard let index = rest.prefix(longestName).firstIndex(of: end) else { return nil }
    defer { rest = rest[index...].dropFirst() }
    return String(rest[..<index])
  }
}
