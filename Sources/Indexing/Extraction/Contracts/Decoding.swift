import Catalog

/// What one file says of how a type decodes. The names of other types in it are as written.
package struct Decoding: Sendable {
  /// The model is nil where the file only extends the type, and has no `init(from:)` for it.
  package var model: DataModel?
  package var isHandWritten = false
  /// What the `init(from:)` of an enum with raw values decodes in the place of its cases.
  package var lenientShape: DataShape?
  /// Whether `init(from:)` may change a string before it looks for the case, as `lowercased()` does.
  package var mayRespell = false
  /// Whether the file gives the type an `init(rawValue:)`, which synthesised decoding calls.
  package var hasRawValueInitialiser = false
  /// A clause on why the mapping in `init(from:)` may not decide what is decoded, such as a `catch` around it.
  package var mappingDoubt: String?
  /// The first tokens of the mapping's branches whose code is not understood.
  var unfollowedBranches: Set<Int> = []
  /// The cases of its enum of `CodingKey`, whatever that is called.
  package var keys: [DataModel.Case] = []
  package var genericParameters: [String] = []
  /// The type of a property wrapper's `wrappedValue`.
  package var wrappedValue: DataShape?

  /// Whether the code of a branch in `init(from:)` is understood.
  package func follows(_ branch: Dispatch.Branch) -> Bool { !unfollowedBranches.contains(branch.body.lowerBound) }

  /// Has an enum with raw values decode as a hand-written `init(from:)` does.
  package mutating func adoptInitialiser(of written: Decoding) {
    mayRespell = written.mayRespell
    if case .alias(let shape) = written.model?.form, written.model?.isPartial == false {
      lenientShape = shape
    } else {
      model?.doubt = InitialiserReader.ownChecks
    }
  }
}
