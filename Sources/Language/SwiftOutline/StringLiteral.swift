import PlainText

/// The text of a string literal as the program would see it.
package struct StringLiteral: Equatable, Sendable {
  /// The texts around the interpolations. There is one more of them than there are interpolations.
  package let segments: [String]

  /// The literal's whole text, or nil if it has an interpolation.
  package var value: String? { segments.count == 1 ? segments.first : nil }
}

extension SourceTokens {
  /// The literal that starts at a `stringStart` token.
  package func stringLiteral(at start: Int) -> StringLiteral? {
    guard kind(at: start) == .stringStart else { return nil }
    var segments: [ArraySlice<UInt8>] = [[]]
    var index = start + 1
    while index < inside(groupAt: start).upperBound {
      if self[index].kind == .stringText {
        segments[segments.count - 1] = text.bytes[bytes(of: index..<index + 1)]
      } else {
        segments.append([])
      }
      index = end(ofGroupAt: index)
    }
    let opener = text.bytes[bytes(of: start..<start + 1)]
    let hashes = opener.prefix { $0 == "#" }.count
    let isMultiline = opener.count - hashes == 3
    if isMultiline { segments = withoutMargin(segments, isClosed: self[start].isClosed) }
    return StringLiteral(segments: segments.map { unescaped($0, hashes: hashes) })
  }
}

/// Removes a multi-line literal's first and last line ends, and the closing quotes' indentation from each line.
private func withoutMargin(_ segments: [ArraySlice<UInt8>], isClosed: Bool) -> [ArraySlice<UInt8>] {
  var lines = segments.map(\.lines)
  let margin = isClosed ? lines[lines.count - 1].removeLast().count : 0
  var result = lines.map { lines in
    let stripped = lines.dropFirst().map { $0.dropFirst($0.prefix(margin).prefix(while: \.isBlank).count) }
    return ArraySlice((lines.prefix(1) + stripped).joined(separator: [.newline]))
  }
  result[0] = result[0].drop(while: \.isBlank)
  if result[0].first == .newline { result[0].removeFirst() }
  return result
}

private func unescaped(_ text: ArraySlice<UInt8>, hashes: Int) -> String {
  let escape = [UInt8(ascii: "\\")] + repeatElement(UInt8(ascii: "#"), count: min(hashes, text.count))
  var result: [UInt8] = []
  var rest = text
  while let byte = rest.first {
    if byte == "\\", rest.starts(with: escape) {
      rest.removeFirst(escape.count)
      result += takeEscaped(from: &rest)
    } else {
      result.append(rest.removeFirst())
    }
  }
  return String(utf8: result)
}

/// Consumes an escape, starting after its backslash and any `#`, and returns the bytes that it stands for.
private func takeEscaped(from rest: inout ArraySlice<UInt8>) -> [UInt8] {
  guard let byte = rest.popFirst() else { return [] }
  switch byte {
  case "n": return [.newline]
  case "r": return [UInt8(ascii: "\r")]
  case "t": return [UInt8(ascii: "\t")]
  case "0": return [0]
  case "\n": return []
  case " ", "\t":
    rest = rest.drop(while: \.isBlank).dropFirst()
    return []
  case "u" where rest.starts(with: "{".utf8):
    let digits = rest.dropFirst().prefix(while: \.isAlphanumeric)
    rest = rest.dropFirst(digits.count + "{}".utf8.count)
    let scalar = UInt32(String(utf8: digits), radix: 16).flatMap(Unicode.Scalar.init) ?? "\u{FFFD}"
    return Array(String(scalar).utf8)
  default: return [byte]
  }
}

extension String {
  /// The text as a Swift string literal. Nothing in it can end the literal or the line, or hide from a reader.
  package var asSwiftLiteral: String {
    let escaped = unicodeScalars.map { scalar in
      let isUnseen = [.control, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory)
      let needsEscape = scalar == "\"" || scalar == "\\" || isUnseen || scalar.properties.isBidiControl
      return needsEscape ? scalar.escaped(asASCII: true) : String(scalar)
    }
    return "\"\(escaped.joined())\""
  }
}
