import SwiftOutline

extension SourceTokens {
  /// Objective-C's comments, strings and brackets are near enough to Swift's for the same lexer to serve.
  convenience init(objectiveC text: SourceText) {
    self.init(text, as: SourceText(Self.withoutCharacterLiterals(text.bytes)))
  }

  /// The whole message, or the call with all that is chained to it, around a class's or a function's name.
  func objectiveCCall(naming name: Int) -> Range<Int> {
    guard kind(at: name + 1) != .openParen else {
      return
        (has("CK", at: name - 3) ? name - 3 : name)..<(CallSyntax(named: name, in: self).map {
          $0.modifiers.last?.call.end ?? $0.end
        } ?? name + 1)
    }
    let open = has("alloc", at: name + 1) && kind(at: name - 2) == .openBracket ? name - 2 : name - 1
    return open..<end(ofGroupAt: open)
  }

  /// Blanks the inside of `'"'` and `'{'`, keeping every offset.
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
