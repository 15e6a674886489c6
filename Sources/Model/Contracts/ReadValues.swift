import Catalog
import JSON
import PlainText

/// Which members of a payload the contract reads. Only those may be shown.
struct ReadValues {
  /// A component's card has room for no more.
  private static let mostData = 40

  /// The pointers of the members that a field or a dictionary has looked up.
  var members: Set<String> = []
  /// The pointers of the envelopes and of their type strings, which have their own places on the page.
  var shownApart: Set<String> = []

  /// The envelope's values, with those of its data and without the envelopes inside it.
  func data(of envelope: JSONNode, at pointer: String) -> [Payload.Block.Datum] {
    let own = readMembers(of: envelope, at: pointer)
    let flattened = own.flatMap { member in member.value.members.nonEmpty ?? [member] }
    return flattened.prefix(Self.mostData).map { .init(key: $0.key.shortened, value: $0.value.text.shortened) }
  }

  private func readMembers(of object: JSONNode, at pointer: String) -> [JSONObject.Member] {
    let read: [(String, JSON)] = object.members.compactMap { member in
      let place = pointer.pointing(at: member.key)
      guard members.contains(place), let value = readPart(of: member.value, at: place) else { return nil }
      return (member.key, value)
    }
    return JSONObject(read).members
  }

  /// Nil when nothing in the value is read. It recurses on the JSON's depth, which the parser bounds.
  private func readPart(of node: JSONNode, at pointer: String) -> JSON? {
    guard !shownApart.contains(pointer) else { return nil }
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
