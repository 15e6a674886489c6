import Hashing

extension XMLTree {
  /// One element of a document. Two are equal when they stand at the same place in equal documents.
  package struct Element: Hashable, Sendable {
    package let tree: XMLTree
    /// The element's place in document order. The root's is 0.
    package let index: Int

    private var node: Node { tree.nodes[index] }

    package var name: String { tree.string(node.name) }
    package var line: Int { Int(node.line) }
    /// The text between the element's tags. It is empty for an element that has children.
    package var text: String { tree.string(node.text) }
    package var parent: Element? { index == 0 ? nil : Element(tree: tree, index: Int(node.parent)) }
    /// The elements around this one, the nearest first.
    package var ancestors: some Sequence<Element> { sequence(first: self, next: \.parent).dropFirst() }

    package var children: [Element] {
      var children = [Element]()
      var next = index + 1
      while next < Int(node.end) {
        children.append(Element(tree: tree, index: next))
        next = Int(tree.nodes[next].end)
      }
      return children
    }

    /// The element and all that it holds, in document order.
    package var subtree: [Element] { (index..<Int(node.end)).map { Element(tree: tree, index: $0) } }

    package var attributes: [(name: String, value: String)] {
      node.attributes.map { tree.attributes[Int($0)] }.map { (tree.string($0.name), tree.string($0.value)) }
    }

    /// A hash that changes with anything in the element's subtree, and with nothing outside it.
    package var digest: StableHash {
      let end = Int(node.end) < tree.nodes.count ? Int(tree.nodes[Int(node.end)].name.start) : tree.pool.count
      var hash = StableHash()
      tree.pool.withUnsafeBytes { hash.add(UnsafeRawBufferPointer(rebasing: $0[Int(node.name.start)..<end])) }
      for inner in tree.nodes[index..<Int(node.end)] { hash.add(UInt64(Int(inner.end) - index)) }
      return hash
    }

    package subscript(attribute: StaticString) -> String? { value(of: attribute).map(tree.string) }

    package func isNamed(_ name: StaticString) -> Bool { tree.spells(node.name, name) }

    /// Whether the element has this attribute with this value.
    package func has(_ attribute: StaticString, _ wanted: StaticString) -> Bool {
      value(of: attribute).map { tree.spells($0, wanted) } ?? false
    }

    /// Whether `other` is this element or lies inside it.
    package func contains(_ other: Element) -> Bool {
      tree === other.tree && (index..<Int(node.end)).contains(other.index)
    }

    package func child(named name: StaticString) -> Element? { firstChild { $0.isNamed(name) } }

    package func firstChild(where isWanted: (Element) -> Bool) -> Element? {
      var next = index + 1
      while next < Int(node.end) {
        let child = Element(tree: tree, index: next)
        if isWanted(child) { return child }
        next = Int(tree.nodes[next].end)
      }
      return nil
    }

    package static func == (left: Element, right: Element) -> Bool {
      left.index == right.index && left.tree.fingerprint == right.tree.fingerprint
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(tree.fingerprint &+ UInt64(index)) }

    private func value(of attribute: StaticString) -> Span? {
      for position in node.attributes where tree.spells(tree.attributes[Int(position)].name, attribute) {
        return tree.attributes[Int(position)].value
      }
      return nil
    }
  }
}
