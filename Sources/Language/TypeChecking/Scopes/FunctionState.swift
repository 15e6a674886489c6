import SwiftProgram

/// What is learnt about one function or closure while its body is checked.
final class FunctionState {
  let parent: FunctionState?
  let level: Int
  let file: SourceFile
  let context: GenericContext
  /// The member whose code this is, or lies in.
  let member: Member?
  var selfVariable: Variable?
  /// This has holes until a `return` fills them.
  var result: SwiftType
  var isAsync = false
  var isInitializer = false
  var isObserver = false
  /// A `defer` counts as a function of its own, so an initialiser calls observers there.
  var isInsideDefer = false
  /// Whether a `return` could not be checked because the result was still open, as `return nil` cannot.
  var hasEarlyReturn = false
  var hasReturn = false
  /// Whether some statement of it could not be checked.
  var hasUnknownCode = false
  private(set) var outerVariables: [Variable] = []
  private(set) var outerFunctions: [LocalFunction] = []

  init(of member: Member?, in file: SourceFile, context: GenericContext, result: SwiftType) {
    parent = nil
    level = 0
    self.file = file
    self.context = context
    self.member = member
    self.result = result
  }

  init(inside parent: FunctionState, result: SwiftType, context: GenericContext? = nil) {
    self.parent = parent
    level = parent.level + 1
    file = parent.file
    self.context = context ?? parent.context
    member = parent.member
    self.result = result
  }

  func use(_ variable: Variable) {
    for function in sequence(first: self, next: \.parent).prefix(while: { $0.level > variable.level }) {
      variable.isCaptured = true
      try? context.program.budget.charge(function.outerVariables.count / 16)
      if context.program.budget.halt == nil, !function.outerVariables.contains(variable) {
        function.outerVariables.append(variable)
      }
    }
  }

  func use(_ local: LocalFunction) {
    for function in sequence(first: self, next: \.parent).prefix(while: { $0.level > local.level }) {
      if !function.outerFunctions.contains(local) { function.outerFunctions.append(local) }
    }
  }
}
