import Catalog
import InterfaceBuilder
import Manifests
import Paths
import PlainText
import SwiftOutline

/// All that one file says, with no knowledge of any other.
package enum FileFacts: Sendable {
  case source(SourceFacts)
  case modules([ModuleClaim], mentions: [DesignTokenMention] = [])
  indirect case manifestPart(ManifestPart, mentions: [DesignTokenMention])
  indirect case markdown(Document)
  case image(ImageInfo)
  /// A file that `storyshelf generate` wrote. It only replays the stories of other files.
  case generated
  case interfaceBuilder(InterfaceBuilderFile)
  case resource(ResourceFacts)
  indirect case settings(ToolSettings, mentions: [DesignTokenMention])
  /// JSON in a repository that has no contracts.
  case data(mentions: [DesignTokenMention])
  /// JSON, cut just past the size that a payload may have. Only the contracts can tell whether it is one.
  case payload([UInt8])
  /// A file that could not be read, with the reason.
  indirect case skipped(Diagnostic)

  /// The Swift compiler itself stops at 256 levels of brackets.
  private static let deepestNesting = 1000

  package var image: ImageInfo? { if case .image(let info) = self { info } else { nil } }

  package var source: SourceFacts? { if case .source(let source) = self { source } else { nil } }

  package var isSkipped: Bool { if case .skipped = self { true } else { false } }

  /// What is wrong with the file by itself.
  package var diagnostics: [Diagnostic] {
    switch self {
    case .source(let source): source.diagnostics
    case .interfaceBuilder(let file): file.diagnostics
    case .resource(let resource): resource.diagnostics
    case .skipped(let diagnostic): [diagnostic]
    case .modules, .manifestPart, .settings, .markdown, .image, .generated, .data, .payload: []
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
    case .xcodeProject:
      let text = CleanText.bytes(from: bytes)
      let claims =
        path.fileExtension == "xcproj" ? JSONProject.claims(in: text, at: path) : XcodeProject(text, at: path).claims
      self = .modules(claims, mentions: DesignTokenMention.all(inBuildSettings: text))
    case .podspec: self = .modules(Podspec.claims(in: CleanText.bytes(from: bytes), at: path))
    case .yaml: self.init(yaml: CleanText.bytes(from: bytes), at: path)
    case .markdown: self = .markdown(Document(reading: CleanText.string(from: bytes), at: path))
    case .interfaceBuilder: self = .interfaceBuilder(InterfaceBuilderFile(bytes, at: path))
    case .resource(let kind): self = .resource(ResourceFacts(kind, path: path, bytes: bytes))
    case .settings:
      let text = CleanText.bytes(from: bytes)
      let mentions = path.isInTestFolder ? [] : DesignTokenMention.all(inPropertyList: text)
      self = .settings(ToolSettings(cleanText: text, at: path), mentions: mentions)
    case .payload: self = .payload(Array(bytes.prefix(Payload.sizeLimit + 1)))
    case .image: preconditionFailure("the facts of an image come from ImageInfo")
    }
  }

  /// Only XcodeGen's usual file is known to be a spec even when it cannot be parsed.
  private init(yaml text: [UInt8], at path: RepoPath) {
    if let part = ManifestPart(yaml: text) {
      self = .manifestPart(part, mentions: DesignTokenMention.all(inBuildSettings: text))
    } else if path.name == "project.yml", ManifestPart.mayBeSpec(text) {
      let message =
        "the YAML is broken, so its targets are not known; check its brackets, and indent it with plain spaces"
      self = .skipped(Diagnostic(.syntaxError, file: path, message: message))
    } else {
      self = .modules([])
    }
  }

  private init(_ file: SwiftFile) {
    let deepest = Self.deepestNesting
    guard let opener = file.tokens.opener(nestedBeyond: deepest) else {
      let part = ManifestPart(swift: file.outline, importing: file.imports, at: file.path)
      self =
        part.map { .manifestPart($0, mentions: DesignTokenMention.all(in: file.tokens)) } ?? .source(SourceFacts(file))
      return
    }
    let message =
      "brackets nest more than \(deepest) deep; flatten them, or add the file to \"exclude\" in storyshelf.json"
    self = .skipped(Diagnostic(.limitExceeded, file: file.path, line: file.tokens.line(at: opener), message: message))
  }
}
