import SwiftOutline

extension SourceTokens {
  /// Returns the open brace of a variable's getter, or nil if the variable is stored, is only required by a protocol, or
  /// lends out its value in place of a getter.
  package func getter(of variable: Declaration) -> Int? {
    guard let open = variable.body, variable.value == nil else { return nil }
    var index = open + 1
    while kind(at: index) == .attribute || has("mutating", at: index) || has("nonmutating", at: index) { index += 1 }
    guard !has("didSet", at: index), !has("willSet", at: index) else { return nil }
    let isAddressor = has("unsafeAddress", at: index) || has("_read", at: index)
    guard !isAddressor || kind(at: index + 1) != .openBrace else { return nil }
    let parts = sequence(first: index, next: end(ofGroupAt:)).prefix { $0 < inside(groupAt: open).upperBound }
    let listsAccessors = isGetKeyword(at: index) || (has("set", at: index) && parts.contains(where: isGetKeyword))
    guard listsAccessors else { return open }
    return parts.drop { !isGetKeyword(at: $0) }.first { kind(at: $0) == .openBrace }
  }

  /// In `get(key)` and `get.value` the word is a name.
  private func isGetKeyword(at index: Int) -> Bool {
    has("get", at: index) && kind(at: index + 1) != .openParen && kind(at: index + 1) != .dot
  }
}
