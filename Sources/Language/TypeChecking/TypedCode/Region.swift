import SwiftOutline
import SwiftProgram

/// A stretch of code that may turn out not to be runnable. It can say what the code could have done if it had run.
///
/// That is read from the code's words alone, so it also works for code that has no types. It errs towards saying more.
package final class Region {
  package struct Effects {
    /// The variables whose values the code can see, and so the objects and closures in them.
    package var read: [Variable] = []
    package var written: [Variable] = []
    /// Whether it may run other code of the repository, which can change any global variable.
    package var reachesRepository = false
    /// Whether it may leave by `return`, `break`, `continue` or `fallthrough`.
    package var mayJump = false
    package var mayThrow = false
    var functions: [LocalFunction] = []
  }

  private let range: Range<Int>
  private let scope: Scope
  /// Whether the code after it cannot run without it, as the value of an `if` cannot be read unless a branch has run.
  private let isEssential: Bool
  package private(set) lazy var effects = findEffects()

  init(_ range: Range<Int>, in scope: Scope, isEssential: Bool = false) {
    self.isEssential = isEssential
    self.range = range
    self.scope = scope
  }

  package var location: SourceLocation? { scope.file.location(at: range.lowerBound) }
  package var file: SourceFile { scope.file }

  private var tokens: SourceTokens { scope.file.tokens }

  private func findEffects() -> Effects {
    var effects = Effects(mayJump: isEssential)
    try? scope.program.budget.charge(range.count)
    // In `(a, b) = (b, a)` no name stands next to the sign.
    let assignsToTuple = tokens.positions(of: "=", in: range).contains { tokens.kind(at: $0 - 1) == .closeParen }
    for index in tokens.identifiers(in: range) where !isMemberName(at: index) && !isLabel(at: index) {
      let isSuper = tokens.has("super", at: index)
      switch isSuper ? "self" : tokens.spelling(at: index) {
      case "return", "break", "continue", "fallthrough": effects.mayJump = true
      case "throw": effects.mayThrow = true
      case "try":
        effects.mayThrow =
          effects.mayThrow || tokens.token(at: index + 1)?.followsSpace != false || !isMark(at: index + 1)
      case "self" where tokens.kind(at: index + 1) == .dot && !isSuper:
        noteMember(tokens.spelling(at: index + 2), isWritten: assignsToTuple || mayWrite(at: index), in: &effects)
      case let name: note(name, isWritten: assignsToTuple || mayWrite(at: index), in: &effects)
      }
    }
    return effects
  }

  private func note(_ name: String, isWritten: Bool, in effects: inout Effects) {
    switch scope.binding(named: name) {
    case .variable(let variable), .alias(_, holder: let variable):
      effects.read.append(variable)
      if isWritten, variable.isMutable { effects.written.append(variable) }
      if !variable.type.isPlainData { effects.reachesRepository = true }
    case .functions(let functions):
      // A local function may use any variable around it.
      effects.functions += functions
      effects.read += scope.variables
      effects.written += scope.variables.filter { $0.isMutable && $0.isCaptured }
      effects.reachesRepository = true
    case nil:
      let selfType = scope.selfType
      let isOwn = selfType.map { !scope.context.members(of: $0, named: name).isEmpty } == true
      let mayBeInherited = selfType.flatMap(scope.context.outsideSupertype) != nil && name.first?.isLowercase == true
      if isOwn || mayBeInherited {
        noteMember(name, isWritten: isWritten, in: &effects)
      } else if scope.program.declaresTopLevel(name, from: scope.file) || isNestedName(name) {
        effects.reachesRepository = true
      }
    }
  }

  /// To read a stored number or text of `self` hands out nothing else of it.
  private func noteMember(_ name: String, isWritten: Bool, in effects: inout Effects) {
    let program = scope.program
    let members = scope.selfType.map { scope.context.members(of: $0, named: name).map(\.member) } ?? []
    let isPlain = { (member: Member) in program.isStored(member) && program.signature(of: member).result.isPlainData }
    let isHarmless =
      !members.isEmpty
      && members.allSatisfy { isPlain($0) && (!isWritten || $0.isLet && !scope.function.isInitializer) }
    guard !isHarmless else { return }
    effects.reachesRepository = true
    guard case .variable(let variable) = scope.binding(named: "self") else { return }
    effects.read.append(variable)
    if isWritten, variable.isMutable { effects.written.append(variable) }
  }

  private func isNestedName(_ name: String) -> Bool {
    name.first?.isUppercase == true && scope.type(named: name).map { $0.nominal?.file.isLibrary != true } == true
  }

  private func isMark(at index: Int) -> Bool { tokens.has("?", at: index) || tokens.has("!", at: index) }

  private func isMemberName(at index: Int) -> Bool { tokens.kind(at: index - 1) == .dot }

  private func isLabel(at index: Int) -> Bool {
    tokens.kind(at: index + 1) == .colon && [.openParen, .comma].contains(tokens.kind(at: index - 1))
      && tokens.kind(at: enclosingOpener(of: index)) == .openParen
  }

  /// Returns the index of the bracket around a token, if that is near. Otherwise it returns an index with no bracket.
  private func enclosingOpener(of index: Int) -> Int {
    let farthest = 64
    return (max(0, index - farthest)..<index).last { tokens.end(ofGroupAt: $0) > index } ?? index
  }

  /// Whether the name here is passed with `&`, has a method called on it, or stands before a sign that may assign.
  private func mayWrite(at index: Int) -> Bool {
    if tokens.has("&", at: index - 1) { return true }
    var next = index + 1
    while let token = tokens.token(at: next) {
      switch token.kind {
      case .dot: next += 2
      case .openBracket where !token.startsLine: next = tokens.end(ofGroupAt: next)
      case .operator where isMark(at: next) && !token.followsSpace: next += 1
      case .openParen, .openBrace: return !token.startsLine && (next > index + 1 || token.kind == .openParen)
      case .operator: return !Self.readingOperators.contains(tokens.spelling(at: next))
      default: return false
      }
    }
    return false
  }

  private static let readingOperators: Set = [
    "+", "-", "*", "/", "%", "==", "!=", "===", "!==", "<", ">", "<=", ">=", "&&", "||", "??", "?", "...", "..<", "&",
    "|", "^", "<<", ">>", "~=", "!",
  ]
}

extension SwiftType {
  /// Whether its values hold no object, no closure and no type of the repository.
  fileprivate var isPlainData: Bool {
    !contains { part in
      if case .tuple = part { return false }
      guard let nominal = part.nominal else { return part.unknown == nil }
      return nominal.kind == .class || !nominal.file.isLibrary
    }
  }
}
