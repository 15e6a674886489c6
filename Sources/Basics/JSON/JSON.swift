/// A JSON value. API answers and template data are built as these, because `Codable` is too slow for large catalogs.
package enum JSON: Hashable, Sendable {
  case null
  case bool(Bool)
  case int(Int)
  case double(Double)
  case string(String)
  case array([JSON])
  case object(JSONObject)

  /// The value of a member, if this is an object that has it.
  package subscript(key: String) -> JSON? { if case .object(let object) = self { object[key] } else { nil } }

  /// The elements of an array. Any other value has none.
  package var elements: [JSON] { if case .array(let elements) = self { elements } else { [] } }
  /// The members of an object. Any other value has none.
  package var members: [JSONObject.Member] { if case .object(let object) = self { object.members } else { [] } }
  /// The text of a string, or nil for any other value.
  package var string: String? { if case .string(let text) = self { text } else { nil } }
}

/// A JSON object. It keeps its members in the order that they were given, so that output is repeatable.
package struct JSONObject: Hashable, Sendable {
  package struct Member: Hashable, Sendable {
    package let key: String
    package var value: JSON
  }

  package private(set) var members: [Member]

  /// The keys must be distinct.
  package init(_ members: [(String, JSON)] = []) {
    self.members = members.map(Member.init)
  }

  init(members: [Member]) { self.members = members }

  package subscript(key: String) -> JSON? {
    get { members.indices.first { members[$0].key == key }.map { members[$0].value } }
    set {
      switch (members.firstIndex { $0.key == key }, newValue) {
      case (let index?, let value?): members[index].value = value
      case (let index?, nil): members.remove(at: index)
      case (nil, let value?): members.append(Member(key: key, value: value))
      case (nil, nil): break
      }
    }
  }
}
