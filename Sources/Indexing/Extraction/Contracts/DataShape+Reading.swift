import Catalog
import PlainText
import SwiftOutline

extension DataShape {
  /// Reads a type as it is written. Every named type becomes a `model`, even `String`, since the repository may
  /// declare its own.
  init(written range: Range<Int>, in tokens: SourceTokens) { self.init(written: tokens.inline(range)) }

  package init(written type: String) {
    // This bounds the recursion on the types inside it.
    let longest = 200
    let text = type.filter { $0 != " " }
    self = text.utf8.count > longest ? .unread("its type is too long to read") : DataShape(compact: text[...])
  }

  private init(compact text: Substring) {
    func inside(_ opening: String, _ closing: String) -> Substring? {
      text.hasPrefix(opening) && text.hasSuffix(closing) ? text.dropFirst(opening.count).dropLast(closing.count) : nil
    }
    let name = text.prefix { $0 != "<" }
    if let inner = inside("", "?") ?? inside("", "!") ?? inside("Optional<", ">") {
      self = .nullable(DataShape(compact: inner))
    } else if let inner = inside("[String:", "]") ?? inside("Dictionary<String,", ">") {
      self = .map(DataShape(compact: inner))
    } else if let inner = inside("[", "]") ?? inside("Array<", ">") ?? inside("Set<", ">") {
      let isDictionary = inner.parts(separatedBy: ":").count > 1
      self = isDictionary ? .unread("its keys are not strings") : .list(DataShape(compact: inner))
    } else if text.isTypeName {
      self = .model(String(text))
    } else if name.isTypeName, let arguments = inside(name + "<", ">") {
      self = .generic(String(name), arguments.parts(separatedBy: ",").map(DataShape.init(compact:)))
    } else {
      self = .unread("\(text) is no plain type")
    }
  }

  /// The names in a written type, those of generic arguments included.
  package var writtenNames: [String] {
    switch core {
    case .model(let name): [name]
    case .generic(let name, let arguments): [name] + arguments.flatMap(\.writtenNames)
    default: []
    }
  }
}

extension Substring {
  fileprivate var isTypeName: Bool {
    !isEmpty && utf8.allSatisfy { $0.isAlphanumeric || $0 >= 0x80 || "._".utf8.contains($0) }
  }

  /// Splits at the separators that lie in no brackets.
  fileprivate func parts(separatedBy separator: Character) -> [Substring] {
    var parts: [Substring] = []
    var start = startIndex
    var depth = 0
    for position in indices {
      if "<[(".contains(self[position]) { depth += 1 }
      if ">])".contains(self[position]) { depth -= 1 }
      guard depth == 0, self[position] == separator else { continue }
      parts.append(self[start..<position])
      start = index(after: position)
    }
    return parts + [self[start...]]
  }
}
