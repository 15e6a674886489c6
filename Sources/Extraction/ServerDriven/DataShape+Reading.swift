import Catalog
import PlainText
import SwiftOutline

extension DataShape {
  /// Every named type is a `model` here, the standard library's too, since the repository may shadow those.
  init(written range: Range<Int>, in tokens: Tokens) {
    let longest = 200
    let text = tokens.inline(range).filter { $0 != " " }
    self = text.utf8.count > longest ? .unread("its type is too long to read") : DataShape(written: text[...])
  }

  private init(written text: Substring) {
    func inside(_ opening: String, _ closing: String) -> Substring? {
      text.hasPrefix(opening) && text.hasSuffix(closing) ? text.dropFirst(opening.count).dropLast(closing.count) : nil
    }
    if let inner = inside("", "?") ?? inside("", "!") ?? inside("Optional<", ">") {
      self = .nullable(DataShape(written: inner))
    } else if let inner = inside("[String:", "]") ?? inside("Dictionary<String,", ">") {
      self = .map(DataShape(written: inner))
    } else if let inner = inside("[", "]") ?? inside("Array<", ">") ?? inside("Set<", ">") {
      let isDictionary = inner.prefix { $0 != "[" }.contains(":")
      self = isDictionary ? .unread("its keys are not strings") : .list(DataShape(written: inner))
    } else {
      let isName = text.utf8.allSatisfy { $0.isAlphanumeric || $0 >= 0x80 || "._".utf8.contains($0) }
      self = isName && !text.isEmpty ? .model(String(text)) : .unread("\(text) is generic, or no plain type")
    }
  }
}
