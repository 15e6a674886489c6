import Catalog
import SwiftOutline
import SwiftProgram

/// A call of a component in the app's code, with those of its arguments that mean the same anywhere in their type.
struct WrittenCall {
  private static let constants: Set = ["true", "false", "nil"]

  /// The code is nil for an argument that names a local variable or a property.
  let arguments: [(label: String?, code: String?)]
  /// The type or extension that the call stands in, by its index among the file's declarations.
  let container: Int?

  /// Fails unless some argument stands by itself.
  init?(of component: Component, onLine line: Int, of file: SourceFile) {
    let tokens = file.tokens
    let name = SourceFile.lastName(ofExtended: component.name)
    let start = tokens.partitionPoint { tokens.text.line(at: $0.start) >= line }
    let onLine = (start..<tokens.count).prefix { tokens.line(at: $0) == line }
    guard let callee = onLine.first(where: { tokens.spelling(at: $0) == name }),
      let call = CallSyntax(named: callee, in: tokens)
    else { return nil }
    arguments = call.arguments.map { argument in
      let code = tokens.text.snippet(tokens.bytes(of: argument.value))
      return (argument.label, Self.standsByItself(argument.value, in: tokens) ? code : nil)
    }
    guard arguments.contains(where: { $0.code != nil }) else { return nil }
    container = file.outline.declarations.lastIndex { $0.kind.hasMembers && $0.tokens.contains(callee) }
  }

  /// Whether code is made only of literals, types and their members.
  private static func standsByItself(_ code: Range<Int>, in tokens: SourceTokens) -> Bool {
    tokens.identifiers(in: code).allSatisfy { word in
      tokens.kind(at: word - 1) == .dot || tokens.isCapitalised(at: word) || tokens.isArgumentLabel(at: word)
        || constants.contains(tokens.spelling(at: word))
    }
  }
}
