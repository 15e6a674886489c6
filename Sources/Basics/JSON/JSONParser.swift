/// Builds nodes from tokens, with a stack of open containers in place of recursion.
struct JSONParser {
  /// Far beyond what people write, and shallow enough for releasing or comparing a tree, which do recurse.
  static let deepest = 64
  /// `JSONDecoder` refuses a text that is nested deeper than this.
  private static let deepestInFoundation = 512

  private struct Container {
    let isObject: Bool
    let line: Int
    var elements: [JSONNode] = []
    var members: [JSONNode.Member] = []
    var keyLines: [String: Int] = [:]
    var key = (text: "", line: 0)
    var keyFlaw: JSONFlaw?
    var isKeyRepeated = false

    var opener: String { isObject ? "{" : "[" }
    var closer: String { isObject ? "}" : "]" }
    var node: JSONNode { JSONNode(value: isObject ? .object(members) : .array(elements), line: line) }

    mutating func add(_ node: JSONNode) {
      guard !isKeyRepeated else { return }
      guard isObject else { return elements.append(node) }
      members.append(.init(key: key.text, line: key.line, value: node, keyFlaw: keyFlaw))
    }
  }

  private var scanner: JSONScanner
  private var token = JSONToken(kind: .end, line: 1)
  private var previousLine = 1
  private var open: [Container] = []

  init(_ bytes: [UInt8], asFoundation: Bool) { scanner = JSONScanner(bytes, isStrict: asFoundation) }

  mutating func parse() throws(JSONSyntaxError) -> JSONNode? {
    do {
      return try root()
    } catch {
      // A text that ran over a line end most likely lacks its quote, and all that followed it was misread.
      throw scanner.unclosedText ?? error
    }
  }

  private mutating func root() throws(JSONSyntaxError) -> JSONNode? {
    try advance()
    guard token.kind != .end else { return nil }
    while true {
      guard let node = try nextNode() else { continue }
      guard !open.isEmpty else {
        guard token.kind == .end else { throw error("\(found) comes after the end of the value; remove it") }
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
      return JSONNode(value: .scalar(scalar), line: first.line, flaw: first.flaw)
    case .mark("{"), .mark("["):
      guard open.count < Self.deepest else { throw try depthError() }
      open.append(Container(isObject: first.kind == .mark("{"), line: first.line))
      try advance()
      return nil
    case .word(let word):
      throw error(
        "\(scanner.isStrict ? found : word) is not a value; write true, false, null, a number, or text in double quotes"
      )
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
      if case .word = token.kind {
        throw error("a key needs double quotes; \(scanner.isStrict ? "add them" : "write " + found)")
      }
      if token.kind == .mark(",") { throw error("there is a comma too many; remove it") }
      throw error("found \(found) where a key belongs; write a key in double quotes")
    }
    let first = open[open.count - 1].keyLines.updateValue(token.line, forKey: key)
    open[open.count - 1].isKeyRepeated = first != nil
    if let first, !scanner.isStrict {
      throw error("the key \(JSON.string(key).text) is already on line \(first); keep one of the two")
    }
    open[open.count - 1].key = (key, token.line)
    open[open.count - 1].keyFlaw = token.flaw
    try advance()
    guard token.kind == .mark(":") else {
      let place = scanner.isStrict ? "a key" : key.quoted
      throw JSONSyntaxError(line: previousLine, message: "a colon is missing after \(place); add one")
    }
    try advance()
  }

  private mutating func skipComma() throws(JSONSyntaxError) {
    if token.kind == .mark(",") { return try advance() }
    if try isAtCloser() { return }
    if token.kind == .mark(":"), let list = open.last, !list.isObject {
      throw error("a list holds no keys; close the [ on line \(list.line), or put the key inside { }")
    }
    throw JSONSyntaxError(line: previousLine, message: "a comma is missing before \(found); add one")
  }

  private mutating func advance() throws(JSONSyntaxError) {
    previousLine = token.line
    token = try scanner.next()
  }

  /// Reads on, to tell a text that is too deep for this parser from one that is too deep for Foundation as well.
  private mutating func depthError() throws(JSONSyntaxError) -> JSONSyntaxError {
    var tooDeep = error("values are nested over \(Self.deepest) deep; flatten them")
    guard scanner.isStrict else { return tooDeep }
    var depth = open.count
    while token.kind != .end, depth <= Self.deepestInFoundation {
      if token.kind == .mark("{") || token.kind == .mark("[") { depth += 1 }
      if token.kind == .mark("}") || token.kind == .mark("]") { depth -= 1 }
      try advance()
    }
    tooDeep.isOverLimit = depth == 0
    return tooDeep
  }

  /// The present token, as a message names it.
  private var found: String { scanner.isStrict ? token.kind.withoutContent : token.kind.description }

  private func error(_ message: String) -> JSONSyntaxError { JSONSyntaxError(line: token.line, message: message) }
}
