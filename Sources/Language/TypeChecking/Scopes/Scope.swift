import SwiftExpressions
import SwiftProgram

/// The names that one point of a body can see. Each declaration makes a new scope, so a scope never changes.
final class Scope: Identified {
  enum Binding {
    case variable(Variable)
    case functions([LocalFunction])
    /// The name stands for an expression, as a wrapped local `count` stands for `_count.wrappedValue`.
    case alias(Expression, holder: Variable)
  }

  /// A statement that `break` or `continue` may name.
  struct JumpTarget {
    enum Kind {
      case loop, `switch`, labelled
    }

    let kind: Kind
    let name: String?
    let label: TypedStatement.Label
  }

  let function: FunctionState
  let types: TypeScope
  private let parent: Scope?
  private let declared: (name: String, binding: Binding)?
  /// The statements around this point of the function, innermost last.
  let jumpTargets: [JumpTarget]

  init(of function: FunctionState, types: TypeScope, inside parent: Scope? = nil) {
    self.function = function
    self.types = types
    self.parent = parent
    declared = nil
    jumpTargets = []
  }

  private init(
    after parent: Scope, declared: (name: String, binding: Binding)? = nil, types: TypeScope? = nil,
    target: JumpTarget? = nil
  ) {
    self.parent = parent
    self.declared = declared
    self.types = types ?? parent.types
    function = parent.function
    jumpTargets = parent.jumpTargets + (target.map { [$0] } ?? [])
  }

  var file: SourceFile { function.file }
  var context: GenericContext { function.context }
  var program: Program { function.context.program }
  /// The type that the code stands in.
  var selfType: SwiftType? { types.containers.first.map { context.reduce($0.nominal.selfType) } }

  var variables: [Variable] {
    sequence(first: self, next: \.parent).compactMap { scope in
      if case .variable(let variable) = scope.declared?.binding { variable } else { nil }
    }
  }

  func binding(named name: String) -> Binding? {
    var distance = 0
    defer { try? program.budget.charge(distance / 2) }
    for scope in sequence(first: self, next: \.parent) {
      distance += 1
      if let declared = scope.declared, declared.name == name { return declared.binding }
    }
    return nil
  }

  func type(named name: String, arguments: [TypeName] = []) -> SwiftType? {
    program.lookUp(TypeName.Part(name, arguments: arguments), in: types).map(context.reduce)
  }

  func resolve(_ name: TypeName) -> SwiftType { context.reduce(program.resolve(name, in: types)) }

  func declaring(_ name: String, as binding: Binding) -> Scope { Scope(after: self, declared: (name, binding)) }

  func declaring(_ variables: [Variable]) -> Scope {
    variables.reduce(self) { $1.name == "_" ? $0 : $0.declaring($1.name, as: .variable($1)) }
  }

  func seeing(_ types: TypeScope) -> Scope { Scope(after: self, types: types) }

  func inside(_ target: JumpTarget) -> Scope { Scope(after: self, target: target) }

  func makeVariable(_ name: String, _ type: SwiftType, isMutable: Bool = false) -> Variable {
    Variable(name, type, isMutable: isMutable, level: function.level)
  }
}
