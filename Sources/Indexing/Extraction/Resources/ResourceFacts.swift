import Catalog
import Hashing
import Paths
import PlainText

/// What one resource file says. There is a case for each `ResourceKind`.
package enum ResourceFacts: Sendable {
  indirect case asset(Asset)
  indirect case font(FontFile)
  indirect case translations(Translations)
  indirect case stringTable(fingerprint: UInt64, firstFault: Diagnostic?)
  case foreignImage
  case fixture
  case foreignAssetImage(fingerprint: UInt64)

  init(_ kind: ResourceKind, path: RepoPath, bytes: [UInt8]) {
    switch kind {
    case .asset: self = .asset(Asset(CleanText.bytes(from: bytes), at: path))
    case .font: self = .font(FontFile(bytes, at: path))
    case .translations: self = .translations(Translations(bytes, at: path))
    case .stringTable:
      self = .stringTable(
        fingerprint: StableHash(bytes).value, firstFault: StringTableCheck.problem(in: bytes, at: path))
    case .foreignImage: self = .foreignImage
    case .fixture: self = .fixture
    case .foreignAssetImage: self = .foreignAssetImage(fingerprint: StableHash(bytes).value)
    }
  }

  var diagnostics: [Diagnostic] {
    switch self {
    case .asset(let asset): asset.problems
    case .translations(let translations): translations.problem.map { [$0] } ?? []
    case .stringTable(_, let fault): fault.map { [$0] } ?? []
    case .font, .fixture, .foreignImage, .foreignAssetImage: []
    }
  }
}

extension FileFacts {
  package var asset: Asset? { if case .resource(.asset(let asset)) = self { asset } else { nil } }
}
