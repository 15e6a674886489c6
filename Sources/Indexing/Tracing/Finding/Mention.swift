import Paths
import PlainText
import SwiftOutline

/// One token that holds a clue's word. The tokens around it may show that it means something else.
struct Mention {
  let position: Int
  let token: Int
  let outline: Outline

  /// The position is that of the innermost declaration around the token.
  init(_ token: Int, in position: Int, of outline: Outline) {
    self.token = token
    self.position = position
    self.outline = outline
  }

  var declaration: Declaration { outline.declarations[position] }

  var tokens: SourceTokens { outline.tokens }

  /// Whether the token can lead to what the clue is for.
  func fits(_ clue: Clue) -> Bool {
    // What is written to extend an alias goes to whichever type that stands for.
    if clue.kind == .global, isOwnName { return declaration.kind == .extension }
    guard !isOwnName, tokens.kind(at: token) != .stringText || countsInString(clue) else { return false }
    switch clue.kind {
    case .label: return true
    case .gate: return mayOpenGate(named: clue.word)
    case .touchLabel(let method, let labels):
      guard !declaration.head.contains(token), let open = enclosingGroups.first else { return false }
      let name = tokens.has("?", at: open - 1) ? open - 2 : open - 1
      return tokens.spelling(at: name) == method && hasAll(labels, inGroupAt: open)
    case .methodAsValue:
      let isCalled = tokens.kind(at: token + 1) == .openParen || tokens.has("?", at: token + 1)
      return !isCalled && !tokens.isArgumentLabel(at: token) && !declaration.head.contains(token)
        && mayBeMethod(with: [])
    case .member, .type, .instance: return !tokens.isArgumentLabel(at: token)
    case .method(let labels): return !tokens.isArgumentLabel(at: token) && mayBeMethod(with: labels)
    case .global:
      let isMember = tokens.kind(at: token - 1) == .dot && !tokens.isCapitalised(at: token - 2)
      return !isMember && !tokens.isArgumentLabel(at: token)
    case .callWithImplicitMember:
      return CallSyntax(named: token, in: tokens).map { hasImplicitMember(in: token..<$0.end) } ?? false
    case .startOfName: return tokens.kind(at: token) == .stringText
    case .storyboard:
      return outline.code(of: declaration).contains(Clue.instantiating)
    case .fileExtension(let path): return mayName(path)
    }
  }

  func isFollowed(byMemberAmong names: Set<String>) -> Bool {
    tokens.kind(at: token + 1) == .dot && names.contains(tokens.spelling(at: token + 2))
  }

  /// A cast and a weak reference make no instance, and neither does a getter that has its result from a cast.
  var onlyRecognises: Bool {
    guard declaration.type?.contains(token) == true, declaration.value == nil else { return isCast(at: token) }
    guard let brace = declaration.body else { return !tokens.positions(of: "weak", in: declaration.head).isEmpty }
    return tokens.identifiers(in: tokens.inside(groupAt: brace)).contains {
      isCast(at: $0) && tokens.spelling(at: $0) == tokens.spelling(at: token)
    }
  }

  /// Whether the token names the type that a declaration lets be written as a literal.
  var addsLiteralForm: Bool {
    declaration.head.contains(token) && declaration.inherited.contains { $0.begins(with: "ExpressibleBy") }
  }

  /// Whether the token is in the type of a function's parameter, which the function itself does not initialise.
  var isOnlyAParameterType: Bool {
    guard declaration.kind == .function, let open = declaration.parameters else { return false }
    return tokens.inside(groupAt: open).contains(token) && ![.openParen, .dot].contains(tokens.kind(at: token + 1))
      && !hasBareInit(in: declaration.tokens)
  }

  /// A class, a nib, a selector and a key can be looked up by a string.
  private func countsInString(_ clue: Clue) -> Bool {
    switch clue.kind {
    case .storyboard, .fileExtension, .startOfName: true
    case .instance: tokens.spelling(at: token).pieces(separatedBy: ".").last?.firstWord == clue.word
    case .member, .method:
      tokens.spelling(at: token).prefix { $0 != ":" }.split(separator: ".").contains { $0 == clue.word }
    case .global, .label, .gate, .touchLabel, .methodAsValue, .callWithImplicitMember, .type: false
    }
  }

  /// To declare a namesake is not to use anything, and neither is to extend a type that is nested in another.
  private var isOwnName: Bool {
    guard declaration.kind == .extension else { return token == declaration.nameToken }
    return token < declaration.keyword + 2 * declaration.name.pieces(separatedBy: ".").count
  }

  private func isCast(at type: Int) -> Bool {
    tokens.has("is", at: type - 1)
      || tokens.has("as", at: type - 2) && (tokens.has("?", at: type - 1) || tokens.has("!", at: type - 1))
  }

  /// Whether some code has `.init` with no type before it.
  private func hasBareInit(in range: Range<Int>) -> Bool {
    tokens.positions(of: "init", in: range).contains { word in
      let isQualified = tokens.kind(at: word - 2) == .identifier && tokens.token(at: word - 1)?.followsSpace == false
      return tokens.kind(at: word - 1) == .dot && !isQualified
    }
  }

  /// Whether some code has a member with no type before it, as `.init()` and `.mock` are.
  private func hasImplicitMember(in range: Range<Int>) -> Bool {
    range.contains { dot in
      let startsValue = [.openParen, .openBracket, .openBrace, .colon, .comma, .operator].contains(
        tokens.kind(at: dot - 1))
      return tokens.kind(at: dot) == .dot && (startsValue || tokens.has("return", at: dot - 1))
    }
  }

  /// A method is called with its labels, or else passed on by its bare name.
  private func mayBeMethod(with labels: [String]) -> Bool {
    guard tokens.kind(at: token) == .identifier else { return true }
    // An optional requirement is called as `delegate?.didTap?(…)`.
    let open = tokens.has("?", at: token + 1) ? token + 2 : token + 1
    if tokens.kind(at: open) == .openParen { return hasAll(labels, inGroupAt: open) }
    let isValue = [.dot, .colon, .openBracket].contains(tokens.kind(at: open)) || tokens.has("=", at: token + 1)
    return !isValue && !isVariableOfFile
  }

  private func hasAll(_ labels: [String], inGroupAt open: Int) -> Bool {
    let given = tokens.identifiers(in: tokens.inside(groupAt: open)).filter(tokens.isLabel).map(tokens.spelling)
    return labels.allSatisfy(given.contains)
  }

  /// Whether the file declares a variable or a parameter of this name, which the token then stands for.
  private var isVariableOfFile: Bool {
    guard tokens.kind(at: token - 1) != .dot || tokens.has("self", at: token - 2) else { return false }
    let name = tokens.spelling(at: token)
    let isLocal = tokens.identifiers(in: declaration.tokens.lowerBound..<token + 1).contains { earlier in
      let isParameter = declaration.head.contains(earlier) && tokens.isLabel(at: earlier)
      return (isParameter || tokens.isLetOrVar(at: earlier - 1)) && tokens.spelling(at: earlier) == name
    }
    let owner = declaration.parent.map { outline.declarations[$0].name }
    return isLocal
      || outline.declarations.contains { other in
        other.kind == .variable && other.name == name && other.parent.map { outline.declarations[$0].name } == owner
      }
  }

  /// A string that is written out as another file's name, or that goes with one, is not this file's.
  private func mayName(_ path: RepoPath) -> Bool {
    guard tokens.kind(at: token) == .stringText else { return false }
    guard let whole = tokens.string(token - 1..<token + 2) else { return true }
    if whole.count > path.fileExtension.count + 1 { return RepoPath(whole).name == path.name.composed }
    // This is the end of `forResource: "name", withExtension: "json"`.
    guard tokens.has("forResource", at: token - 9), let stem = tokens.string(token - 7..<token - 4) else { return true }
    return RepoPath(stem).name == path.stem.composed
  }
}
