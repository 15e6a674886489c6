import Catalog

/// The `JSONDecoder`s of one file: how each is set up, and what it decodes.
package struct DecoderFacts: Sendable {
  /// Where a call gets its decoder.
  package enum Source: Sendable {
    /// It is made in the calling function, or handed to it.
    case local(KeyStrategy)
    /// It is a member of the calling type. Other code may still change it.
    case member(KeyStrategy)
    /// It comes from a variable or a function of this name, which is declared elsewhere.
    case named(String)
  }

  /// A `decode(_:from:)`, or any call that takes a type and a `decoder:`.
  package struct DecodeCall: Sendable {
    package let type: DataShape
    package let source: Source
    /// The type whose code holds the call.
    package let owner: String?
    /// What a caller names to get here: a generic function, or the generic type that holds the call.
    package let entrance: String
    /// The generic parameters that `type` is written with. It is empty when the call names its type in full.
    package let parameters: [String]
  }

  /// An overload of `decode(_:forKey:)` on `KeyedDecodingContainer`, which the compiler prefers to the standard one.
  package struct Overload: Sendable {
    /// The `type` of an overload for arrays.
    package static let arrays = "Array"
    /// The `type` of an overload for dictionaries.
    package static let dictionaries = "Dictionary"
    /// The `type` of a generic overload, which may be chosen for any field.
    package static let anyType = "*"

    package let type: String
    /// Whether it only supplies a default for a key that is missing or null.
    package let onlyAddsDefault: Bool
  }

  package internal(set) var uses: [DecodeCall] = []
  /// The variables and functions that give a decoder.
  package internal(set) var makers: [(name: String, strategy: KeyStrategy)] = []
  /// The strategies of the decoders that code elsewhere may get hold of.
  package internal(set) var sharedStrategies: Set<KeyStrategy> = []
  /// The strategies that this file sets on decoders which it does not make, as a helper does on its parameter.
  package internal(set) var strategiesSetOnOthers: Set<KeyStrategy> = []
  package internal(set) var overloads: [Overload] = []

  package var isEmpty: Bool { uses.isEmpty && makers.isEmpty && sharedStrategies.isEmpty && overloads.isEmpty }
}
