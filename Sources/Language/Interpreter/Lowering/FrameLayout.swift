import SwiftProgram
import TypeChecking

/// Where each variable of a body lies in its frame.
final class FrameLayout {
  private(set) var slotCount: Int
  private var slots: [Variable: Int] = [:]
  private unowned let interpreter: Interpreter

  init(of body: Body, captures: [Variable], interpreter: Interpreter) {
    self.interpreter = interpreter
    let fixed = [body.selfVariable] + body.parameters + captures
    slotCount = fixed.count
    for (slot, variable) in fixed.enumerated() {
      if let variable { slots[variable] = slot }
    }
  }

  func slot(of variable: Variable) -> Int {
    if let slot = slots[variable] { return slot }
    slots[variable] = slotCount
    return makeSlot()
  }

  func makeSlot() -> Int {
    slotCount += 1
    return slotCount - 1
  }

  /// Deals with an error that reached the end of a region. If the region was abandoned, and nothing after it depends on
  /// how it would have ended, this returns why. Otherwise it throws the error on.
  func recover(from error: any Error, in region: Region, _ frame: Frame, canGoOn: @autoclosure () -> Bool) throws
    -> Unknown
  {
    var error = error.located(at: region.location)
    if let halt = error as? Halt, interpreter.budget.halt == nil { error = interpreter.guesses?.excusing(halt) ?? halt }
    guard let abandon = error as? Abandon else { throw error }
    skip(region, in: frame, because: abandon.cause)
    guard canGoOn() else { throw abandon }
    return abandon.cause
  }

  /// Marks as unknown all that a region might have changed, had it run.
  func skip(_ region: Region, in frame: Frame, because cause: Unknown) {
    let heap = interpreter.heap
    let effects = region.effects
    try? interpreter.budget.charge(effects.read.count)
    for slot in effects.read.compactMap({ slots[$0] }) {
      if case .cell(let cell) = frame[slot] {
        heap.escape(cell.fields[0], because: cause)
      } else {
        heap.escape(frame[slot], because: cause)
      }
    }
    for slot in effects.written.compactMap({ slots[$0] }) {
      guard case .cell(let cell) = frame[slot] else {
        frame[slot] = .unknown(cause)
        continue
      }
      heap.escape(frame[slot], because: cause)
      // A run that guesses would otherwise go on with the old value, though this code is written to change it.
      cell.fields[0] = .unknown(cause)
    }
    // A run that guesses takes it that to read a property, or to call a method of outside code, changes no global.
    let mayAct = interpreter.guesses == nil || effects.mayAct || (effects.callsMethod && !cause.isOutside)
    if effects.reachesRepository, mayAct { heap.escapeGlobals(because: cause) }
    // How far the other tasks would have got meanwhile is not known.
    if effects.mayWait, interpreter.scheduler.hasOtherTasks { heap.escapeEverything(because: cause) }
  }
}

extension Variable {
  /// Whether it lives in a cell, since closures must see what is assigned to it.
  var isShared: Bool { isCaptured && isMutable }

  /// Whether its slot holds just its value.
  var isPlain: Bool { !isShared && ownership == .strong }
}
