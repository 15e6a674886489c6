import Catalog
import PlainText
import SwiftOutline

/// Follows each `JSONDecoder` of a file from where it is made to what it decodes.
struct DecoderReader {
  private struct Member: Hashable {
    let owner: String?
    let name: String
  }

  /// A variable inside a function or a closure.
  private struct Local {
    let name: String
    /// The scope runs from the declaration to the end of its block.
    let scope: Range<Int>
    let source: DecoderFacts.Source
    let isReturned: Bool
  }

  private let file: SwiftFile
  private let units: CodeUnits
  private var facts = DecoderFacts()
  private var members: [Member: DecoderFacts.Source] = [:]
  /// The tokens of the settings that belong to a decoder which this file makes.
  private var followedSettings: Set<Int> = []

  private var tokens: SourceTokens { file.tokens }

  static func facts(in file: SwiftFile, units: CodeUnits) -> DecoderFacts {
    var reader = DecoderReader(file: file, units: units)
    reader.read()
    return reader.facts
  }

  private init(file: SwiftFile, units: CodeUnits) {
    self.file = file
    self.units = units
  }

  private mutating func read() {
    var locals: [[Local]] = []
    for unit in units.declarations { locals.append(readLocals(of: unit)) }
    for (unit, own) in zip(units.declarations, locals) { readMaker(unit, locals: own) }
    for (unit, own) in zip(units.declarations, locals) {
      facts.uses += tokens.identifiers(in: unit.tokens).compactMap { use(at: $0, in: unit, locals: own) }
    }
    facts.overloads = units.declarations.compactMap { DecoderFacts.Overload($0, in: file) }
    for index in tokens.identifiers(in: tokens.indices) where !followedSettings.contains(index) {
      guard let strategy = tokens.strategy(setAt: index) else { continue }
      facts.sharedStrategies.insert(strategy)
      facts.strategiesSetOnOthers.insert(strategy)
    }
    if units.declarations.contains(where: overridesDecode) { facts.sharedStrategies.insert(.custom) }
  }

  /// Whether this is the `decode` of a subclass of `JSONDecoder`, which may do anything to a payload.
  private func overridesDecode(_ unit: Declaration) -> Bool {
    guard unit.name == "decode", unit.modifiers.contains(.override), let parent = unit.parent else { return false }
    return file.declarations[parent].inherited.contains("JSONDecoder")
  }

  /// The variables of a function that hold a new decoder, or that something is decoded with.
  private mutating func readLocals(of unit: Declaration) -> [Local] {
    guard let content = file.content(of: unit) else { return [] }
    let identifiers = tokens.identifiers(in: content)
    let receivers = Set(
      identifiers.compactMap { DecodingCall(at: $0, in: tokens) }.map { tokens.spelling(at: $0.decoder) })
    var locals: [Local] = []
    for keyword in identifiers where tokens.has("let", at: keyword) || tokens.has("var", at: keyword) {
      let equals = tokens.kind(at: keyword + 2) == .colon ? keyword + 4 : keyword + 2
      let name = tokens.spelling(at: keyword + 1)
      guard isNewDecoder(at: equals + 1) || receivers.contains(name) else { continue }
      let block = (content.lowerBound..<keyword).last {
        tokens[$0].kind == .openBrace && tokens.end(ofGroupAt: $0) > keyword
      }
      let scope = keyword..<(block.map(tokens.end(ofGroupAt:)) ?? content.upperBound)
      let statements = Set(tokens.topLevel(of: scope))
      let mentions = mentions(of: name, in: scope.dropFirst(2))
      let variable = DecoderVariable(mentions: mentions, in: tokens, alwaysRuns: statements.contains)
      var source = tokens.has("=", at: equals) ? source(ofValueAt: equals + 1) : .local(.notKnown)
      if let strategy = variable.strategy {
        source = .local(strategy)
        if variable.escapes { facts.sharedStrategies.insert(strategy) }
      }
      if isNewDecoder(at: equals + 1) {
        followedSettings.formUnion(variable.settings)
        // A strategy that is not certain hides which ones were set.
        if variable.strategy == .notKnown {
          facts.sharedStrategies.formUnion(variable.settings.compactMap(tokens.strategy))
        }
      }
      let isReturned = mentions.contains { tokens.has("return", at: $0 - 1) }
      locals.append(Local(name: name, scope: scope, source: source, isReturned: isReturned))
    }
    return locals
  }

  /// Notes a variable or a function that gives a decoder.
  private mutating func readMaker(_ unit: Declaration, locals: [Local]) {
    let content = file.content(of: unit) ?? 0..<0
    let member = Member(owner: file.typeName(at: unit.parent), name: unit.name)
    let typeOrValue = unit.type ?? unit.value ?? 0..<0
    guard unit.kind != .initializer, !tokens.positions(of: "JSONDecoder", in: typeOrValue).isEmpty else {
      if unit.kind == .variable, let value = unit.value { members[member] = source(ofValueAt: value.lowerBound) }
      return
    }
    var strategy = KeyStrategy.notKnown
    if isOnlyNewDecoder(content) {
      strategy = .asWritten
    } else if tokens.positions(of: "return", in: content).count == 1,
      case .local(let returned) = locals.first(where: \.isReturned)?.source
    {
      strategy = returned
    }
    if unit.kind == .variable, unit.body == nil, let owner = member.owner {
      strategy = strategyAfterSetUp(of: unit.name, in: owner) ?? strategy
    }
    members[member] = .member(strategy)
    facts.makers.append((unit.name, strategy))
    facts.sharedStrategies.insert(strategy)
  }

  /// What a type's own code sets on the decoder in a stored property. Only its one initialiser is sure to run.
  private mutating func strategyAfterSetUp(of name: String, in owner: String) -> KeyStrategy? {
    let code = file.members(of: owner).filter { $0.kind == .initializer || $0.kind == .function }
    let initialisers = code.filter { $0.kind == .initializer }.compactMap(file.content)
    let certain = Set(initialisers.count == 1 ? tokens.topLevel(of: initialisers[0]) : [])
    let bodies = initialisers + code.filter { $0.kind == .function }.compactMap(file.content)
    let mentions = bodies.flatMap { self.mentions(of: name, in: $0) }
    // `decoder = JSONDecoder()` in the initialiser is the property's first value.
    let first = mentions.first.flatMap {
      certain.contains($0) && tokens.has("=", at: $0 + 1) && isNewDecoder(at: $0 + 2) ? $0 : nil
    }
    let variable = DecoderVariable(mentions: mentions.filter { $0 != first }, in: tokens, alwaysRuns: certain.contains)
    followedSettings.formUnion(variable.settings)
    facts.sharedStrategies.formUnion(variable.settings.compactMap(tokens.strategy))
    return variable.strategy ?? first.map { _ in .asWritten }
  }

  private func mentions(of name: String, in range: Range<Int>) -> [Int] {
    tokens.identifiers(in: range).filter { tokens.spelling(at: $0) == name && isOwn($0) && !tokens.isLabel(at: $0) }
  }

  /// Whether the name here stands alone, or after `self.`.
  private func isOwn(_ name: Int) -> Bool {
    tokens.kind(at: name - 1) != .dot || tokens.has("self", at: name - 2) || tokens.has("Self", at: name - 2)
  }

  /// Whether `JSONDecoder()` stands here. With an argument, it is a convenience initialiser that may set anything.
  private func isStandardInitialiser(at index: Int) -> Bool {
    tokens.has("JSONDecoder", at: index) && tokens.kind(at: index + 1) == .openParen
      && tokens.kind(at: index + 2) == .closeParen
  }

  /// Whether a value is `JSONDecoder()` with no method or operator after it.
  private func isNewDecoder(at index: Int) -> Bool {
    isStandardInitialiser(at: index) && ![.dot, .operator].contains(tokens.kind(at: index + 3))
  }

  private func isOnlyNewDecoder(_ content: Range<Int>) -> Bool {
    let longest = 4
    return content.count <= longest
      && ["JSONDecoder()", "return JSONDecoder()", ".init()"].contains(tokens.inline(content))
  }

  private func source(ofValueAt start: Int) -> DecoderFacts.Source {
    if isNewDecoder(at: start) { return .local(.asWritten) }
    var name = start
    var end = start + 1
    while [.dot, .openParen].contains(tokens.kind(at: end)) {
      if tokens.kind(at: end) == .dot { name = end + 1 }
      end = tokens.kind(at: end) == .dot ? end + 2 : tokens.end(ofGroupAt: end)
    }
    let isPlain = tokens.kind(at: name) == .identifier && tokens.kind(at: end) != .operator
    return isPlain ? .named(tokens.spelling(at: name)) : .local(.notKnown)
  }

  private func use(at index: Int, in unit: Declaration, locals: [Local]) -> DecoderFacts.DecodeCall? {
    guard let call = DecodingCall(at: index, in: tokens) else { return nil }
    let type = DataShape(written: call.type, in: tokens)
    let owner = file.typeName(at: unit.parent)
    let ofOwner = unit.parent.map { tokens.genericParameters(after: file.declarations[$0].nameToken) } ?? []
    let generic = tokens.genericParameters(after: unit.nameToken) + ofOwner
    // A name in small letters is a value, such as the `type` of `type: T.Type`, and `R.Response` is what `R` says.
    let parameters = type.writtenNames.filter { name in
      name.utf8.first?.isUppercase != true || generic.contains(name.pieces(separatedBy: ".").first ?? name)
    }
    let source = call.isStandard ? source(ofDecoderNamedAt: call.decoder, in: unit, locals: locals) : .local(.notKnown)
    return DecoderFacts.DecodeCall(
      type: type, source: source, owner: owner,
      entrance: parameters.contains(where: ofOwner.contains) ? owner ?? unit.name : unit.name, parameters: parameters)
  }

  private func source(ofDecoderNamedAt index: Int, in unit: Declaration, locals: [Local]) -> DecoderFacts.Source {
    let name = tokens.spelling(at: index)
    if isStandardInitialiser(at: index) { return .local(.asWritten) }
    guard isOwn(index) else { return .named(name) }
    if tokens.kind(at: index - 1) != .dot {
      if let local = locals.last(where: { $0.name == name && $0.scope.contains(index) }) { return local.source }
      let parameters = unit.parameters.map { Input.parameters(at: $0, in: tokens) } ?? []
      if parameters.contains(where: { $0.name == name }) { return .local(.notKnown) }
    }
    return members[Member(owner: file.typeName(at: unit.parent), name: name)] ?? .named(name)
  }
}
