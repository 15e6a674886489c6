import Catalog
import Hashing
import InterfaceBuilder
import Paths
import PlainText
import SwiftOutline

/// All that one file says, with no knowledge of any other.
package enum FileFacts: Sendable {
  case source(SourceFacts)
  case modules([ModuleClaim])
  indirect case markdown(Document)
  case image(ImageInfo)
  case foreignImage
  case foreignAssetImage(fingerprint: UInt64)
  /// With its first fault, if it has one.
  indirect case stringTable(Diagnostic?)
  /// Written by `storyshelf generate`, and so only a replay of other files.
  case generated
  case interface(InterfaceBuilderFile)
  indirect case strings(Translations)
  indirect case asset(Asset)
  indirect case font(FontFile)
  /// JSON, cut just past the size that a payload may have. Only a contract can tell whether it is one.
  case payload([UInt8])
  /// The file could not be read.
  indirect case skipped(Diagnostic)

  package var image: ImageInfo? { if case .image(let info) = self { info } else { nil } }

  package var source: SourceFacts? { if case .source(let source) = self { source } else { nil } }

  /// What is wrong with the file by itself.
  package var diagnostics: [Diagnostic] {
    switch self {
    case .source(let source): source.diagnostics
    case .interface(let file): file.diagnostics
    case .strings(let translations): translations.problem.map { [$0] } ?? []
    case .asset(let asset): asset.problems
    case .stringTable(let problem): problem.map { [$0] } ?? []
    case .skipped(let diagnostic): [diagnostic]
    case .modules, .markdown, .image, .foreignImage, .foreignAssetImage, .generated, .font, .payload: []
    }
  }

  /// Images are not read whole, so their facts come from `ImageInfo` and not from here.
  package init(_ kind: FileKind, path: RepoPath, bytes: [UInt8]) {
    switch kind {
    case .swift:
      let text = SourceText(bytes)
      self = GeneratedFile.isMarked(text.bytes) ? .generated : FileFacts(SwiftFile(path: path, text: text))
    case .objectiveC: self = .source(SourceFacts(objectiveC: SourceText(bytes), path: path))
    case .packageManifest: self = .modules(PackageManifest.claims(in: SourceText(bytes), at: path))
    case .xcodeProject: self = .modules(XcodeProject(CleanText.bytes(from: bytes), at: path).claims)
    case .markdown: self = .markdown(Document(reading: CleanText.string(from: bytes), at: path))
    case .interface: self = .interface(InterfaceBuilderFile(bytes, at: path))
    case .strings: self = .strings(Translations(bytes, at: path))
    case .asset: self = .asset(Asset(CleanText.bytes(from: bytes), at: path))
    case .font: self = .font(FontFile(bytes, at: path))
    case .payload:
      self = .payload(Array(bytes.prefix(Payload.sizeLimit + 1)))
    case .foreignImage: self = .foreignImage
    case .foreignAssetImage: self = .foreignAssetImage(fingerprint: StableHash(bytes).value)
    case .stringTable: self = .stringTable(StringTableCheck.problem(in: bytes, at: path))
    case .image: preconditionFailure("the facts of an image come from ImageInfo")
    }
  }

  private init(_ file: SwiftFile) {
    // The Swift compiler itself stops at 256.
    let deepest = 1000
    guard let opener = file.tokens.opener(nestedBeyond: deepest) else {
      self = .source(SourceFacts(file))
      return
    }
    let message =
      "brackets nest more than \(deepest) deep; flatten them, or add the file to \"exclude\" in storyshelf.json"
    self = .skipped(Diagnostic(.limitExceeded, file: file.path, line: file.tokens.line(at: opener), message: message))
  }
}
