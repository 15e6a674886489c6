/// A plain value that can stand in a JSON object literal, as in `["name": story.name, "line": story.line]`.
package protocol JSONConvertible {
  var json: JSON { get }
}

extension JSON: JSONConvertible, ExpressibleByDictionaryLiteral {
  package var json: JSON { self }

  package init(dictionaryLiteral members: (String, any JSONConvertible)...) {
    self = .object(
      JSONObject(members: members.indices.map { JSONObject.Member(key: members[$0].0, value: members[$0].1.json) }))
  }

  /// Returns this object with the members of another added or replaced. Unless both are objects, it returns `other`.
  package func merging(_ other: JSON) -> JSON {
    guard case .object(var merged) = self, case .object(let added) = other else { return other }
    for member in added.members { merged[member.key] = member.value }
    return .object(merged)
  }
}

extension Bool: JSONConvertible {
  package var json: JSON { .bool(self) }
}

extension Int: JSONConvertible {
  package var json: JSON { .int(self) }
}

extension Double: JSONConvertible {
  package var json: JSON { .double(self) }
}

extension String: JSONConvertible {
  package var json: JSON { .string(self) }
}

extension Optional: JSONConvertible where Wrapped: JSONConvertible {
  package var json: JSON { self?.json ?? .null }
}

extension Array: JSONConvertible where Element: JSONConvertible {
  package var json: JSON { .array(map { $0.json }) }
}
