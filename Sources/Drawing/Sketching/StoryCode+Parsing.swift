import Catalog
import SwiftExpressions
import SwiftProgram

extension StoryCode {
  /// The statements to run. A `#Preview` with `arguments:` is drawn with the first of them.
  func parsed(in file: SourceFile, operators: OperatorTable) throws -> [Statement] {
    if isInherited { return [Statement(.expression(Expression(.name("previews"), statements)), statements)] }
    guard let (arguments, closure) = parameterised else {
      return try ExpressionParser.statements(statements, of: file.tokens, operators: operators, isForPreview: true)
    }
    let parts = try [arguments, closure].map {
      Argument(label: nil, value: try ExpressionParser.expression($0, of: file.tokens, operators: operators))
    }
    let call = Expression(.call(Expression(.name("_previewOfFirst"), closure), parts), closure)
    return [Statement(.expression(call), closure)]
  }
}
