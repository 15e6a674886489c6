import SwiftExpressions
import SwiftProgram
import TypeChecking

/// Turns one checked body into closures, for one choice of its generic arguments. So no type is looked at while it runs.
///
/// The closures must not capture the lowering itself, which is gone when they run.
final class Lowering {
  let linker: Linker
  let body: Body
  let substitution: Substitution
  let layout: FrameLayout
  /// How many operations have been lowered since the statement in hand began. Each costs a step when it runs.
  var operations = 0
  /// Whether a `try` covers the code in hand, so that whatever is not known there may also throw.
  var isInsideTry = false
  /// The slot that a `?` marks before it leaves the innermost chain.
  var chainMark: Int?
  /// The variables that the block in hand has declared so far.
  var declared: [Variable] = []
  /// The slot in which `return` leaves the result.
  private(set) lazy var resultSlot = layout.makeSlot()

  init(_ body: Body, _ substitution: Substitution, linker: Linker) {
    self.body = body
    self.substitution = substitution
    self.linker = linker
    layout = FrameLayout(of: body, captures: linker.checker.captures(of: body), interpreter: linker.interpreter)
  }

  var interpreter: Interpreter { linker.interpreter }
  var budget: Budget { linker.budget }

  /// - Parameter prologue: This runs first, on the frame as the caller filled it.
  func routine(
    confinesGuesses: Bool = false, initializesObject: Bool = false, prologue: ((Frame) throws -> Void)? = nil
  ) throws -> Routine {
    var code = try bodyCode()
    if confinesGuesses { code = confiningGuesses(in: code) }
    let shared = ([body.selfVariable] + body.parameters).enumerated().filter { $1?.isShared == true }.map(\.offset)
    if !shared.isEmpty { code = sharing(shared, in: code) }
    if let prologue {
      let rest = code
      code = Code { frame in
        try prologue(frame)
        return try rest.run(frame)
      }
    }
    if initializesObject, interpreter.guesses != nil {
      let whole = code
      code = Code { [unowned interpreter] frame in try interpreter.heap.initializing { try whole.run(frame) } }
    }
    return linker.makeRoutine(parameterCount: body.parameters.count, slotCount: layout.slotCount, code)
  }

  func concrete(_ type: SwiftType) -> RuntimeType { interpreter.type(linker.context.substitute(type, substitution)) }

  func concrete(_ use: MemberUse) -> MemberUse {
    MemberUse(use.member, use.substitution.mapTypes { linker.context.substitute($0, substitution) })
  }

  func location(of expression: TypedExpression) -> SourceLocation? {
    body.region.file.location(at: expression.position)
  }

  private func bodyCode() throws -> Code {
    let region = body.region
    let layout = layout
    func result(after error: any Error, _ frame: Frame) throws -> Value {
      if error is FailedInitializer { return .null }
      return .unknown(try layout.recover(from: error, in: region, frame, canGoOn: !region.effects.mayThrow))
    }
    if body.block.statements.count == 1, case .return(let value) = body.block.statements[0].form {
      let code = try lower(value)
      let meter = budget.meter
      let cost = operations < 4 ? 0 : operations
      return Code { frame in
        // The call that follows, or the caller's next statement, notices if the budget has run out.
        meter.pointee.steps &-= cost
        do { return try code.run(frame) } catch { return try result(after: error, frame) }
      }
    }
    let block = try lower(body.block)
    let resultSlot = resultSlot
    return Code { frame in
      do { _ = try block.run(frame) } catch { return try result(after: error, frame) }
      return frame[resultSlot].take()
    }
  }

  /// A parameter that is `inout` and that closures capture lives in a cell during the call.
  private func sharing(_ slots: [Int], in code: Code) -> Code {
    Code { [unowned interpreter] frame in
      for slot in slots { frame[slot] = .cell(try interpreter.heap.makeCell(holding: frame[slot].take())) }
      defer {
        for slot in slots {
          if case .cell(let cell) = frame[slot] { frame[slot] = cell.variable(0) }
        }
      }
      return try code.run(frame)
    }
  }
}
