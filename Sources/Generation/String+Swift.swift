import JSON
import PlainText

extension String {
  /// The text in quotes. Nothing in it can end the literal or the line, or hide from a reader.
  var asSwiftLiteral: String {
    let escaped = unicodeScalars.map { scalar in
      let isUnseen = [.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory)
      return scalar == "\"" || scalar == "\\" || isUnseen || scalar.properties.isBidiControl
        ? scalar.escaped(asASCII: true) : String(scalar)
    }
    return "\"\(escaped.joined())\""
  }

  /// For a template to indent one by one.
  var lines: [String] {
    utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map { String(utf8: $0) }
  }
}

extension [String] {
  /// What follows `#if`; nil when nothing need hold.
  var asCondition: String? {
    let all = distinct(by: \.self)
    guard all.count == 1, all[0].contains(text: "||"), all[0].begins(with: "("), all[0].ends(with: ")") else {
      return all.joined(separator: " && ").nonEmpty
    }
    return String(all[0].dropFirst().dropLast())
  }

  /// What `@available` and `#available` take; nil when any version will do.
  var asAvailability: String? { isEmpty ? nil : (self + ["*"]).joined(separator: ", ") }
}
