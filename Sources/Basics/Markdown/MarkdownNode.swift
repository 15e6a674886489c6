import CCmark

/// A node of cmark's tree. Its document owns it.
struct MarkdownNode {
  let pointer: OpaquePointer

  init?(_ pointer: OpaquePointer?) {
    guard let pointer else { return nil }
    self.pointer = pointer
  }

  init?(_ type: cmark_node_type, literal: String) {
    self.init(cmark_node_new(type))
    cmark_node_set_literal(pointer, literal)
  }

  init?(_ type: cmark_node_type, around child: MarkdownNode?) {
    self.init(cmark_node_new(type))
    prepend(child)
  }

  init?(linkTo url: String, around child: MarkdownNode?) {
    self.init(CMARK_NODE_LINK, around: child)
    self.url = url
  }

  var type: cmark_node_type { cmark_node_get_type(pointer) }
  var firstChild: MarkdownNode? { MarkdownNode(cmark_node_first_child(pointer)) }
  var literal: String { cmark_node_get_literal(pointer).map { String(cString: $0) } ?? "" }

  /// The first word of a code block's info string, in lower case.
  var language: String {
    let info = cmark_node_get_fence_info(pointer).map { String(cString: $0) } ?? ""
    return info.prefix { !$0.isWhitespace }.lowercased()
  }

  var url: String {
    get { cmark_node_get_url(pointer).map { String(cString: $0) } ?? "" }
    nonmutating set { cmark_node_set_url(pointer, newValue) }
  }

  /// The level of a heading, from 1 to 6. Any other node has 0.
  var headingLevel: Int {
    get { Int(cmark_node_get_heading_level(pointer)) }
    nonmutating set { cmark_node_set_heading_level(pointer, Int32(clamping: newValue)) }
  }

  var isInLink: Bool {
    sequence(first: self) { MarkdownNode(cmark_node_parent($0.pointer)) }.contains { $0.type == CMARK_NODE_LINK }
  }

  /// The nodes below this one, in document order. What lies inside an image is its description, and is listed only if
  /// this node is that image.
  var descendants: [MarkdownNode] {
    guard let iterator = cmark_iter_new(pointer) else { return [] }
    defer { cmark_iter_free(iterator) }
    var nodes: [MarkdownNode] = []
    while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
      guard event == CMARK_EVENT_ENTER, let node = MarkdownNode(cmark_iter_get_node(iterator)), node.pointer != pointer
      else { continue }
      nodes.append(node)
      if node.type == CMARK_NODE_IMAGE { cmark_iter_reset(iterator, node.pointer, CMARK_EVENT_EXIT) }
    }
    return nodes
  }

  var plainText: String { descendants.map { $0.type == CMARK_NODE_SOFTBREAK ? " " : $0.literal }.joined() }

  func prepend(_ child: MarkdownNode?) {
    if let child, cmark_node_prepend_child(pointer, child.pointer) == 0 { child.free() }
  }

  /// This node goes even when the other cannot take its place, so that a failure never lets markup through.
  func replace(with other: MarkdownNode?) {
    if let other, cmark_node_insert_before(pointer, other.pointer) == 0 { other.free() }
    free()
  }

  func replaceWithChildren() {
    while let child = firstChild {
      if cmark_node_insert_before(pointer, child.pointer) == 0 { child.free() }
    }
    free()
  }

  func free() { cmark_node_free(pointer) }
}
