import PlainText

/// One `{{...}}` in a template's source.
struct Tag {
  enum Kind {
    case escaped, raw, section, invertedSection, end, partial, comment, delimiters
  }

  let kind: Kind
  let name: String
  let range: Range<Int>
  /// The tag's whole line, with its line end, when the tag stands alone there and the line is left out of the output.
  let standaloneLine: Range<Int>?
}

/// Finds the tags of a template in order, following changes of delimiter.
struct TagScanner {
  /// A sigil is the character after the opening delimiter that gives a tag its kind, as `#` does in `{{#items}}`.
  private static let kindsBySigil: [UInt8: Tag.Kind] = [
    UInt8(ascii: "{"): .raw, UInt8(ascii: "&"): .raw, UInt8(ascii: "#"): .section,
    UInt8(ascii: "^"): .invertedSection, UInt8(ascii: "/"): .end, UInt8(ascii: ">"): .partial,
    UInt8(ascii: "!"): .comment, UInt8(ascii: "="): .delimiters,
  ]

  private let source: [UInt8]
  private var position = 0
  private var opener = Array("{{".utf8)
  private var closer = Array("}}".utf8)

  init(_ source: [UInt8]) { self.source = source }

  mutating func next() throws(TemplateError) -> Tag? {
    guard let start = source.firstOffset(of: opener, from: position) else { return nil }
    let sigil = source.dropFirst(start + opener.count).first
    let markedKind = sigil.flatMap { Self.kindsBySigil[$0] }
    let kind = markedKind ?? .escaped
    let nameStart = start + opener.count + (markedKind == nil ? 0 : 1)
    let ending = ending(forSigil: sigil)
    guard let nameEnd = source.firstOffset(of: ending, from: nameStart) else {
      throw error(at: start, "this tag is never closed; end it with \(String(utf8: ending))")
    }
    let name = String(utf8: source[nameStart..<nameEnd]).trimmed
    if kind == .delimiters {
      try changeDelimiters(to: name, at: start)
    } else if kind != .comment, name.isEmpty || name.utf8.contains(where: \.isSpaceOrControl) {
      throw error(at: start, "a tag needs one name with no spaces, not \"\(name)\"")
    }
    position = nameEnd + ending.count
    let line = kind == .escaped || kind == .raw ? nil : standaloneLine(around: start..<position)
    return Tag(kind: kind, name: name, range: start..<position, standaloneLine: line)
  }

  func error(at offset: Int, _ message: String) -> TemplateError {
    TemplateError(line: 1 + source[..<offset].count { $0 == UInt8(ascii: "\n") }, message: message)
  }

  private mutating func changeDelimiters(to pair: String, at offset: Int) throws(TemplateError) {
    let parts = Array(pair.utf8).split(whereSeparator: \.isSpaceOrControl)
    guard parts.count == 2 else { throw error(at: offset, "give two delimiters, as in {{=<% %>=}}") }
    opener = Array(parts[0])
    closer = Array(parts[1])
  }

  /// Returns the bytes that end a tag. `{{{name}}}` and `{{=<% %>=}}` have one more before the closing delimiter.
  private func ending(forSigil sigil: UInt8?) -> [UInt8] {
    switch sigil {
    case UInt8(ascii: "{"): "}".utf8 + closer
    case UInt8(ascii: "="): "=".utf8 + closer
    default: closer
    }
  }

  private func standaloneLine(around tag: Range<Int>) -> Range<Int>? {
    var start = tag.lowerBound
    var end = tag.upperBound
    while start > 0, source[start - 1].isBlank { start -= 1 }
    while end < source.count, source[end].isBlank { end += 1 }
    guard start == 0 || source[start - 1] == UInt8(ascii: "\n") else { return nil }
    if end == source.count { return start..<end }
    if source[end...].starts(with: "\r\n".utf8) { return start..<end + 2 }
    return source[end] == UInt8(ascii: "\n") ? start..<end + 1 : nil
  }
}
