/// Builds nodes from tokens, with a stack of open containers in place of recursion.
struct JSONParser {
  /// Far beyond what people write, and shallow enough for releasing or comparing a tree, which do recurse.
  static let deepest = 64

  private struct Container {
    let isObject: Bool
    let line: Int
    var elements: [JSONNode] = []
    var members: [JSONNode.Member] = []
    var keyLines: [String: Int] = [:]
    var key = (text: "", line: 0)
    var isKeyRepeated = false

    var opener: String { isObject ? "{" : "[" }
    var closer: String { isObject ? "}" : "]" }
    var node: JSONNode { JSONNode(value: isObject ? .object(members) : .array(elements), line: line) }

    mutating func add(_ node: JSONNode) {
      guard !isKeyRepeated else { return }
      if isObject { members.append(.init(key: key.text, line: key.line, value: node)) } else { elements.append(node) }
    }
  }

  private var scanner: JSONScanner
  private var token = JSONToken(kind: .end, line: 1)
  private var previousLine = 1
  private var open: [Container] = []

  init(_ bytes: [UInt8], asFoundation: Bool) { scanner = JSONScanner(bytes, isStrict: asFoundation) }

  mutating func parse() throws(JSONSyntaxError) -> JSONNode? {
    try advance()
    guard token.kind != .end else { return nil }
    while true {
      guard let node = try nextNode() else { continue }
      guard !open.isEmpty else {
        guard token.kind == .end else { throw error("\(token.kind) comes after the end of the value; remove it") }
        return node
      }
      open[open.count - 1].add(node)
      try skipComma()
    }
  }

  /// The next scalar or container that ends here; nil when a container has only begun.
  private mutating func nextNode() throws(JSONSyntaxError) -> JSONNode? {
    if try isAtCloser() {
      try advance()
      return open.removeLast().node
    }
    if open.last?.isObject == true { try readKey() }
    let first = token
    switch first.kind {
    case .scalar(let scalar):
      try advance()
      return JSONNode(value: .scalar(scalar), line: first.line)
    case .mark("{"), .mark("["):
      guard open.count < Self.deepest else { throw error("values are nested over \(Self.deepest) deep; flatten them") }
      open.append(Container(isObject: first.kind == .mark("{"), line: first.line))
      try advance()
      return nil
    case .word(let word):
      throw error("\(word) is not a value; write true, false, null, a number, or text in double quotes")
    case .mark(",") where open.last?.isObject == false:
      throw error("there is a comma too many; remove it")
    case .mark, .end:
      throw JSONSyntaxError(line: previousLine, message: "a value is missing before \(first.kind); add one")
    }
  }

  /// Whether the innermost container ends here. Throws if the text or another kind of container does.
  private func isAtCloser() throws(JSONSyntaxError) -> Bool {
    guard !open.isEmpty, [.end, .mark("}"), .mark("]")].contains(token.kind) else { return false }
    let container = open[open.count - 1]
    if token.kind == .mark(container.closer) { return true }
    guard token.kind == .end else {
      throw error(
        "\(token.kind) does not close the \(container.opener) on line \(container.line); add \(container.closer)")
    }
    throw JSONSyntaxError(
      line: container.line, message: "this \(container.opener) is never closed; add \(container.closer)")
  }

  private mutating func readKey() throws(JSONSyntaxError) {
    guard case .scalar(.string(let key)) = token.kind else {
      if case .word(let word) = token.kind { throw error("a key needs double quotes; write \"\(word)\"") }
      if token.kind == .mark(",") { throw error("there is a comma too many; remove it") }
      throw error("found \(token.kind) where a key belongs; write a key in double quotes")
    }
    let first = open[open.count - 1].keyLines.updateValue(token.line, forKey: key)
    open[open.count - 1].isKeyRepeated = first != nil
    if let first, !scanner.isStrict {
      throw error("the key \(JSON.string(key).text) is already on line \(first); keep one of the two")
    }
    open[open.count - 1].key = (key, token.line)
    try advance()
    guard token.kind == .mark(":") else {
      throw JSONSyntaxError(line: previousLine, message: "a colon is missing after \(JSON.string(key).text); add one")
    }
    try advance()
  }

  private mutating func skipComma() throws(JSONSyntaxError) {
    if token.kind == .mark(",") { return try advance() }
    if try isAtCloser() { return }
    if token.kind == .mark(":"), let list = open.last, !list.isObject {
      throw error("a list holds no keys; close the [ on line \(list.line), or put the key inside { }")
    }
    throw JSONSyntaxError(line: previousLine, message: "a comma is missing before \(token.kind); add one")
  }

  private mutating func advance() throws(JSONSyntaxError) {
    previousLine = token.line
    token = try scanner.next()
  }

  private func error(_ message: String) -> JSONSyntaxError { JSONSyntaxError(line: token.line, message: message) }
}
