import Catalog
import Hashing
import PlainText
import SwiftOutline

/// Follows a file token by token, and knows what a member with only a dot before it is given to.
struct Expectation {
  /// What is known within one pair of brackets.
  private struct Scope {
    /// The name before the opening parenthesis.
    var callee: Int?
    /// The label of the current argument, or what stands before the `=` of the current statement.
    var target: Int?
    var isAssigning = false
    /// The last name of the type that the function or property around gives.
    var result: Int?
    var isBlock = false
    /// Each element of an array goes where the array does.
    var isList = false

    mutating func forgetTarget() {
      target = nil
      isAssigning = false
    }
  }

  private typealias Form = DesignTokenSpelling.Form

  /// A name suggests a form if it is one of these words, or ends in one that may be a last word.
  private struct Word {
    let letters: [UInt8]
    let form: Form
    let mayBeLast: Bool
  }

  private static let words: [Word] = {
    let whole: [Form: [String]] = [
      .givenAsColour: ["foregroundStyle", "foreground", "fill", "stroke", "strokeBorder", "border", "overlay"],
      .givenAsLength: [
        "width", "height", "top", "bottom", "leading", "trailing", "left", "right", "constant", "minLength",
      ],
    ]
    let last: [Form: [String]] = [
      .givenAsColour: ["color", "colors", "colour", "tint", "background"], .givenAsFont: ["font"],
      .givenAsImage: ["image", "icon"], .givenAsLength: ["padding", "spacing", "radius"],
    ]
    return [(whole, false), (last, true)].flatMap { table, mayBeLast in
      table.flatMap { form, names in
        names.map { Word(letters: Array($0.lowered.utf8), form: form, mayBeLast: mayBeLast) }
      }
    }
  }()

  private let tokens: SourceTokens
  /// The last name of each function's or property's type, by the brace that opens its body.
  private var results: [Int: Int] = [:]
  private var scope = Scope(isBlock: true)
  private var outerScopes: [Scope] = []

  init(_ tokens: SourceTokens, declarations: [Declaration]) {
    self.tokens = tokens
    for index in declarations.indices {
      if let body = declarations[index].body, let type = declarations[index].type {
        results[body] = tokens.lastName(ofTypeEndingAt: type.upperBound - 1)
      }
    }
  }

  /// The form of what is given to a parameter or a property with the name at `index`.
  static func form(suggestedBy index: Int, in tokens: SourceTokens) -> DesignTokenSpelling.Form {
    let token = tokens[index]
    let lowerCaseBit: UInt8 = 0x20
    return tokens.text.bytes.withUnsafeBufferPointer { text in
      let name = text[token.start..<token.end]
      let found = words.first { word in
        word.letters.last == name.last && (word.mayBeLast || word.letters.count == name.count)
          && name.suffix(word.letters.count).elementsEqual(word.letters) { $0 | lowerCaseBit == $1 }
      }
      return found?.form ?? .given
    }
  }

  mutating func pass(_ index: Int) {
    let token = tokens[index]
    if token.startsLine, scope.isBlock, scope.isAssigning, token.kind == .identifier,
      tokens.kind(at: index - 1) != .operator
    {
      scope.forgetTarget()
    }
    switch token.kind {
    case .openParen:
      outerScopes.append(scope)
      // Parentheses with no name before them only group, and `.init(…)` mostly converts.
      if tokens.kind(at: index - 1) == .identifier, !token.followsSpace, !tokens.has("init", at: index - 1) {
        scope = Scope(callee: index - 1)
      }
    case .openBracket:
      outerScopes.append(scope)
      scope.isBlock = false
      scope.isList = true
    case .openBrace:
      outerScopes.append(scope)
      scope = Scope(result: results[index] ?? scope.result, isBlock: true)
    case .closeParen, .closeBracket, .closeBrace: scope = outerScopes.popLast() ?? scope
    case .comma where !scope.isList: scope.forgetTarget()
    case .colon where !scope.isBlock && !scope.isList:
      let beforeLabel = tokens.kind(at: index - 2)
      if tokens.kind(at: index - 1) == .identifier, beforeLabel == .openParen || beforeLabel == .comma {
        scope.target = index - 1
      }
    case .operator where tokens.has("=", at: index):
      scope.target = tokens.lastName(ofTypeEndingAt: index - 1)
      scope.isAssigning = true
    default: break
    }
  }

  /// Spells the member whose dot is at `dot`.
  func spelling(ofMember name: UInt64, afterDotAt dot: Int) -> DesignTokenSpelling {
    func expecting(_ type: Int) -> DesignTokenSpelling {
      DesignTokenSpelling(.expected, name, subject: DesignTokenSpelling.subject(tokens.hash(at: type)))
    }
    if tokens.has("==", at: dot - 1) || tokens.has("!=", at: dot - 1) { return DesignTokenSpelling(.given, name) }
    if scope.isAssigning, let target = scope.target {
      guard !tokens.isCapitalised(at: target) else { return expecting(target) }
      return DesignTokenSpelling(
        Self.form(suggestedBy: target, in: tokens), name,
        subject: DesignTokenSpelling.place(named: tokens.hash(at: target)))
    }
    guard let callee = scope.callee else { return scope.result.map(expecting) ?? DesignTokenSpelling(.given, name) }
    let place = DesignTokenSpelling.place(of: tokens.hash(at: callee), named: scope.target.map(tokens.hash) ?? 0)
    // The label says most, but `UIImage(resource:)` and `Color(uiColor:)` say it by their types.
    let byLabel = scope.target.map { Self.form(suggestedBy: $0, in: tokens) } ?? .given
    let asksCallee = byLabel == .given && (scope.target == nil || tokens.isCapitalised(at: callee))
    return DesignTokenSpelling(asksCallee ? Self.form(suggestedBy: callee, in: tokens) : byLabel, name, subject: place)
  }
}

extension SourceTokens {
  /// Hashes a token's text, without the backticks around a name.
  func hash(at index: Int) -> UInt64 {
    let token = self[index]
    let isQuoted = token.kind == .identifier && token.firstByte == UInt8(ascii: "`") && token.end - token.start > 2
    let margin = isQuoted ? 1 : 0
    return hash(ofBytes: token.start + margin..<token.end - margin)
  }

  func hash(ofBytes range: Range<Int>) -> UInt64 {
    var hash = StableHash()
    text.bytes.withUnsafeBytes { hash.add(UnsafeRawBufferPointer(rebasing: $0[range])) }
    return hash.value
  }

  /// Finds the `Color` of `SwiftUI.Color?` or of `[Color]`, from the type's last token.
  func lastName(ofTypeEndingAt last: Int) -> Int? {
    var index = last
    while kind(at: index) == .closeBracket || kind(at: index) == .operator, last - index < 3 { index -= 1 }
    return kind(at: index) == .identifier ? index : nil
  }
}
