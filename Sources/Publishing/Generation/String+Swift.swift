import JSON
import PlainText

extension String {
  /// The lines, including empty ones, for a template to indent one by one.
  var lines: [String] {
    utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map { String(utf8: $0) }
  }
}

extension [String] {
  /// These conditions joined into what follows `#if`. It is nil when there are none.
  var asCondition: String? {
    let all = distinct(by: \.self)
    // A lone `(A || B)` needs no brackets.
    if all.count == 1, let only = all.first, only.contains(text: "||"), only.begins(with: "("), only.ends(with: ")") {
      return String(only.dropFirst().dropLast())
    }
    return all.joined(separator: " && ").nonEmpty
  }

  /// These versions joined into what `@available` and `#available` take. It is nil when any version will do.
  var asAvailability: String? { isEmpty ? nil : (self + ["*"]).joined(separator: ", ") }
}
