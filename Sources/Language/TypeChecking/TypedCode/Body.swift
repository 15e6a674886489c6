import SwiftExpressions
import SwiftProgram

/// A local variable or a parameter.
package final class Variable: Identified {
  package let name: String
  package internal(set) var type: SwiftType
  /// A constant that gets its value after its declaration also counts as mutable.
  package let isMutable: Bool
  /// How many closures and local functions lie around its declaration.
  package let level: Int
  package internal(set) var ownership = Ownership.strong
  /// Whether a closure or a local function may use it.
  package internal(set) var isCaptured = false
  var isImplicitlyUnwrapped = false

  init(_ name: String, _ type: SwiftType, isMutable: Bool, level: Int) {
    self.name = name
    self.type = type
    self.isMutable = isMutable
    self.level = level
  }
}

/// A function that is declared inside another. The type checker keeps its body, which may refer back to it.
package final class LocalFunction: Identified {
  let signature: Signature
  let effects: Function.Effects
  /// The level of the variables that are declared beside it.
  let level: Int
  /// The first token of its declaration.
  let position: Int

  init(_ signature: Signature, effects: Function.Effects, level: Int, position: Int) {
    self.position = position
    self.signature = signature
    self.effects = effects
    self.level = level
  }
}

/// The checked code of a function, an accessor, a closure or an initial value.
package final class Body: Identified {
  package let selfVariable: Variable?
  package let parameters: [Variable]
  package let block: Block
  package let result: SwiftType
  /// All of its code.
  package let region: Region
  /// The level of its own variables.
  package let level: Int
  /// What it, or a closure in it, uses of the functions around it.
  let outerVariables: [Variable]
  let outerFunctions: [LocalFunction]

  init(_ block: Block, of function: FunctionState, parameters: [Variable], region: Region) {
    self.block = block
    self.parameters = parameters
    self.region = region
    selfVariable = function.selfVariable
    result = function.result
    level = function.level
    outerVariables = function.outerVariables
    outerFunctions = function.outerFunctions
  }
}
