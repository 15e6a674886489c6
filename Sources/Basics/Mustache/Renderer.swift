import JSON

/// Walks a template's nodes over a stack of contexts and collects the bytes.
struct Renderer {
  /// The limit counts sections and partials together. A partial below this depth renders as nothing, which ends one
  /// that includes itself. It leaves room for a tree of 60 levels and fits the 512 KB stack of a macOS worker thread.
  static let maximumDepth = 192

  private(set) var output: [UInt8] = []
  private var contexts: [JSON]
  private let partials: [String: Template]
  private let isHTML: Bool

  init(data: JSON, partials: [String: Template], isHTML: Bool) {
    contexts = [data]
    self.partials = partials
    self.isHTML = isHTML
  }

  mutating func render(_ nodes: [TemplateNode], indent: [UInt8], depth: Int) {
    for node in nodes {
      switch node {
      case .text(let bytes, let lineStarts):
        append(bytes, indent: indent, at: lineStarts)
      case .variable(let path, let isEscaped):
        append(value(at: path), isEscaped: isEscaped && isHTML)
      case .section(let path, let isInverted, let children):
        let value = value(at: path)
        guard isTruthy(value) != isInverted else { continue }
        if isInverted {
          render(children, indent: indent, depth: depth + 1)
        } else if case .array(let items) = value {
          for item in items { render(children, within: item, indent: indent, depth: depth + 1) }
        } else {
          render(children, within: value, indent: indent, depth: depth + 1)
        }
      case .partial(let name, let ownIndent):
        guard depth < Self.maximumDepth, let partial = partials[name] else { continue }
        render(partial.nodes, indent: ownIndent.map { indent + $0 } ?? [], depth: depth + 1)
      }
    }
  }

  private mutating func render(_ nodes: [TemplateNode], within context: JSON, indent: [UInt8], depth: Int) {
    contexts.append(context)
    render(nodes, indent: indent, depth: depth)
    contexts.removeLast()
  }

  /// Only a path's first name is sought in the outer contexts; the rest must be inside what that finds.
  private func value(at path: [String]) -> JSON {
    guard let first = path.first else { return contexts.last ?? .null }
    for case .object(let context) in contexts.reversed() {
      guard var value = context[first] else { continue }
      for name in path.dropFirst() {
        guard case .object(let object) = value, let member = object[name] else { return .null }
        value = member
      }
      return value
    }
    return .null
  }

  private func isTruthy(_ value: JSON) -> Bool {
    switch value {
    case .null: false
    case .bool(let flag): flag
    case .string(let text): !text.isEmpty
    case .array(let items): !items.isEmpty
    case .int, .double, .object: true
    }
  }

  private mutating func append(_ text: [UInt8], indent: [UInt8], at lineStarts: [Int]) {
    guard !indent.isEmpty else { return output.append(contentsOf: text) }
    var position = 0
    for start in lineStarts {
      output.append(contentsOf: text[position..<start])
      output.append(contentsOf: indent)
      position = start
    }
    output.append(contentsOf: text[position...])
  }

  private mutating func append(_ value: JSON, isEscaped: Bool) {
    switch value {
    case .string(var text):
      text.withUTF8 { isEscaped ? appendEscaped($0) : output.append(contentsOf: $0) }
    case .int(let number):
      output.append(contentsOf: String(number).utf8)
    case .double(let number):
      let text = if let whole = Int(exactly: number) { String(whole) } else { String(number) }
      output.append(contentsOf: text.utf8)
    case .bool(let flag):
      output.append(contentsOf: String(flag).utf8)
    case .null, .array, .object:
      break
    }
  }

  private mutating func appendEscaped(_ text: UnsafeBufferPointer<UInt8>) {
    var runStart = 0
    for index in text.indices {
      let entity: StaticString
      switch text[index] {
      case UInt8(ascii: "&"): entity = "&amp;"
      case UInt8(ascii: "<"): entity = "&lt;"
      case UInt8(ascii: ">"): entity = "&gt;"
      case UInt8(ascii: "\""): entity = "&quot;"
      case UInt8(ascii: "'"): entity = "&#39;"
      default: continue
      }
      output.append(contentsOf: UnsafeBufferPointer(rebasing: text[runStart..<index]))
      entity.withUTF8Buffer { output.append(contentsOf: $0) }
      runStart = index + 1
    }
    output.append(contentsOf: UnsafeBufferPointer(rebasing: text[runStart...]))
  }
}
