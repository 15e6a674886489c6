import SwiftOutline
import SwiftProgram

/// Reads the effects of a region from its tokens.
struct EffectFinder {
  /// These change neither operand, unless the repository declares them anew.
  private static let readingOperators: Set = [
    "+", "-", "*", "/", "%", "==", "!=", "===", "!==", "<", ">", "<=", ">=", "&&", "||", "??", "?", "...", "..<", "&",
    "|", "^", "<<", ">>", "~=", "!", "~", "->", "\\",
  ]
  /// These change only their left operand.
  private static let assigningOperators: Set = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="]

  private let range: Range<Int>
  private let kind: Region.Kind
  private let scope: Scope
  private let tokens: SourceTokens
  /// In `(a, b) = (b, a)` no name stands next to the sign.
  private let assignsToTuple: Bool
  private var effects = Region.Effects()
  /// The names after dots that are known to lead to no code of the repository.
  private var harmlessMembers: Set<Int> = []

  private var program: Program { scope.program }

  init(_ range: Range<Int>, _ kind: Region.Kind, in scope: Scope) {
    let tokens = scope.file.tokens
    self.range = range
    self.kind = kind
    self.scope = scope
    self.tokens = tokens
    assignsToTuple = tokens.positions(of: "=", in: range).contains { tokens.kind(at: $0 - 1) == .closeParen }
  }

  consuming func find() -> Region.Effects {
    try? program.budget.charge(range.count)
    effects.mayJump = kind == .essential
    for index in range.clamped(to: tokens.indices) where program.budget.halt == nil {
      switch tokens[index].kind {
      case .identifier where tokens.kind(at: index - 1) == .dot:
        // What stands before the dot is not known here, so the repository may have extended it with this name.
        if !harmlessMembers.contains(index) { effects.reachesRepository = true }
      case .identifier where !isLabel(at: index): noteWord(at: index)
      case .operator where program.declaresTopLevel(tokens.spelling(at: index), from: scope.file):
        effects.reachesRepository = true
      default: continue
      }
    }
    for index in range.clamped(to: tokens.indices) { noteAction(at: index) }
    return effects
  }

  private mutating func noteAction(at index: Int) {
    let name = tokens.spelling(at: index)
    if tokens[index].kind == .openBrace || Self.assigningOperators.contains(name) { effects.mayAct = true }
    if tokens[index].kind == .identifier { effects.changedGlobals += globalsChanged(at: index) }
    guard tokens[index].kind == .identifier, tokens.kind(at: index + 1) == .openParen, name != "init" else { return }
    effects.calledFunctions += functionsCalled(at: index).filter { $0.kind == .function && !$0.file.isLibrary }
    if tokens.kind(at: index - 1) == .dot, !tokens.has("self", at: index - 2) {
      if !harmlessMembers.contains(index) { effects.callsMethod = true }
      return
    }
    let isOwn = scope.selfType.map { !scope.context.members(of: $0, named: name).isEmpty } == true
    if isOwn || scope.binding(named: name) != nil || program.declaresTopLevel(name, from: scope.file) {
      effects.mayAct = true
    }
  }

  private func functionsCalled(at index: Int) -> [Member] {
    let name = tokens.spelling(at: index)
    let base = tokens.kind(at: index - 1) == .dot ? tokens.spelling(at: index - 2) : nil
    let isOwn = base == nil || base == "self" || base == "Self"
    let owner = isOwn ? scope.selfType : base.flatMap { $0.first?.isUppercase == true ? scope.type(named: $0) : nil }
    let members = owner.map { scope.context.members(of: $0, named: name).map(\.member) } ?? []
    return base == nil && members.isEmpty ? program.globals(named: name, from: scope.file) : members
  }

  /// The variable at the root of a path such as `Session.shared.user` that starts here, if the path is changed.
  private func globalsChanged(at index: Int) -> [Region.ChangedGlobal] {
    let name = tokens.spelling(at: index)
    guard tokens.kind(at: index - 1) != .dot, name == "Self" || program.declaresTopLevel(name, from: scope.file) else {
      return []
    }
    let type = name == "Self" ? scope.selfType : scope.type(named: name)
    guard type == nil || tokens.kind(at: index + 1) == .dot else { return [] }
    let afterRoot = type == nil ? index + 1 : index + 3
    let end = endOfPath(from: afterRoot)
    guard end < range.upperBound else { return [] }
    let roots =
      type.map { scope.context.members(of: $0, named: tokens.spelling(at: index + 2)) }
      ?? program.globals(named: name, from: scope.file).map { MemberUse($0) }
    let variables = roots.filter { $0.member.kind == .variable && !$0.member.isInstanceMember }
    let isAssignment = Self.assigningOperators.contains(tokens.spelling(at: end))
    let isCall = end > afterRoot && [.openParen, .openBrace].contains(tokens.kind(at: end))
    guard isAssignment || isCall else { return [] }
    let names = (afterRoot..<end).prefix { tokens.kind(at: $0) != .openBracket }.filter {
      tokens.kind(at: $0) == .identifier
    }
    let path = names.dropLast().map(tokens.spelling)
    return variables.map { Region.ChangedGlobal(variable: $0, path: path, isAssignment: isAssignment) }
  }

  private func endOfPath(from start: Int) -> Int {
    var end = start
    while true {
      switch tokens.kind(at: end) {
      case .dot: end += 2
      case .openBracket: end = tokens.end(ofGroupAt: end)
      case .operator where isMark(at: end): end += 1
      default: return end
      }
    }
  }

  private mutating func noteWord(at index: Int) {
    let hasLabel = tokens.kind(at: index + 1) == .identifier && !tokens[index + 1].startsLine
    switch tokens.spelling(at: index) {
    case "return": effects.mayJump = effects.mayJump || kind != .expression
    case "break": effects.mayJump = effects.mayJump || kind == .statement || (hasLabel && kind != .expression)
    case "continue":
      effects.mayJump = effects.mayJump || (kind != .expression && (hasLabel || kind != .loop))
    case "fallthrough": effects.mayJump = effects.mayJump || kind == .statement
    case "throw": effects.mayThrow = true
    case "try": effects.mayThrow = effects.mayThrow || !isMark(at: index + 1)
    case "await": effects.mayWait = true
    case "self" where tokens.kind(at: index + 1) == .dot:
      harmlessMembers.insert(index + 2)
      noteMember(at: index + 2, startingAt: index)
    case "super": note("self", at: index)
    case let name: note(name, at: index)
    }
  }

  private mutating func note(_ name: String, at index: Int) {
    switch scope.binding(named: name) {
    case .variable(let variable):
      effects.read.append(variable)
      let first = firstMember(after: index, of: variable.type)
      let mayChange = first.contains(where: isMutating) || mayWrite(index..<index + 1, knowing: first)
      if mayChange, variable.isMutable { effects.written.append(variable) }
      if !isOfLibrary(variable.type) { effects.reachesRepository = true }
    case .alias(_, let holder):
      effects.read.append(holder)
      effects.written.append(holder)
      effects.reachesRepository = true
    case .functions(let functions):
      // A local function may use any variable around it.
      if effects.functions.isEmpty {
        let variables = scope.variables
        try? program.budget.charge(variables.count)
        effects.read += variables
        effects.written += variables.filter { $0.isMutable && $0.isCaptured }
      }
      effects.functions += functions
      effects.reachesRepository = true
    case nil: noteOuterName(name, at: index)
    }
  }

  private mutating func noteOuterName(_ name: String, at index: Int) {
    let isOwn = scope.selfType.map { !scope.context.members(of: $0, named: name).isEmpty } == true
    let mayBeInherited =
      scope.selfType.flatMap(scope.context.outsideSupertype) != nil && name.first?.isLowercase == true
    guard !isOwn, !mayBeInherited else { return noteMember(at: index, startingAt: index) }
    let type = name.first?.isUppercase == true ? scope.type(named: name) : nil
    if program.declaresTopLevel(name, from: scope.file) || type.map({ $0.nominal?.file.isLibrary != true }) == true {
      effects.reachesRepository = true
    } else if let type {
      _ = firstMember(after: index, of: type)
    } else if tokens.kind(at: index + 1) == .dot,
      program.standIn(for: name, declaring: tokens.spelling(at: index + 2), from: scope.file) == nil
    {
      harmlessMembers.insert(index + 2)
    }
  }

  /// To read a stored value of `self` that holds no object hands out nothing else of it.
  private mutating func noteMember(at index: Int, startingAt start: Int) {
    let members =
      scope.selfType.map { scope.context.members(of: $0, named: tokens.spelling(at: index)).map(\.member) } ?? []
    let stored =
      members.count == 1 && program.isStored(members[0]) && !members[0].hasModifier("lazy") ? members[0] : nil
    let type = stored.map { program.signature(of: $0).result }
    let first = type.map { firstMember(after: index, of: $0) } ?? []
    let isWritten =
      members.isEmpty || (members + first).contains(where: isMutating) || mayWrite(start..<index + 1, knowing: first)
    if let stored, let type, holdsNoReferences(type), !isWritten || (stored.isLet && !scope.function.isInitializer) {
      if !isOfLibrary(type) { effects.reachesRepository = true }
      return
    }
    effects.reachesRepository = true
    guard case .variable(let variable) = scope.binding(named: "self") else { return }
    effects.read.append(variable)
    if isWritten, variable.isMutable { effects.written.append(variable) }
  }

  /// What the `.name` after a name of a known type may mean. It is empty if no such name follows, or if that is not known.
  private mutating func firstMember(after index: Int, of type: SwiftType) -> [Member] {
    guard tokens.kind(at: index + 1) == .dot else { return [] }
    let members = scope.context.members(of: type, named: tokens.spelling(at: index + 2)).map(\.member)
    if members.allSatisfy(\.file.isLibrary) { harmlessMembers.insert(index + 2) }
    return members
  }

  private func isMutating(_ member: Member) -> Bool {
    member.isMutating || member.hasModifier("lazy") || member.accessor(.get)?.isMutating == true
  }

  /// Whether a name is passed with `&`, has a method called on it, or stands beside a sign that may assign to it.
  ///
  /// - Parameter first: What the member right after the name may mean. None of them is mutating.
  private func mayWrite(_ name: Range<Int>, knowing first: [Member]) -> Bool {
    var start = name.lowerBound
    var next = name.upperBound
    while tokens.kind(at: start - 1) == .openParen, tokens.kind(at: next) == .closeParen, startsOperand(at: start - 1) {
      start -= 1
      next += 1
    }
    if assignsToTuple || isWritingOperator(before: start) { return true }
    // What such a method gives is a new value, so nothing after it can change the name.
    if !first.isEmpty, first.allSatisfy({ $0.kind == .function }) { return false }
    let afterName = next
    while let token = tokens.token(at: next) {
      switch token.kind {
      case .dot: next += 2
      case .openBracket where !token.startsLine: next = tokens.end(ofGroupAt: next)
      case .operator where isMark(at: next): next += 1
      case .openParen: return !token.startsLine
      case .openBrace: return next > afterName && (first.isEmpty || next > afterName + 2)
      case .operator: return !Self.readingOperators.contains(tokens.spelling(at: next))
      default: return false
      }
    }
    return false
  }

  private func isWritingOperator(before index: Int) -> Bool {
    guard tokens.kind(at: index - 1) == .operator else { return false }
    let sign = tokens.spelling(at: index - 1)
    if sign == "&" { return !tokens[index].followsSpace }
    return !Self.readingOperators.contains(sign) && !Self.assigningOperators.contains(sign)
  }

  /// Whether a parenthesis opens an operand, and not the arguments of a call.
  private func startsOperand(at index: Int) -> Bool {
    tokens[index].followsSpace || ![.identifier, .closeParen, .closeBracket].contains(tokens.kind(at: index - 1))
  }

  private func isMark(at index: Int) -> Bool {
    (tokens.has("?", at: index) || tokens.has("!", at: index)) && !tokens[index].followsSpace
  }

  /// In a dictionary literal, what stands before a colon is a key and no label.
  private func isLabel(at index: Int) -> Bool {
    guard tokens.kind(at: index + 1) == .colon, [.openParen, .comma].contains(tokens.kind(at: index - 1)) else {
      return false
    }
    let farthest = 64
    let opener = (max(0, index - farthest)..<index).last { tokens.end(ofGroupAt: $0) > index }
    return opener.map { tokens[$0].kind == .openParen } == true
  }

  /// Whether a type's values can lead to no code of the repository.
  private func isOfLibrary(_ type: SwiftType) -> Bool {
    holdsNoReferences(type) && !type.contains { $0.nominal?.file.isLibrary == false }
  }

  /// Whether a type's values hold no object and no closure. A type that nests deeply is taken to hold some.
  private func holdsNoReferences(_ type: SwiftType, depth: Int = 0) -> Bool {
    var inner = type.parts
    switch type {
    case .tuple, .unknown: break
    case .nominal(let nominal, let arguments) where nominal.kind != .class && depth < 4 && program.budget.admitsMore:
      guard !nominal.file.isLibrary else { break }
      let substitution = Substitution(nominal.parameters, arguments)
      inner += program.storedProperties(of: nominal).map { program.signature(of: $0).result.applying(substitution) }
      inner += program.cases(of: nominal).flatMap {
        program.signature(of: $0).parameters.map { $0.type.applying(substitution) }
      }
    default: return false
    }
    return inner.allSatisfy { holdsNoReferences($0, depth: depth + 1) }
  }
}
