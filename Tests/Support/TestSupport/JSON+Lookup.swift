import JSON

/// Short ways to ask JSON a question. A path such as `changes.0.box` names members and positions, and a lookup throws
/// when nothing is there, so that a misspelt key cannot pass for an empty list or for `null`.
extension JSON {
  package static func parsing(_ bytes: [UInt8]) throws -> JSON {
    guard let node = try JSONNode.parse(bytes) else { throw TestFailure("there is no JSON") }
    return node.json
  }

  package func value(_ path: String) throws -> JSON {
    try path.split(separator: ".").reduce(self) { parent, step in
      let child = Int(step).flatMap { parent.elements.dropFirst($0).first } ?? parent[String(step)]
      guard let child else { throw TestFailure("there is no \(step) in \(parent.text)") }
      return child
    }
  }

  package func list(_ path: String) throws -> [JSON] {
    guard case .array(let elements) = try value(path) else { throw TestFailure("\(path) is no list in \(text)") }
    return elements
  }

  /// A string as it is, and any other value as JSON, such as `12` or `null`.
  package func words(_ path: String) throws -> String {
    let found = try value(path)
    return found.string ?? found.text
  }

  /// One line for each element of a list, with the values at `columns` joined by spaces.
  package func rows(of path: String, _ columns: String...) throws -> [String] {
    try list(path).map { element in try columns.map(element.words).joined(separator: " ") }
  }
}
