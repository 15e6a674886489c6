import SwiftParser
import SwiftSyntax

/// Collects the comments, strings, regular expressions and numbers that SwiftSyntax sees.
final class LiteralFinder: SyntaxVisitor {
  private(set) var facts: [Fact] = []

  override func visitPost(_ node: StringLiteralExprSyntax) {
    facts.append(Fact("string \(node.representedLiteralValue?.debugDescription ?? "")", node.bytes))
  }

  override func visitPost(_ node: SimpleStringLiteralExprSyntax) {
    let value = node.segments.map(\.content.text).joined()
    facts.append(Fact("string \(value.debugDescription)", node.bytes))
  }

  override func visitPost(_ node: ExpressionSegmentSyntax) { facts.append(Fact("interpolation", node.bytes)) }

  override func visitPost(_ node: RegexLiteralExprSyntax) { facts.append(Fact("regex", node.bytes)) }

  override func visit(_ node: VersionTupleSyntax) -> SyntaxVisitorContinueKind {
    // The parser splits `17.0.1` again after lexing it as `17.0`, a dot and `1`.
    let numbers = node.components.map(\.number.bytes)
    facts.append(Fact("number", node.major.bytes.lowerBound..<(numbers.first ?? node.major.bytes).upperBound))
    facts += numbers.dropFirst().map { Fact("number", $0) }
    node.tokens(viewMode: .sourceAccurate).forEach(addComments)
    return .skipChildren
  }

  override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
    switch token.tokenKind {
    case .integerLiteral, .floatLiteral: facts.append(Fact("number", token.bytes))
    case .shebang: facts.append(Fact("comment", token.bytes))
    default: break
    }
    addComments(around: token)
    return .skipChildren
  }

  private func addComments(around token: TokenSyntax) {
    for (trivia, start) in [
      (token.leadingTrivia, token.position), (token.trailingTrivia, token.endPositionBeforeTrailingTrivia),
    ] {
      var offset = start.utf8Offset
      for piece in trivia {
        let end = offset + piece.sourceLength.utf8Length
        if piece.isComment { facts.append(Fact("comment", offset..<end)) }
        offset = end
      }
    }
  }
}

extension SyntaxProtocol {
  var bytes: Range<Int> { positionAfterSkippingLeadingTrivia.utf8Offset..<endPositionBeforeTrailingTrivia.utf8Offset }
}
