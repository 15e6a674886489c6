import Catalog
import Containers
import Paths
import PlainText
import SwiftOutline

/// What an Objective-C++ file says of ComponentKit components. Whether a class is one depends on its superclasses,
/// so linking has the last word.
///
/// It goes by the marks that start a line and not by braces, which the branches of an `#if` may leave unbalanced.
struct ObjectiveCComponents {
  private(set) var types: [TypeFacts] = []
  /// The state and source of each class that the file implements.
  private(set) var implementations: [String: ComponentKitReference] = [:]
  private(set) var diagnostics: [Diagnostic] = []
  /// The tokens whose uses are each component's own.
  private(set) var owners: [(name: String, tokens: Range<Int>)] = []

  private let tokens: SourceTokens
  private let path: RepoPath
  /// The keyword and the body of each C++ struct.
  private var structs: [String: (keyword: Int, body: Int)] = [:]

  /// Nil, after a search of the bytes alone, for a file with no sign of ComponentKit.
  init?(_ tokens: SourceTokens, at path: RepoPath) {
    let bytes = tokens.text.bytes
    guard path.fileExtension != "m", bytes.contains(text: "Component") || bytes.contains(text: ")newWith") else {
      return nil
    }
    self.tokens = tokens
    self.path = path
    let starts = tokens.indices.filter { tokens[$0].startsLine || tokens[$0].kind == .attribute }
    for index in starts where tokens.has("struct", at: index) && tokens.kind(at: index + 2) == .openBrace {
      structs[tokens.spelling(at: index + 1)] = (index, index + 2)
    }
    var block = [(token: Int, language: String?)]()
    var branches = [Bool?]()
    var unclosed: [Int] = []
    for index in starts {
      if tokens[index].kind == .pound {
        follow(directiveAt: index, in: &branches)
      } else if tokens.has("@interface", at: index) || tokens.has("@implementation", at: index) {
        unclosed += block.prefix(1).map(\.token)
        read(block, upTo: index)
        block = [(index, nil)]
      } else if tokens.has("@end", at: index) {
        read(block, upTo: index + 1)
        block = []
      } else if block.isEmpty {
        readFunction(at: index)
      } else if tokens.has("+", at: index) || tokens.has("-", at: index) {
        block.append((index, branches.compactMap(\.self).last.map { $0 ? "Swift" : "Objective-C++" }))
      }
    }
    read(block, upTo: tokens.count)
    report(unclosed: unclosed + block.prefix(1).map(\.token))
  }

  /// Each branch says whether it is Swift's, or nothing.
  private func follow(directiveAt index: Int, in branches: inout [Bool?]) {
    if tokens.spelling(at: index).begins(with: "#if") {
      branches.append(
        tokens.has("CK_SWIFT", at: index + 1) ? true : tokens.has("CK_NOT_SWIFT", at: index + 1) ? false : nil)
    } else if tokens.has("#else", at: index), let last = branches.popLast() {
      branches.append(last.map(!))
    } else if tokens.has("#endif", at: index) {
      _ = branches.popLast()
    }
  }

  /// `block` holds the heading's token, then each method's.
  private mutating func read(_ block: [(token: Int, language: String?)], upTo end: Int) {
    guard let start = block.first?.token, tokens.kind(at: start + 1) == .identifier else { return }
    let name = tokens.spelling(at: start + 1)
    let afterName = tokens.skippingGenerics(at: start + 2)
    var signatures = block.dropFirst().compactMap { method in
      var signature = Signature(initialiserAt: method.token, in: tokens)
      signature?.language = method.language
      return signature
    }
    guard tokens.has("@interface", at: start) else {
      owners.append((name, start + 2..<max(start + 2, end)))
      guard tokens.kind(at: afterName) != .openParen else { return }
      var reference = ComponentKitReference()
      reference.source = .init(
        file: path, line: tokens.line(at: start), code: tokens.text.snippet(tokens.bytes(of: start..<end)))
      reference.state = state(in: start..<end)
      implementations[name] = reference
      return
    }
    let superclass = tokens.spelling(at: afterName + 1)
    let isSystem = superclass.begins(with: "NS") || superclass.begins(with: "UI")
    guard tokens.kind(at: afterName) == .colon, !isSystem || name == TypeFacts.componentKitRoot else { return }
    // Where the whole class is for one language, that tells its initialisers nothing.
    if !signatures.contains(where: { $0.language == "Swift" }) {
      for index in signatures.indices { signatures[index].language = nil }
    }
    declare(name, inheriting: superclass, at: start, signatures: signatures)
  }

  /// `CKComponent *Name(…)` or `auto Name(…) -> CKComponent *`. Only a header's can be called from elsewhere.
  private mutating func readFunction(at start: Int) {
    let line = (start..<tokens.count).prefix(12).prefix { $0 == start || !tokens[$0].startsLine }
    guard !tokens.has("typedef", at: start), let open = line.first(where: { tokens[$0].kind == .openParen }),
      tokens.isCapitalised(at: open - 1), !tokens.isMacro(at: open - 1), open - 1 > start,
      tokens.kind(at: open - 2) != .colon
    else { return }
    let after = tokens.end(ofGroupAt: open)
    let tail = (after..<tokens.count).prefix(12).prefix { ![.semicolon, .openBrace].contains(tokens[$0].kind) }
    let result = tokens.has("auto", at: open - 2) ? Array(tail) : Array(start..<open - 1)
    guard result.contains(where: { tokens.has("CKComponent", at: $0) }),
      !result.contains(where: { tokens.has("=", at: $0) || tokens.has("vector", at: $0) })
    else { return }
    let name = tokens.spelling(at: open - 1)
    let body = after + tail.count
    if tokens.kind(at: body) == .openBrace, path.fileExtension == "h" || !tokens.has("static", at: start) {
      owners.append((name, tokens.inside(groupAt: body)))
      var reference = ComponentKitReference()
      let code = tokens.text.snippet(tokens.bytes(of: start..<tokens.end(ofGroupAt: body)))
      reference.source = .init(file: path, line: tokens.line(at: start), code: code)
      implementations[name] = reference
    }
    guard path.fileExtension == "h" else { return }
    let signature = Signature(functionAt: open - 1, doc: DocComment(aboveObjectiveC: start, in: tokens), in: tokens)
    declare(name, inheriting: TypeFacts.componentKitRoot, at: start, signatures: [signature])
  }

  private mutating func declare(_ name: String, inheriting superclass: String, at start: Int, signatures: [Signature]) {
    var type = TypeFacts(name: name, form: .objectiveC, supertypes: [superclass], line: tokens.line(at: start))
    type.isPublic = path.fileExtension == "h"
    type.doc = DocComment(aboveObjectiveC: start, in: tokens)
    var reference = Reference()
    var own = ComponentKitReference()
    own.swiftName = tokens.macros(before: start).first { tokens.has("NS_SWIFT_NAME", at: $0) }
      .map { tokens.inline(tokens.inside(groupAt: $0 + 1)) }
    own.options = options(takenBy: signatures)
    reference.signatures = signatures
    reference.componentKit = Shared(own)
    reference.calls = signatures.filter { $0.language != "Swift" }.map { $0.objectiveCCall(of: name) }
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
        found += options.inputs.isEmpty ? [] : [options]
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
    let parameter = updates.lazy.compactMap { ($0..<$0 + 8).first { tokens.kind(at: $0) == .openParen } }.first
    let value = initial.flatMap { tokens.positions(of: "return", in: tokens.inside(groupAt: $0 + 1)).first }
      .map { keyword in (keyword + 1..<tokens.count).prefix { tokens[$0].kind != .semicolon } }
    let type = parameter.map { tokens.inline(tokens.inside(groupAt: $0).dropLast()) }
    return [
      Input(
        name: "state", label: nil, type: type?.nonEmpty ?? "id", defaultValue: value.map { Input.shown($0, in: tokens) }
      )
    ]
  }

  /// Only for a file that is surely ComponentKit's. Where the preprocessor chooses or writes code, brackets may be
  /// right without looking so.
  private mutating func report(unclosed: [Int]) {
    let bytes = tokens.text.bytes
    guard bytes.contains(text: "CKComponent") || bytes.contains(text: "CK::") || bytes.contains(text: "ComponentKit/"),
      !types.isEmpty || !implementations.isEmpty || !unclosed.isEmpty
    else { return }
    let isPlain = !bytes.contains(text: "#el") && !bytes.contains(text: "#define")
    diagnostics = (isPlain ? tokens.problems : []).map {
      Diagnostic(.syntaxError, file: path, line: $0.line, message: $0.message)
    }
    if diagnostics.isEmpty,
      let start = unclosed.first(where: { isPlain || tokens.positions(of: "@end", in: $0..<tokens.count).isEmpty })
    {
      let message = "this \(tokens.spelling(at: start)) is never closed; add @end"
      diagnostics = [Diagnostic(.syntaxError, file: path, line: tokens.line(at: start), message: message)]
    }
    // The lexer is Swift's, so it cannot be as sure here.
    for index in diagnostics.indices { diagnostics[index].severity = .warning }
  }
}
