import PlainText
import SwiftOutline

/// Recognises what stands around an Objective-C++ declaration.
extension SourceTokens {
  private static let mostMacros = 4
  /// A macro's arguments are searched back for at most this many tokens.
  private static let longestMacroArguments = 24

  /// The first tokens of the upper-case macros just before a token, nearest first.
  func macros(before token: Int) -> [Int] {
    let starts = sequence(first: token, next: macro(endingBefore:)).dropFirst().prefix(Self.mostMacros)
    // This macro opens a region, and belongs to no declaration.
    return Array(starts.prefix { !has("NS_ASSUME_NONNULL_BEGIN", at: $0) })
  }

  private func macro(endingBefore next: Int) -> Int? {
    var afterName = next
    if kind(at: next - 1) == .closeParen {
      let nearby = Swift.max(0, next - Self.longestMacroArguments)..<next
      guard let open = nearby.last(where: { end(ofGroupAt: $0) == next && self[$0].kind == .openParen }) else {
        return nil
      }
      afterName = open
    }
    return isMacro(at: afterName - 1) ? afterName - 1 : nil
  }

  /// Whether a name looks like `NS_SWIFT_NAME` or `__attribute__`.
  func isMacro(at index: Int) -> Bool {
    guard kind(at: index) == .identifier else { return false }
    let name = spelling(at: index)
    return name.begins(with: "__") || (name.contains(text: "_") && !name.utf8.contains(where: \.isLowercase))
  }

  /// A signature ends at its semicolon or its body.
  func endsSignature(at index: Int) -> Bool { self[index].kind == .semicolon || self[index].kind == .openBrace }
}
