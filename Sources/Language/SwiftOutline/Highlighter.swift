/// A run of source text and the part that it plays, if that deserves a colour.
package struct HighlightSpan: Equatable, Hashable, Sendable {
  package enum Role: String, Sendable, CaseIterable {
    case keyword, type, string, number, comment, attribute, call, member
  }

  package let text: String
  package let role: Role?

  package init(text: String, role: Role?) {
    self.text = text
    self.role = role
  }
}

/// Colours Swift, and Objective-C as far as the two look alike.
package enum Highlighter {
  package typealias Role = HighlightSpan.Role

  /// Splits code into spans that concatenate to it again. Neighbouring spans never share a role.
  package static func spans(in code: String) -> [HighlightSpan] {
    let tokens = SourceTokens(SourceText(verbatim: Array(code.utf8)))
    let roles = SourceTokenRoles(tokens)
    var runs: [(end: Int, role: Role?)] = []
    func extend(to end: Int, as role: Role?) {
      guard end > runs.last?.end ?? 0 else { return }
      if let last = runs.last, last.role == role { runs.removeLast() }
      runs.append((end, role))
    }
    var comments = tokens.comments[...]
    func addTrivia(upTo end: Int) {
      while let comment = comments.first, comment.lowerBound < end {
        extend(to: comment.lowerBound, as: nil)
        extend(to: comment.upperBound, as: .comment)
        comments.removeFirst()
      }
      extend(to: end, as: nil)
    }
    for index in tokens.indices {
      addTrivia(upTo: tokens[index].start)
      extend(to: tokens[index].end, as: roles.role(at: index))
    }
    addTrivia(upTo: tokens.text.bytes.count)
    return zip([0] + runs.map(\.end), runs).map { start, run in
      HighlightSpan(text: tokens.text.string(start..<run.end), role: run.role)
    }
  }
}
