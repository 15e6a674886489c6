import SwiftOperators
import SwiftSyntax

/// Collects the expressions and statements that SwiftSyntax sees, once it has settled the operators' precedence.
final class ExpressionFinder: SyntaxAnyVisitor {
  private(set) var facts: [(fact: Fact, end: Int)] = []
  /// What our parser passes over by design: other branches of an `#if`, local types and accessors, key paths.
  private(set) var unread: [Range<Int>] = []

  convenience init(_ tree: SourceFileSyntax) {
    self.init(viewMode: .sourceAccurate)
    walk(OperatorTable.standardOperators.foldAll(tree) { _ in })
  }

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    // For us, generic arguments are part of the name.
    let bytes = (node.parent?.is(GenericSpecializationExprSyntax.self) == true ? node.parent ?? node : node).bytes
    if let label = label(of: node) { facts.append((Fact(label, bytes), bytes.upperBound)) }
    if isUnread(node) { unread.append(node.bytes) }
    return .visitChildren
  }

  private func label(of node: Syntax) -> String? {
    switch node.as(SyntaxEnum.self) {
    case .functionCallExpr(let call):
      "call "
        + (call.arguments.map { $0.label?.identifier?.name ?? "_" } + (call.trailingClosure == nil ? [] : ["_"])
        + call.additionalTrailingClosures.map(\.label.text)).joined(separator: ":")
    case .memberAccessExpr(let access):
      "member " + (access.declName.baseName.identifier?.name ?? access.declName.baseName.text)
    case .infixOperatorExpr(let operation): "binary " + operation.operator.trimmedDescription
    case .prefixOperatorExpr(let operation): "prefix " + operation.operator.text
    case .inOutExpr: "prefix &"
    case .subscriptCallExpr: "subscript"
    case .ternaryExpr: "ternary"
    case .asExpr, .isExpr: "cast"
    case .closureExpr: "closure"
    case .ifExpr: "if"
    case .switchExpr: "switch"
    case .guardStmt: "guard"
    case .forStmt: "for"
    case .whileStmt: "while"
    case .returnStmt: "return"
    default: nil
    }
  }

  private func isUnread(_ node: Syntax) -> Bool {
    let isLocal =
      node.parent?.ancestorOrSelf {
        $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self) || $0.is(AccessorBlockSyntax.self) ? true : nil
      } == true
    switch node.as(SyntaxEnum.self) {
    case .ifConfigDecl: return isLocal || node.parent?.is(PostfixIfConfigExprSyntax.self) == true
    case .memberBlock, .accessorBlock: return isLocal
    case .keyPathExpr, .attribute, .closureCaptureClause, .catchItemList: return true
    case .switchExpr(let statement): return statement.cases.contains { $0.is(IfConfigDeclSyntax.self) }
    case .infixOperatorExpr(let operation):
      // SwiftSyntax reads the function type in `[() -> Void]()` as an operation, and we as a type.
      if operation.operator.is(ArrowExprSyntax.self) { return true }
      // Neither parser knows the precedence of a library's operator.
      return operation.operator.as(BinaryOperatorExprSyntax.self).map {
        OperatorTable.standardOperators.infixOperator(named: $0.operator.text) == nil
      } ?? false
    case .arrowExpr: return true
    default: return false
    }
  }
}
