/// Builds nodes from tokens, with a stack of open containers in place of recursion.
struct JSONParser {
  /// The limit on nesting is far beyond what people write, and shallow enough for releasing or comparing a tree, both
  /// of which recurse.
  static let deepest = 64
  /// `JSONDecoder` refuses a text that is nested deeper than this.
  private static let deepestInFoundation = 512

  /// An array or object whose closing mark has not been read yet.
  private struct Container {
    let isObject: Bool
    let line: Int
    var elements: [JSONNode] = []
    var members: [JSONNode.Member] = []
    /// The line on which each key last appeared.
    var keyLines: [String: Int] = [:]
    /// The key whose value comes next.
    var key = Key(text: "", line: 0)

    var opener: String { isObject ? "{" : "[" }
    var closer: String { isObject ? "}" : "]" }
    var node: JSONNode { JSONNode(value: isObject ? .object(members) : .array(elements), line: line) }

    mutating func add(_ node: JSONNode) {
      if !isObject {
        elements.append(node)
      } else if !key.isRepeated {
        members.append(.init(key: key.text, line: key.line, value: node, keyFlaw: key.flaw))
      }
    }
  }

  private struct Key {
    let text: String
    let line: Int
    var flaw: JSONFlaw?
    var isRepeated = false
  }

  private var scanner: JSONScanner
  private var token = JSONToken(kind: .end, line: 1)
  private var previousLine = 1
  /// The containers around the present token, the innermost last.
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

  /// Reads the next scalar, or the end of a container. Returns nil when it has only read the start of a container.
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
      let subject = scanner.isStrict ? found : word
      throw error("\(subject) is not a value; write true, false, null, a number, or text in double quotes")
    case .mark(",") where open.last?.isObject == false:
      throw error("there is a comma too many; remove it")
    case .mark, .end:
      throw JSONSyntaxError(line: previousLine, message: "a value is missing before \(first.kind); add one")
    }
  }

  /// Returns whether the innermost container ends here. Throws at the end of the text, or at the wrong closing mark.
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
    let earlierLine = open[open.count - 1].keyLines.updateValue(token.line, forKey: key)
    if let earlierLine, !scanner.isStrict {
      throw error("the key \(key.quoted) is already on line \(earlierLine); keep one of the two")
    }
    open[open.count - 1].key = Key(text: key, line: token.line, flaw: token.flaw, isRepeated: earlierLine != nil)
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
