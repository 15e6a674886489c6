import Catalog
import PlainText
import SwiftOutline

extension Signature {
  /// The attributes after a method's last parameter are searched for at most this many tokens.
  private static let longestAttributes = 24

  /// Reads a method that makes an instance: `+new…` or `-init…`. This fails for any other, and for one that is marked
  /// unavailable.
  init?(initialiserAt sign: Int, in tokens: SourceTokens) {
    guard tokens.kind(at: sign + 1) == .openParen else { return nil }
    var index = tokens.end(ofGroupAt: sign + 1)
    let first = tokens.spelling(at: index)
    guard first.identifierWords.first == (tokens.has("+", at: sign) ? "new" : "init") else { return nil }
    let doc = DocComment(aboveObjectiveC: sign, in: tokens)
    var inputs: [Input] = []
    while tokens.isLabel(at: index), tokens.kind(at: index + 2) == .openParen {
      let name = tokens.end(ofGroupAt: index + 2)
      var input = Input(
        name: tokens.spelling(at: name), label: tokens.spelling(at: index),
        type: tokens.inline(tokens.inside(groupAt: index + 2)), defaultValue: nil)
      input.comment = doc.parameters[input.name]
      inputs.append(input)
      index = name + 1
    }
    let rest = index..<Swift.max(index, tokens.count)
    let attributes = rest.prefix(Self.longestAttributes).prefix { !tokens.endsSignature(at: $0) }
    guard !attributes.contains(where: { tokens.spelling(at: $0).lowered.contains(text: "unavailable") }) else {
      return nil
    }
    let selector = inputs.compactMap(\.label).map { $0 + ":" }.joined().nonEmpty ?? first
    self.init(name: tokens.spelling(at: sign) + selector, inputs: inputs, documentation: doc.markdown)
  }

  /// Reads a C++ function, from the token of its name.
  init(functionAt name: Int, doc: DocComment, in tokens: SourceTokens) {
    let inputs = tokens.items(inGroupAt: name + 1).compactMap { Input(variable: $0, in: tokens) }.map { input in
      var input = input
      input.comment = doc.parameters[input.name]
      return input
    }
    self.init(name: tokens.spelling(at: name) + "()", inputs: inputs)
  }

  /// Reads a C++ struct, with its public fields as inputs.
  init(structAt keyword: Int, body: Int, in tokens: SourceTokens) {
    var inputs = [Input]()
    var start = body + 1
    var isPublic = true
    for index in tokens.topLevel(of: tokens.inside(groupAt: body)) where index >= start {
      if ["public", "private", "protected"].contains(tokens.spelling(at: index)), tokens.isLabel(at: index) {
        isPublic = tokens.has("public", at: index)
        start = index + 2
      } else if tokens[index].kind == .pound {
        start = (index + 1..<tokens.count).first { tokens[$0].startsLine } ?? tokens.count
      } else if tokens[index].kind == .semicolon {
        if isPublic, var field = Input(variable: start..<index, in: tokens) {
          field.comment = DocComment(aboveObjectiveC: start, in: tokens).markdown
          inputs.append(field)
        }
        start = index + 1
      } else if tokens[index].kind == .openBrace, tokens.kind(at: tokens.end(ofGroupAt: index)) != .semicolon {
        // This is a method's body, which no semicolon ends.
        start = tokens.end(ofGroupAt: index)
      }
    }
    self.init(
      name: tokens.spelling(at: keyword + 1), inputs: inputs,
      documentation: DocComment(aboveObjectiveC: keyword, in: tokens).markdown)
  }

  /// Writes a call of this initialiser or function, with Xcode's placeholders for its arguments.
  func objectiveCCall(of type: String) -> String {
    let blanks = inputs.map { "<#\($0.type ?? $0.name)#>" }
    guard !name.ends(with: "()") else { return "\(type)(\(blanks.joined(separator: ", ")))" }
    let parts = zip(inputs, blanks).map { "\($0.label ?? ""):\($1)" }.nonEmpty ?? [String(name.dropFirst())]
    let receiver = name.begins(with: "+") ? type : "[\(type) alloc]"
    return "[" + ([receiver] + parts).joined(separator: parts.count > 1 ? "\n  " : " ") + "]"
  }
}

extension Input {
  private static let otherDeclarations: Set = [
    "using", "typedef", "static", "friend", "template", "enum", "struct", "class",
  ]

  /// Reads `Type name`, `Type name = value`, `Type name{value}` or a block, `void (^name)(void)`. This fails for a
  /// method or any other declaration.
  fileprivate init?(variable range: Range<Int>, in tokens: SourceTokens) {
    guard range.count > 1, !Self.otherDeclarations.contains(tokens.spelling(at: range.lowerBound)) else { return nil }
    // These are the tokens outside any brackets or generic arguments.
    let onwards = sequence(first: range.lowerBound) { tokens.skippingGenerics(at: tokens.end(ofGroupAt: $0)) }
    let parts = Array(onwards.prefix { $0 < range.upperBound })
    let valueMark = parts.first { tokens.has("=", at: $0) || tokens[$0].kind == .openBrace }
    let head = range.lowerBound..<(valueMark ?? range.upperBound)
    let name: Int
    if let open = parts.first(where: { head.contains($0) && tokens[$0].kind == .openParen }) {
      guard tokens.has("^", at: open + 1), let last = tokens.inside(groupAt: open).last else { return nil }
      name = last
    } else {
      name = head.upperBound - 1
    }
    guard name > head.lowerBound, tokens.kind(at: name) == .identifier else { return nil }
    let value = valueMark.map { tokens[$0].kind == .openBrace ? tokens.inside(groupAt: $0) : $0 + 1..<range.upperBound }
    self.init(
      name: tokens.spelling(at: name), label: tokens.spelling(at: name),
      type: tokens.inline(head.lowerBound..<name) + tokens.inline(name + 1..<head.upperBound),
      defaultValue: value.flatMap { Self.shown($0, in: tokens).nonEmpty })
  }
}
