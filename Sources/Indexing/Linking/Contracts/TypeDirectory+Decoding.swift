import Catalog
import Containers
import Extraction
import Paths

extension TypeDirectory {
  /// The supertypes from outside the repository that are known to bring no decoding of their own. The last is not
  /// Swift's: extraction gives that mark to a protocol with a `render…` function.
  private static let harmlessSupertypes: Set = [
    "CaseIterable", "RawRepresentable", "LocalizedError", "CustomDebugStringConvertible", "Observable", "View",
    "Sequence", "Collection", "RandomAccessCollection", "ExpressibleByStringLiteral", ContractFacts.renderer,
  ]

  /// Tells how a type decodes, from its own file, its extensions and its supertypes. An `init(from:)` wins.
  func decoding(of type: Entry) -> Decoding? {
    if let known = knownDecodings[type.identity] { return known }
    let decoding = combinedDecoding(of: type)
    knownDecodings[type.identity] = decoding
    return decoding
  }

  /// A type's `owner` is the file that declares it. Its other parts are its extensions in other files.
  private func combinedDecoding(of type: Entry) -> Decoding? {
    let parts = decodings(ofPartsOf: type)
    guard var own = index.sources[type.owner]?.decoding(of: type.row.name) else {
      return parts.first(where: \.isHandWritten)
    }
    guard !own.isHandWritten else { return own }
    // Only an enum with string or number values has its cases recorded.
    let isRawEnum = own.model?.cases.isEmpty == false
    guard var written = parts.first(where: \.isHandWritten) else {
      if own.keys.isEmpty, parts.contains(where: { !$0.keys.isEmpty }) {
        own.model?.markUnverified("its CodingKeys are in another file")
      }
      if isRawEnum, parts.contains(where: \.hasRawValueInitialiser) {
        own.model?.markUnverified(Self.ownRawValuesReason)
      }
      applySupertypes(of: type, isRawEnum: isRawEnum, in: &own)
      return own
    }
    if isRawEnum {
      own.adoptInitialiser(of: written)
      return own
    }
    written.genericParameters = own.genericParameters
    written.wrappedValue = own.wrappedValue
    return written
  }

  private static let ownRawValuesReason = "its init(rawValue:) decides which values it takes"

  /// Takes account of a protocol's extension that has an `init(from:)`, which the compiler then uses in the place of a
  /// synthesised one. Where such an extension may exist and cannot be read, the model is marked as unverified.
  private func applySupertypes(of type: Entry, isRawEnum: Bool, in decoding: inout Decoding) {
    for name in extendedDecodingProtocols where isRawEnum || name == "Decodable" {
      decoding.model?.markUnverified("an extension of \(name) may decode it")
    }
    for name in index.allSupertypes(of: type) {
      guard let supertype = self.type(named: name, from: type.owner) else {
        let isHarmless = Self.harmlessSupertypes.contains(name) || DataShape.standard[name] != nil
        if !isHarmless {
          decoding.model?.markUnverified("\(name) is not declared in the repository, and may decode it")
        }
        continue
      }
      guard supertype.row.form == .protocol else { continue }
      let parts = decodings(ofPartsOf: supertype)
      guard let inherited = parts.first(where: \.isHandWritten) else {
        if isRawEnum, parts.contains(where: \.hasRawValueInitialiser) {
          decoding.model?.markUnverified(Self.ownRawValuesReason)
        }
        continue
      }
      if isRawEnum {
        decoding.adoptInitialiser(of: inherited)
      } else {
        // The type's own properties then say nothing of what it decodes.
        decoding.model?.form = .alias(.unread("\(name) decodes it"))
      }
      return
    }
  }

  /// What the type's own file says, and then each file that extends it.
  private func decodings(ofPartsOf type: Entry) -> [Decoding] {
    let files = ([type.owner] + extensions(of: type).map(\.owner)).distinct(by: \.self)
    return files.compactMap { index.sources[$0]?.decoding(of: type.row.name) }
  }
}
