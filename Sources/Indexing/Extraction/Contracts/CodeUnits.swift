import Containers
import SwiftOutline

/// The functions, initialisers and variables of a file, which tell whose code a token is.
struct CodeUnits {
  private let file: SwiftFile
  /// The declarations are in source order.
  let declarations: [Declaration]

  init(_ file: SwiftFile) {
    self.file = file
    declarations = file.declarations.filter { [.function, .initializer, .variable].contains($0.kind) }
  }

  func declaration(around index: Int) -> Declaration? {
    let next = declarations.partitionPoint { $0.tokens.lowerBound > index }
    return next > 0 && declarations[next - 1].tokens.contains(index) ? declarations[next - 1] : nil
  }

  /// The type whose `init(from:)` holds this token.
  func typeBeingDecoded(at index: Int) -> String? {
    declaration(around: index).flatMap {
      $0.isDecodingInitialiser(in: file.tokens) ? file.typeName(at: $0.parent) : nil
    }
  }
}
