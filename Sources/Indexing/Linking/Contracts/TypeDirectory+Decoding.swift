import Catalog
import Containers
import Extraction
import Paths

extension TypeDirectory {
  /// The supertypes from outside the repository that are known to bring no decoding of their own.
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

  private func combinedDecoding(of type: Entry) -> Decoding? {
    let parts = decodings(ofPartsOf: type)
    guard var own = index.sources[type.owner]?.decoding(of: type.row.name) else {
      return parts.first(where: \.isHandWritten)
    }
    guard !own.isHandWritten else { return own }
    let isRawEnum = own.model?.cases.isEmpty == false
    guard var written = parts.first(where: \.isHandWritten) else {
      if own.keys.isEmpty, parts.contains(where: { !$0.keys.isEmpty }) {
        own.model?.presume("its CodingKeys are in another file")
      }
      if isRawEnum, parts.contains(where: \.hasRawValueInitialiser) { own.model?.presume(Self.ownRawValues) }
      weighSupertypes(of: type, isRawEnum: isRawEnum, in: &own)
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

  private static let ownRawValues = "its init(rawValue:) decides which values it takes"

  /// A supertype may lend an `init(from:)`, which the compiler then takes in the place of a synthesised one.
  private func weighSupertypes(of type: Entry, isRawEnum: Bool, in decoding: inout Decoding) {
    for name in standardLenders where isRawEnum || name == "Decodable" {
      decoding.model?.presume("an extension of \(name) may decode it")
    }
    for name in index.allSupertypes(of: type) {
      guard let supertype = self.type(named: name, from: type.owner) else {
        let isHarmless = Self.harmlessSupertypes.contains(name) || DataShape.standard[name] != nil
        if !isHarmless { decoding.model?.presume("\(name) is not declared in the repository, and may decode it") }
        continue
      }
      guard supertype.row.form == .protocol else { continue }
      let parts = decodings(ofPartsOf: supertype)
      guard let lent = parts.first(where: \.isHandWritten) else {
        if isRawEnum, parts.contains(where: \.hasRawValueInitialiser) { decoding.model?.presume(Self.ownRawValues) }
        continue
      }
      if isRawEnum {
        decoding.adoptInitialiser(of: lent)
      } else {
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
