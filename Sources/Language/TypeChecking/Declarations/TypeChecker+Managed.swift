import SwiftExpressions
import SwiftProgram

// Core Data implements an `@NSManaged` member by its name, and so does the library's `NSManagedObject`.
extension TypeChecker {
  func managedBody(_ part: BodyPart, of member: Member) -> Body? {
    let signature = program.signature(of: member)
    let scope = scope(
      of: member, types: signature.scope, result: part == .accessor(.set) ? .void : signature.result, isMutating: false)
    let method: String
    var parameters: [Variable] = []
    switch part {
    case .accessor(.get): method = "_readManaged"
    case .accessor(.set):
      method = "_writeManaged"
      parameters = [scope.makeVariable("newValue", scope.context.reduce(signature.result))]
    case .main:
      method = "_performManaged"
      parameters = expressions.statements.variables(for: signature.parameters, in: scope)
    default: return nil
    }
    let code = CodeWriter(at: member.declaration.nameToken..<member.declaration.nameToken + 1)
    let values = [code.string(member.name)] + parameters.map { code.name($0.name) }
    let call = code.call(code.member(code.name("self"), method), values.map { Argument(label: nil, value: $0) })
    return body(returning: call, parameters: parameters, in: scope.declaring(parameters))
  }
}
