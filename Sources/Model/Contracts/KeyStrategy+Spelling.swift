import Catalog
import Containers
import Foundation
import PlainText

extension KeyStrategy {
  /// The usual keys on the wire that reach a `CodingKey`, the most usual first.
  package func spellings(of codingKey: String) -> [String] {
    let snakeCase = codingKey.identifierWords.map(\.lowered).joined(separator: "_")
    let converting = [snakeCase, codingKey].distinct(by: \.self).filter { $0.convertedFromSnakeCase == codingKey }
    switch self {
    case .asWritten, .custom: return [codingKey]
    case .fromSnakeCase: return converting
    case .notKnown: return (converting + [codingKey]).distinct(by: \.self)
    }
  }
}

extension String {
  /// What `convertFromSnakeCase` makes of this key. It keeps the underscores at both ends.
  package var convertedFromSnakeCase: String {
    guard utf8.contains(UInt8(ascii: "_")) else { return self }
    let words = split(separator: "_")
    guard words.count > 1, let first = words.first, let last = words.last else { return self }
    let joined = first.lowercased() + words.dropFirst().map(\.capitalized).joined()
    return String(self[..<first.startIndex]) + joined + String(self[last.endIndex...])
  }
}
