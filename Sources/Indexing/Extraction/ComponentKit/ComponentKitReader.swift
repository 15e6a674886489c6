import Catalog
import Containers
import Paths
import PlainText
import SwiftOutline

/// Reads what an Objective-C++ file says of ComponentKit components. Whether a class is one depends on its
/// superclasses, so linking has the last word.
///
/// It goes by the marks that start a line and not by braces, which the branches of an `#if` may leave unbalanced.
struct ComponentKitReader {
  /// An `@interface` or `@implementation` that is being read.
  private struct ClassBlock {
    let keyword: Int
    /// Each method's `+` or `-`, and the language that an `#if` keeps the method for.
    var methods: [(sign: Int, language: Language?)] = []
  }

  /// ComponentKit's headers offer some initialisers to one language only.
  private enum Language: String {
    case swift = "Swift"
    case objectiveCPlusPlus = "Objective-C++"

    var other: Language { self == .swift ? .objectiveCPlusPlus : .swift }
  }

  /// A function's parameters start within this many tokens of its line's start, and its body as soon after them.
  private static let functionReach = 12
  /// The parameter of the block that `updateState:` takes starts within this many tokens.
  private static let stateBlockReach = 8

  private(set) var types: [TypeFacts] = []
  private(set) var facts = ComponentKitFacts()
  private(set) var diagnostics: [Diagnostic] = []

  private let tokens: SourceTokens
  private let path: RepoPath
  /// The tokens whose uses are each component's own.
  private var owners: [(name: String, tokens: Range<Int>)] = []
  /// The keyword and the opening brace of each C++ struct, by its name.
  private var structs: [String: (keyword: Int, body: Int)] = [:]

  var uses: [SymbolUse] { SymbolUse.all(inObjectiveC: tokens, owners: owners, stem: path.stem.composed) }

  private var isHeader: Bool { path.fileExtension == "h" }

  /// This fails for what only tests use and, after a search of the bytes alone, for a file with no sign of
  /// ComponentKit.
  init?(_ tokens: SourceTokens, at path: RepoPath) {
    let bytes = tokens.text.bytes
    guard path.fileExtension != "m", !path.isInTestSupport else { return nil }
    guard bytes.contains(text: "Component") || bytes.contains(text: ")newWith") else { return nil }
    self.tokens = tokens
    self.path = path
    let starts = tokens.indices.filter { tokens[$0].startsLine || tokens[$0].kind == .attribute }
    for index in starts where tokens.has("struct", at: index) && tokens.kind(at: index + 2) == .openBrace {
      structs[tokens.spelling(at: index + 1)] = (index, index + 2)
    }
    let unclosed = readDeclarations(startingAt: starts)
    diagnostics = syntaxErrors(unclosed: unclosed)
    // The lexer is Swift's, so it cannot be as sure here.
    for index in diagnostics.indices { diagnostics[index].severity = .warning }
  }

  /// Returns the keywords of the classes that have no `@end`.
  private mutating func readDeclarations(startingAt starts: [Int]) -> [Int] {
    var block: ClassBlock?
    var branches: [Language?] = []
    var unclosed: [Int] = []
    for index in starts {
      if tokens[index].kind == .pound {
        follow(directiveAt: index, in: &branches)
      } else if tokens.has("@interface", at: index) || tokens.has("@implementation", at: index) {
        if let block {
          unclosed.append(block.keyword)
          read(block, upTo: index)
        }
        block = ClassBlock(keyword: index)
      } else if tokens.has("@end", at: index) {
        if let closed = block.take() { read(closed, upTo: index + 1) }
      } else if block == nil {
        readFunction(at: index)
      } else if tokens.has("+", at: index) || tokens.has("-", at: index) {
        block?.methods.append((index, branches.compactMap(\.self).last))
      }
    }
    if let block {
      unclosed.append(block.keyword)
      read(block, upTo: tokens.count)
    }
    return unclosed
  }

  /// `branches` has an entry for each open `#if`: the language that it is for, or nil if it tests something else.
  private func follow(directiveAt index: Int, in branches: inout [Language?]) {
    if tokens.spelling(at: index).begins(with: "#if") {
      branches.append(language(testedAt: index + 1))
    } else if tokens.has("#else", at: index), let last = branches.popLast() {
      branches.append(last?.other)
    } else if tokens.has("#endif", at: index) {
      _ = branches.popLast()
    }
  }

  private func language(testedAt condition: Int) -> Language? {
    if tokens.has("CK_SWIFT", at: condition) { return .swift }
    return tokens.has("CK_NOT_SWIFT", at: condition) ? .objectiveCPlusPlus : nil
  }

  private mutating func read(_ block: ClassBlock, upTo end: Int) {
    let start = block.keyword
    guard tokens.kind(at: start + 1) == .identifier else { return }
    let name = tokens.spelling(at: start + 1)
    let afterName = tokens.skippingGenerics(at: start + 2)
    if tokens.has("@implementation", at: start) {
      owners.append((name, start + 2..<max(start + 2, end)))
      let isCategory = tokens.kind(at: afterName) == .openParen
      if !isCategory { addImplementation(of: name, in: start..<end, state: state(in: start..<end)) }
      return
    }
    let superclass = tokens.spelling(at: afterName + 1)
    let isSystem = superclass.begins(with: "NS") || superclass.begins(with: "UI")
    guard tokens.kind(at: afterName) == .colon, !isSystem || name == TypeFacts.componentKitRoot else { return }
    declare(name, inheriting: superclass, at: start, signatures: initialisers(of: block))
  }

  private func initialisers(of block: ClassBlock) -> [Signature] {
    var signatures = block.methods.compactMap { method in
      var signature = Signature(initialiserAt: method.sign, in: tokens)
      signature?.language = method.language?.rawValue
      return signature
    }
    // Where the whole class is for one language, that tells its initialisers nothing.
    if !signatures.contains(where: { $0.language == Language.swift.rawValue }) {
      for index in signatures.indices { signatures[index].language = nil }
    }
    return signatures
  }

  /// Reads a function that makes a component: `CKComponent *Name(…)` or `auto Name(…) -> CKComponent *`. Only a
  /// header's can be called from elsewhere, so only those are declared.
  private mutating func readFunction(at start: Int) {
    let line = (start..<tokens.count).prefix(Self.functionReach).prefix { $0 == start || !tokens[$0].startsLine }
    guard !tokens.has("typedef", at: start), let open = line.first(where: { tokens[$0].kind == .openParen }) else {
      return
    }
    let nameToken = open - 1
    let isMethodOfCPlusPlusClass = tokens.kind(at: nameToken - 1) == .colon
    guard nameToken > start, tokens.isCapitalised(at: nameToken), !tokens.isMacro(at: nameToken),
      !isMethodOfCPlusPlusClass
    else { return }
    let afterParameters = tokens.end(ofGroupAt: open)
    let tail = (afterParameters..<tokens.count).prefix(Self.functionReach).prefix { !tokens.endsSignature(at: $0) }
    let resultType = tokens.has("auto", at: nameToken - 1) ? tail : start..<nameToken
    guard isOneComponent(resultType) else { return }

    let name = tokens.spelling(at: nameToken)
    let body = afterParameters + tail.count
    if tokens.kind(at: body) == .openBrace, isHeader || !tokens.has("static", at: start) {
      owners.append((name, tokens.inside(groupAt: body)))
      addImplementation(of: name, in: start..<tokens.end(ofGroupAt: body), state: [])
    }
    guard isHeader else { return }
    let signature = Signature(functionAt: nameToken, doc: DocComment(aboveObjectiveC: start, in: tokens), in: tokens)
    declare(name, inheriting: TypeFacts.componentKitRoot, at: start, signatures: [signature])
  }

  /// A vector is several components, and an `=` shows a variable's value and no function.
  private func isOneComponent(_ type: Range<Int>) -> Bool {
    type.contains { tokens.has("CKComponent", at: $0) }
      && !type.contains { tokens.has("=", at: $0) || tokens.has("vector", at: $0) }
  }

  private mutating func addImplementation(of name: String, in range: Range<Int>, state: [Input]) {
    var reference = ComponentKitReference()
    let code = tokens.text.snippet(tokens.bytes(of: range))
    reference.source = .init(file: path, line: tokens.line(at: range.lowerBound), code: code)
    reference.state = state
    facts.implementations[name] = reference
  }

  private mutating func declare(_ name: String, inheriting superclass: String, at start: Int, signatures: [Signature]) {
    var componentKit = ComponentKitReference()
    if let macro = tokens.macros(before: start).first(where: { tokens.has("NS_SWIFT_NAME", at: $0) }) {
      componentKit.swiftName = tokens.inline(tokens.inside(groupAt: macro + 1))
    }
    componentKit.options = options(takenBy: signatures)

    var reference = Reference()
    reference.signatures = signatures
    reference.componentKit = Shared(componentKit)
    reference.calls = signatures.filter { $0.language != Language.swift.rawValue }.map { $0.objectiveCCall(of: name) }

    var type = TypeFacts(name: name, form: .objectiveC, supertypes: [superclass], line: tokens.line(at: start))
    type.isPublic = isHeader
    type.doc = DocComment(aboveObjectiveC: start, in: tokens)
    type.reference = TypeFacts.Box(reference)
    types.append(type)
  }

  /// The file's structs that the parameters name, and those that their fields name.
  private func options(takenBy signatures: [Signature]) -> [Signature] {
    var found = [Signature]()
    var unused = structs
    var pending = signatures.flatMap(\.inputs)[...]
    while let input = pending.popFirst() {
      for word in (input.type ?? "").utf8.split(whereSeparator: { !$0.isAlphanumeric && $0 != UInt8(ascii: "_") }) {
        guard let place = unused.removeValue(forKey: String(utf8: word)) else { continue }
        let options = Signature(structAt: place.keyword, body: place.body, in: tokens)
        if !options.inputs.isEmpty { found.append(options) }
        pending += options.inputs
      }
    }
    return found
  }

  /// A component has one state value. `updateState:`'s block gives its type, and `+initialState` its first value.
  private func state(in range: Range<Int>) -> [Input] {
    let updates = tokens.positions(of: "updateState", in: range).filter { tokens.has("self", at: $0 - 1) }
    let initial = tokens.positions(of: "initialState", in: range).first { tokens.kind(at: $0 + 1) == .openBrace }
    guard initial != nil || !updates.isEmpty else { return [] }
    let type = updates.lazy.compactMap(parameterType(ofBlockAfter:)).first?.nonEmpty ?? "id"
    let firstValue = initial.flatMap { returnedValue(inBodyAt: $0 + 1) }
    return [Input(name: "state", label: nil, type: type, defaultValue: firstValue)]
  }

  private func parameterType(ofBlockAfter label: Int) -> String? {
    let open = (label..<label + Self.stateBlockReach).first { tokens.kind(at: $0) == .openParen }
    // The last token is the parameter's name.
    return open.map { tokens.inline(tokens.inside(groupAt: $0).dropLast()) }
  }

  private func returnedValue(inBodyAt brace: Int) -> String? {
    guard let keyword = tokens.positions(of: "return", in: tokens.inside(groupAt: brace)).first else { return nil }
    return Input.shown((keyword + 1..<tokens.count).prefix { tokens[$0].kind != .semicolon }, in: tokens)
  }

  /// Only a file that is surely ComponentKit's is reported. Where the preprocessor chooses or writes code, brackets may
  /// be right without looking so.
  private func syntaxErrors(unclosed: [Int]) -> [Diagnostic] {
    let bytes = tokens.text.bytes
    guard !types.isEmpty || !facts.implementations.isEmpty || !unclosed.isEmpty else { return [] }
    guard bytes.contains(text: "CKComponent") || bytes.contains(text: "CK::") || bytes.contains(text: "ComponentKit/")
    else { return [] }
    // `#el` starts both `#else` and `#elif`.
    let isPlain = !bytes.contains(text: "#el") && !bytes.contains(text: "#define")
    if isPlain, !tokens.problems.isEmpty {
      return tokens.problems.map { Diagnostic(.syntaxError, file: path, line: $0.line, message: $0.message) }
    }
    guard let start = unclosed.first(where: { isPlain || tokens.positions(of: "@end", in: $0..<tokens.count).isEmpty })
    else { return [] }
    let message = "this \(tokens.spelling(at: start)) is never closed; add @end"
    return [Diagnostic(.syntaxError, file: path, line: tokens.line(at: start), message: message)]
  }
}
