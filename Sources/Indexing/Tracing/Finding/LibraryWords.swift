import Hashing
import PlainText
import SwiftOutline

/// What the library that drawings run on has words for.
package struct LibraryWords: Sendable {
  static let calledByCompiler = [
    "wrappedValue", "projectedValue", "callAsFunction", "dynamicallyCall", "CodingKeys", "appendLiteral",
    "appendInterpolation", "buildBlock", "buildExpression", "buildOptional", "buildIf", "buildEither", "buildArray",
    "buildLimitedAvailability", "buildFinalResult", "buildPartialBlock",
  ]

  private var all: Set<UInt64> = []
  private var callable: Set<UInt64> = []

  /// - Parameters:
  ///   - tables: The pieces of code of each of the library's tables.
  ///   - calledByNatives: The members that native code asks for, though no protocol of the library declares them.
  package init(tables: [[String]], calledByNatives: [String]) {
    for pieces in tables {
      Self.add(wordsOf: pieces, to: &all)
      if pieces.contains(where: { $0.contains(text: "protocol ") }) { Self.add(wordsOf: pieces, to: &callable) }
    }
    Self.add(wordsOf: calledByNatives + Self.calledByCompiler, to: &callable)
  }

  /// Whether the library may have a type of this name.
  func mayDeclare(_ name: String) -> Bool { all.contains(StableHash(name).value) }

  /// Whether the library or the compiler may call a member that has this word in its name, and that overrides nothing.
  package func mayCall(_ word: String) -> Bool { callable.contains(StableHash(word).value) }

  private static func add(wordsOf pieces: [String], to hashes: inout Set<UInt64>) {
    for text in pieces {
      text.withBytes { bytes in
        WordFilter.forEachWord(in: UnsafeRawBufferPointer(bytes)) { word in
          var hash = StableHash()
          hash.add(word)
          hashes.insert(hash.value)
        }
      }
    }
  }
}
