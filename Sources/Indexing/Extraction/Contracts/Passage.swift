import Catalog
import SwiftOutline

/// What one function, variable or type alias names. It shows how a screen's type gets to a generic client.
package struct Passage: Sendable {
  package let types: Set<String>
  /// The functions that it calls.
  package let calls: Set<String>
  /// The generic types that it writes out, such as `Response<Page>`.
  package let genericTypes: [DataShape]

  fileprivate init(_ range: Range<Int>, in tokens: SourceTokens) {
    let names = tokens.identifiers(in: range)
    let typeNames = names.filter(tokens.isCapitalised)
    types = Set(typeNames.map(tokens.spelling))
    calls = Set(
      names.filter { [.openParen, .openBrace].contains(tokens.kind(at: $0 + 1)) && !tokens.isDeclaredName(at: $0) }
        .map(tokens.spelling))
    genericTypes = typeNames.compactMap { name in
      guard let end = tokens.end(ofGenericsAt: name + 1) else { return nil }
      // The closing token may also close an outer type or make this one optional, as `>>` and `>?` do.
      var depth = 0
      let written = tokens.inline(name..<end).prefix { character in
        if character == "<" { depth += 1 }
        if character == ">" { depth -= 1 }
        return character != ">" || depth > 0
      }
      return DataShape(written: written + ">")
    }
  }
}

extension SourceFacts {
  /// The file's passages are not kept. Only files that name a screen are ever asked, and they are outlined again then.
  package var passages: [Passage] {
    let outline = file.outline
    return outline.declarations.filter { [.function, .initializer, .variable, .typealias].contains($0.kind) }
      .map { Passage($0.tokens, in: outline.tokens) }
  }
}
