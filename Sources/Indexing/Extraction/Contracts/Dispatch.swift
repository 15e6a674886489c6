import Catalog
import PlainText
import SwiftOutline

/// Code that branches on a type string: a `switch`, a chain of `if`, or a dictionary of closures.
package struct Dispatch: Sendable {
  /// One `case`, one block of the chain, or one closure of the dictionary.
  package struct Branch: Sendable {
    /// The case names or the strings that lead here. The branch that takes the rest has none.
    package let labels: [String]
    package let line: Int
    /// The tokens of its code.
    let body: Range<Int>
    /// The types that it names, in order.
    package private(set) var types: [String] = []
    /// Those of them that it decodes: `T.self`, `T(from:)`, or an annotation.
    package private(set) var decoded: [String] = []
    /// Its other names, among which is the key or the field that the data comes from.
    package private(set) var names: Set<String> = []

    /// Whether it lets decoding fail, or reads a keyed container in any way but one `decode(Model.self, forKey:)`.
    package private(set) var isIntricate = false

    /// How many calls in it decode something from a container or a decoder.
    package private(set) var callCount = 0

    /// Whether it reads from a keyed container, or hands a decoder on.
    package var decodes: Bool { callCount > 0 || names.contains("decoder") }

    /// A branch that builds a view is short. One that is not is read only so far.
    private static let longest = 400

    init(labels: [String], at start: Int, body: Range<Int>, in tokens: SourceTokens) {
      self.labels = labels
      self.body = body
      line = tokens.line(at: start)
      let code = body.prefix(Self.longest)
      let decodesWrapper = readNames(in: code, of: tokens)
      readCalls(in: code, of: tokens)
      if decodesWrapper { isIntricate = true }
    }

    /// Gathers the names, and tells whether a generic wrapper is decoded, as in `Lossy<Row>.self`.
    private mutating func readNames(in code: Range<Int>, of tokens: SourceTokens) -> Bool {
      var decodesWrapper = false
      for index in tokens.identifiers(in: code) {
        guard tokens.isCapitalised(at: index) else {
          names.insert(tokens.spelling(at: index))
          continue
        }
        guard tokens.kind(at: index - 1) != .dot else { continue }
        var end = index + 1
        while tokens.kind(at: end) == .dot, tokens.isCapitalised(at: end + 1) { end += 2 }
        let name = tokens.inline(index..<end)
        types.append(name)
        if tokens.has("self", at: tokens.skippingGenerics(at: end) + 1), tokens.kind(at: end) == .operator {
          decodesWrapper = true
        }
        let isAnnotation =
          tokens.kind(at: index - 1) == .colon && (tokens.has("=", at: end) || tokens.has("=", at: end + 1))
        if isAnnotation || tokens.has("self", at: end + 1) || tokens.has("from", at: end + 1) { decoded.append(name) }
      }
      return decodesWrapper
    }

    private mutating func readCalls(in code: Range<Int>, of tokens: SourceTokens) {
      let keys = tokens.positions(of: "forKey", in: code)
      callCount =
        keys.count
        + ValueRead.all(in: code, of: tokens).count {
          tokens.isCapitalised(at: $0.index) && tokens.has("decoder", at: $0.type.upperBound + 3)
        }
      let swallows = tokens.positions(of: "try", in: code).contains { tokens.has("?", at: $0 + 1) }
      // In `decode([Row].self, forKey:`, the bracket stands this far before the label.
      let distanceToBracket = 4
      let isList = keys.contains { tokens.kind(at: $0 - distanceToBracket) == .closeBracket }
      let mayFail = swallows || !names.isDisjoint(with: ["decodeIfPresent", "catch"])
      let decodesAnything = !keys.isEmpty || !decoded.isEmpty
      isIntricate = keys.count > 1 || isList || mayFail && decodesAnything
    }
  }

  // These bounds, in tokens, keep the search linear in a file of broken or generated code.
  private static let longestSubject = 32
  private static let longestCondition = 64
  private static let longestComparedName = 6

  package private(set) var branches: [Branch] = []
  /// Whether the labels are strings, and not an enum's cases.
  package private(set) var isByLiteral = true

  /// Whether it compares the type in small letters.
  package private(set) var ignoresCase = false

  /// The type in whose `init(from:)` it stands.
  package internal(set) var typeBeingDecoded: String?

  package var labels: [String] { branches.flatMap(\.labels) }

  /// Fails unless the subject of the switch is named like a discriminator, such as `type`.
  init?(switchAt keyword: Int, in tokens: SourceTokens) {
    let heading = tokens.topLevel(of: keyword + 1..<min(tokens.count, keyword + Self.longestSubject))
    guard let brace = heading.first(where: { tokens[$0].kind == .openBrace }),
      Self.endsWithDiscriminator(keyword + 1..<brace, in: tokens)
    else { return nil }
    ignoresCase = !tokens.positions(of: "lowercased", in: keyword..<brace).isEmpty
    let body = tokens.inside(groupAt: brace)
    let parts = tokens.topLevel(of: body)
    let starts = parts.filter { index in
      let isPattern = ["if", "guard", "for", "while", ",", "."].contains { (word: StaticString) in
        tokens.has(word, at: index - 1)
      }
      return !isPattern
        && (tokens.has("case", at: index) || tokens.has("default", at: index) && tokens.isLabel(at: index))
    }
    var rest = parts[...]
    for (start, end) in zip(starts, starts.dropFirst() + [body.upperBound]) {
      rest = rest.drop { $0 <= start }
      let pattern = rest.prefix { $0 < end && tokens[$0].kind != .colon }
      let literals = pattern.compactMap { tokens.stringLiteral(at: $0)?.value }
      let cases = pattern.prefix { !tokens.has("where", at: $0) }
        .filter { tokens.kind(at: $0 - 1) == .dot && tokens.kind(at: $0 + 1) != .dot }.map(tokens.spelling)
      if !cases.isEmpty { isByLiteral = false }
      branches.append(
        Branch(labels: literals + cases, at: start, body: min(end, (pattern.last ?? start) + 1)..<end, in: tokens))
    }
    if labels.isEmpty { return nil }
  }

  private init(_ branches: [Branch]) { self.branches = branches }

  /// Reads the chain or the dictionary whose first string is here, and gives the token after it too.
  static func read(fromLiteralAt start: Int, in tokens: SourceTokens) -> (Dispatch, end: Int)? {
    switch tokens.kind(at: start - 1) {
    case .operator where tokens.has("==", at: start - 1): chain(from: start, in: tokens)
    case .openBracket: dictionary(at: start - 1, in: tokens)
    default: nil
    }
  }

  /// Reads `if type == "a" { } else if type == "b" { } else { }`, also without the `else`s.
  private static func chain(from first: Int, in tokens: SourceTokens) -> (Dispatch, end: Int)? {
    func isTest(_ index: Int) -> Bool {
      tokens.kind(at: index) == .stringStart && tokens.has("==", at: index - 1)
        && endsWithDiscriminator(max(0, index - longestComparedName)..<index - 1, in: tokens)
    }
    guard isTest(first) else { return nil }
    var branches: [Branch] = []
    var index = first
    while true {
      let heading = tokens.topLevel(of: index..<min(tokens.count, index + longestCondition))
      guard let brace = heading.first(where: { [.openBrace, .closeBrace].contains(tokens[$0].kind) }),
        tokens[brace].kind == .openBrace,
        case let tests = heading.filter({ $0 < brace && isTest($0) }), !tests.isEmpty,
        !tokens.has("else", at: brace - 1)
      else { break }
      let labels = tests.compactMap { tokens.stringLiteral(at: $0)?.value }
      branches.append(Branch(labels: labels, at: index, body: index..<tokens.end(ofGroupAt: brace), in: tokens))
      index = tokens.end(ofGroupAt: brace)
      if tokens.has("else", at: index) { index += 1 }
      guard tokens.has("if", at: index) else { break }
    }
    guard branches.count > 1 else { return nil }
    let end = tokens.kind(at: index) == .openBrace ? tokens.end(ofGroupAt: index) : tokens.endOfLine(from: index)
    return (Dispatch(branches + [Branch(labels: [], at: index, body: index..<end, in: tokens)]), index)
  }

  /// Reads `["a": { … }, "b": { … }]`.
  private static func dictionary(at open: Int, in tokens: SourceTokens) -> (Dispatch, end: Int)? {
    let colon = tokens.end(ofGroupAt: open + 1)
    guard tokens.kind(at: colon) == .colon, tokens.kind(at: colon + 1) == .openBrace else { return nil }
    let branches = tokens.items(inGroupAt: open).compactMap { item in
      tokens.stringLiteral(at: item.lowerBound)?.value.map {
        Branch(labels: [$0], at: item.lowerBound, body: item, in: tokens)
      }
    }
    return (Dispatch(branches), open + 2)
  }

  private static func endsWithDiscriminator(_ subject: Range<Int>, in tokens: SourceTokens) -> Bool {
    let last = subject.last {
      tokens[$0].kind == .identifier && !tokens.has("rawValue", at: $0) && !tokens.has("lowercased", at: $0)
    }
    return last.map { ContractFacts.isDiscriminator(tokens.spelling(at: $0)) } ?? false
  }
}

extension SourceTokens {
  /// The token after the line that starts here, with the groups that it opens.
  fileprivate func endOfLine(from start: Int) -> Int {
    sequence(first: start, next: end(ofGroupAt:)).first {
      $0 >= count || $0 > start && self[$0].startsLine || self[$0].kind == .closeBrace
    } ?? count
  }
}
