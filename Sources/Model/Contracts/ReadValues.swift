import Catalog
import Containers
import JSON
import PlainText

/// Records which values of a payload the contract reads. Only those may be shown.
struct ReadValues {
  /// A component's card has room for no more.
  private static let mostData = 40

  /// The pointers of the values that were decoded as a known type.
  var read: Set<String> = []
  /// The pointers of the envelopes and of their type strings, which have their own places on the page.
  var shownApart: Set<String> = []

  /// The envelope's values, with those of its data and without the envelopes inside it.
  func data(of envelope: JSONNode, at pointer: String) -> [Payload.Block.Datum] {
    let own = readMembers(of: envelope, at: pointer)
    let flattened = own.flatMap { member in member.value.members.nonEmpty ?? [member] }
    return flattened.prefix(Self.mostData).map { .init(key: $0.key.shortened, value: $0.value.text.shortened) }
  }

  /// Of a key that is written twice, the decoder reads the first value, and so only that is shown.
  private func readMembers(of object: JSONNode, at pointer: String) -> [JSONObject.Member] {
    let parts = object.members.distinct(by: \.key).compactMap { member in
      readPart(of: member.value, at: pointer.pointing(at: member.key)).map { (member.key, $0) }
    }
    return JSONObject(parts).members
  }

  /// Gives nil when nothing in the value is read. It recurses on the JSON's depth, which the parser bounds.
  private func readPart(of node: JSONNode, at pointer: String) -> JSON? {
    guard read.contains(pointer), !shownApart.contains(pointer) else { return nil }
    switch node.value {
    case .scalar(let scalar): return node.flaw == nil ? scalar : nil
    case .array(let elements):
      let parts = elements.enumerated().compactMap { readPart(of: $1, at: "\(pointer)/\($0)") }
      return parts.isEmpty && !elements.isEmpty ? nil : .array(parts)
    case .object(let all):
      let parts = readMembers(of: node, at: pointer).map { ($0.key, $0.value) }
      return parts.isEmpty && !all.isEmpty ? nil : .object(JSONObject(parts))
    }
  }
}

extension DataShape {
  /// Whether this very layer reads a value. A layer that only stands for another, as `model` does, reads none.
  func reads(_ node: JSONNode) -> Bool {
    switch (self, node.value) {
    case (.list, .array), (.map, .object), (.nullable, .scalar(.null)): true
    case (.text, .scalar), (.url, .scalar), (.uuid, .scalar), (.base64, .scalar), (.flag, .scalar): true
    case (.integer, .scalar), (.number, .scalar), (.decimal, .scalar): true
    case (.unread, .scalar): self == .date
    default: false
    }
  }
}
