import Catalog
import PlainText
import SwiftOutline

/// The files that are worth reading, told by their names.
package enum FileKind: Sendable {
  case swift, objectiveC, packageManifest, xcodeProject, markdown, image

  package init?(_ path: RepoPath) {
    switch path.fileExtension {
    case "swift": self = path.name == "Package.swift" ? .packageManifest : .swift
    case "m", "mm": self = .objectiveC
    case "pbxproj": self = .xcodeProject
    case "md", "markdown": self = .markdown
    case let other where RepoPath.imageExtensions.contains(other): self = .image
    default: return nil
    }
  }
}

/// All that one file says, with no knowledge of any other.
package enum FileFacts: Sendable {
  case source(SourceFacts)
  case modules([ModuleClaim])
  indirect case markdown(Document)
  case image(ImageInfo)
  /// The file could not be read.
  indirect case skipped(Diagnostic)

  package var image: ImageInfo? { if case .image(let info) = self { info } else { nil } }

  /// Images are not read whole, so their facts come from `ImageInfo` and not from here.
  package init(_ kind: FileKind, path: RepoPath, bytes: [UInt8]) {
    switch kind {
    case .swift: self.init(SwiftFile(path: path, text: SourceText(bytes)))
    case .objectiveC: self = .source(SourceFacts(objectiveC: SourceText(bytes), path: path))
    case .packageManifest: self = .modules(PackageManifest.claims(in: SourceText(bytes), at: path))
    case .xcodeProject: self = .modules(XcodeProject(CleanText.bytes(from: bytes), at: path).claims)
    case .markdown: self = .markdown(Document(reading: CleanText.string(from: bytes), at: path))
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
