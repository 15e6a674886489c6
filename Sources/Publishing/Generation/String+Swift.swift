import JSON
import PlainText

extension String {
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
