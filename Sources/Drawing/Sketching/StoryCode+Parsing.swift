import Catalog
import SwiftExpressions
import SwiftProgram

extension StoryCode {
  /// The statements to run, inside the traits that wrap them.
  func parsed(in file: SourceFile, operators: OperatorTable) throws -> [Statement] {
    try otherTraits.reduce(content(in: file, operators: operators)) { inner, code in
      let trait = try ExpressionParser.expression(code, of: file.tokens, operators: operators)
      return [
        call("_previewWithTrait", [trait, Expression(.closure(Function(body: inner)), statements)], at: statements)
      ]
    }
  }

  /// A `#Preview` with `arguments:` is drawn with the first of them.
  private func content(in file: SourceFile, operators: OperatorTable) throws -> [Statement] {
    if isInherited { return [Statement(.expression(Expression(.name("previews"), statements)), statements)] }
    guard let (arguments, closure) = parameterised else {
      return try ExpressionParser.statements(statements, of: file.tokens, operators: operators, isForPreview: true)
    }
    let parts = try [arguments, closure].map {
      try ExpressionParser.expression($0, of: file.tokens, operators: operators)
    }
    return [call("_previewOfFirst", parts, at: closure)]
  }

  private func call(_ function: String, _ values: [Expression], at place: Range<Int>) -> Statement {
    let arguments = values.map { Argument(label: nil, value: $0) }
    return Statement(.expression(Expression(.call(Expression(.name(function), place), arguments), place)), place)
  }
}
