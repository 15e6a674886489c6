import JSON
import XML

/// Reads the dictionaries and strings of a property list in XML.
enum PropertyList {
  /// A table nests three dictionaries, or four with a device's variation.
  private static let deepest = 6

  /// Gives nil for a file in any other format.
  static func read(_ bytes: [UInt8]) -> JSON? {
    guard bytes.first(where: { $0 > UInt8(ascii: " ") }) == UInt8(ascii: "<") else { return nil }
    guard let tree = try? XMLTree(bytes), let top = tree.root.child(named: "dict") else { return nil }
    return value(of: top, depth: 0)
  }

  private static func value(of element: XMLTree.Element, depth: Int) -> JSON {
    if element.isNamed("string") { return .string(element.text) }
    guard element.isNamed("dict"), depth < deepest else { return .null }
    let children = element.children
    let pairs = zip(children, children.dropFirst()).filter { $0.0.isNamed("key") }
    return .object(JSONObject(pairs.map { ($0.0.text, value(of: $0.1, depth: depth + 1)) }))
  }
}
