import SwiftProgram
import TypeChecking

// These keep a guess inside a method that gives no result with what the method may have changed. See `Guesses`.
extension Lowering {
  /// Keeps a method's first guess with all that the branch not taken might have changed: its object, its arguments, and
  /// the globals that it or the functions that it calls are written to change.
  func confiningGuesses(in code: Code) -> Code {
    guard let guesses = interpreter.guesses else { return code }
    let heap = interpreter.heap
    let slots = 0...body.parameters.count
    let globals = Deferred { [unowned linker, region = body.region] in linker.globalsChanged(by: region) }
    return Code { [unowned linker] frame in
      try guesses.confining({ try code.run(frame) }) { guess in
        for slot in slots { heap.escape(frame[slot], because: guess) }
        for global in (try? globals.value) ?? [] {
          // Finding the object may take guesses of its own, which no picture rests on.
          let changed = guesses.confining({ try? linker.value(behind: global) }, keep: { _ in })
          if let changed { heap.escape(changed, because: guess) }
        }
      }
    }
  }
}

extension Linker {
  /// Whether a member is a method of one of the repository's classes that hands nothing back to its caller. One that
  /// assigns through a computed global may change anything, so it does not count.
  func confinesGuesses(_ member: Member, in body: Body) -> Bool {
    guard interpreter.guesses != nil, member.kind == .function, member.isInstanceMember, member.owner?.kind == .class,
      !member.file.isLibrary, !member.effects.isAsync, !member.effects.canThrow
    else { return false }
    let signature = program.signature(of: member)
    return signature.result == .void && !signature.parameters.contains { $0.isInout || $0.type.isFunction }
      && body.region.effects.changedGlobals.allSatisfy { !$0.isAssignment || program.isStored($0.variable.member) }
  }

  fileprivate func globalsChanged(by region: Region) -> [Region.ChangedGlobal] {
    var changed: [Region.ChangedGlobal] = []
    var seen: Set<Member> = []
    var pending = [region]
    while let next = pending.popLast(), program.budget.admitsMore {
      changed += next.effects.changedGlobals
      let called = next.effects.calledFunctions.filter { seen.insert($0).inserted }
      pending += called.compactMap(checker.region(ofFunction:))
    }
    return changed
  }

  /// The cell of a stored variable. A computed one has none, so this gives the last object on its path.
  fileprivate func value(behind global: Region.ChangedGlobal) throws -> Value? {
    guard !program.isStored(global.variable.member) else { return .cell(try cell(ofGlobal: global.variable)) }
    guard case .value(let root, let type) = interpreter.value(of: global.variable) else { return nil }
    var current = TypedValue(root, type).content
    var object: Value?
    var names = global.path[...]
    while let reached = current {
      if case .object = reached.value { object = reached.value }
      current = try names.popFirst().flatMap { try reached.get($0).content }
    }
    return object
  }
}
