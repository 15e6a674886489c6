import SwiftOutline

/// One thing that both parsers must find in a file, in a form that can be compared and printed.
struct Fact: Hashable {
  let offset: Int
  let description: String

  init(_ label: String, _ bytes: Range<Int>) {
    offset = bytes.lowerBound
    description = "\(label) at bytes \(bytes)"
  }
}

/// A declaration as either parser sees it. Ranges are in bytes.
struct DeclarationFact {
  let kind: Declaration.Kind
  var name: String
  let bytes: Range<Int>
  let parent: String?
  var attributes = 0
  var modifiers: Modifiers = []
  var inherited: [String] = []
  var parts: [Part: Range<Int>] = [:]

  enum Part: CaseIterable { case parameters, type, value, whereClause, body }

  var fact: Fact {
    let ranges = Part.allCases.compactMap { part in parts[part].map { "\(part) \($0)" } }
    let details = ["in \(parent ?? "the file")", "\(attributes) attributes", "modifiers \(modifiers.rawValue)"]
    return Fact("\(kind) \(name): \(inherited) (\((details + ranges).joined(separator: ", ")))", bytes)
  }
}
