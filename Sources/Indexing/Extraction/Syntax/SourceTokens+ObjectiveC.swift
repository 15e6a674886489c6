import SwiftOutline

extension SourceTokens {
  /// Objective-C's comments, strings and brackets are near enough to Swift's for the same lexer to serve.
  convenience init(objectiveC text: SourceText) {
    self.init(text, as: SourceText(Self.withoutCharacterLiterals(text.bytes)))
  }

  /// Overwrites the character in a literal such as `'"'`, `'{'` or `'\''` with `x`, keeping every offset. Swift has no
  /// such literals, so the lexer would take the character for the start of a string or a block.
  private static func withoutCharacterLiterals(_ source: [UInt8]) -> [UInt8] {
    var bytes = source
    let quote = UInt8(ascii: "'")
    for index in source.indices.dropFirst().dropLast() where source[index + 1] == quote && source[index] < 0x80 {
      let isEscaped = index > 1 && source[index - 1] == UInt8(ascii: "\\") && source[index - 2] == quote
      guard source[index - 1] == quote || isEscaped, source[index] != UInt8(ascii: "\n") else { continue }
      bytes[index] = UInt8(ascii: "x")
      if isEscaped { bytes[index - 1] = UInt8(ascii: "x") }
    }
    return bytes
  }
}
