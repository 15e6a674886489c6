import CYAML
import JSON
import PlainText

/// Reads YAML through libyaml.
package enum YAML {
  /// Aliases can make a small text stand for a huge value.
  private static let mostValues = 200_000
  private static let deepest = 64

  /// Gives the first document, with every scalar as a string. Returns nil if it is malformed, or too large or deep.
  package static func parse(_ bytes: [UInt8]) -> JSON? {
    var parser = yaml_parser_t()
    guard yaml_parser_initialize(&parser) == 1 else { return nil }
    defer { yaml_parser_delete(&parser) }
    var document = yaml_document_t()
    let isLoaded = bytes.withUnsafeBufferPointer { text in
      guard let start = text.baseAddress else { return false }
      yaml_parser_set_input_string(&parser, start, text.count)
      return yaml_parser_load(&parser, &document) == 1
    }
    guard isLoaded else { return nil }
    defer { yaml_document_delete(&document) }
    var valuesLeft = mostValues
    // libyaml numbers the nodes from 1, and the root comes first.
    return value(ofNode: 1, in: &document, depth: 0, valuesLeft: &valuesLeft)
  }

  private static func value(ofNode number: Int32, in document: inout yaml_document_t, depth: Int, valuesLeft: inout Int)
    -> JSON?
  {
    valuesLeft -= 1
    guard valuesLeft > 0, depth < deepest, let node = yaml_document_get_node(&document, number)?.pointee else {
      return nil
    }
    func child(_ number: Int32) -> JSON? {
      value(ofNode: number, in: &document, depth: depth + 1, valuesLeft: &valuesLeft)
    }

    switch node.type {
    case YAML_SEQUENCE_NODE:
      let numbers = elements(from: node.data.sequence.items.start, to: node.data.sequence.items.top)
      let children = numbers.compactMap(child)
      return children.count == numbers.count ? .array(children) : nil
    case YAML_MAPPING_NODE:
      var object = JSONObject()
      for pair in elements(from: node.data.mapping.pairs.start, to: node.data.mapping.pairs.top) {
        guard let key = child(pair.key)?.string, let value = child(pair.value) else { return nil }
        // Each key is compared with those before it.
        valuesLeft -= object.members.count / 100
        if key == "<<" { object.addMissingMembers(of: value) } else { object[key] = value }
      }
      return .object(object)
    default:
      return .string(String(utf8: UnsafeBufferPointer(start: node.data.scalar.value, count: node.data.scalar.length)))
    }
  }

  private static func elements<Element>(
    from start: UnsafeMutablePointer<Element>?, to end: UnsafeMutablePointer<Element>?
  )
    -> [Element]
  {
    guard let start, let end else { return [] }
    return Array(UnsafeBufferPointer(start: start, count: end - start))
  }
}

extension JSONObject {
  /// The key `<<` brings in one mapping, or a list of them.
  fileprivate mutating func addMissingMembers(of merged: JSON) {
    for member in ([merged] + merged.elements).flatMap(\.members) where self[member.key] == nil {
      self[member.key] = member.value
    }
  }
}
