import Catalog
import Configuration
import Extraction
import Linking
import Paths
import Testing

/// The content that stands for a readable image.
let png = "png"

func facts(_ path: String, _ text: String) -> FileFacts? {
  FileKind(RepoPath(path)).map { kind in
    guard kind == .image else { return FileFacts(kind, path: RepoPath(path), bytes: Array(text.utf8)) }
    let content: ImageInfo.Content = text == "lfs" ? .lfsPointer : .picture(.png, width: 601, height: 131, density: nil)
    return .image(ImageInfo(content: content, fingerprint: UInt64(text.utf8.count)))
  }
}

extension Linker {
  convenience init(_ files: [String: String], configuration: String? = nil) throws {
    let parsed = try configuration.map { try Configuration(parsing: Array($0.utf8), file: RepoPath("storyshelf.json")) }
    self.init(configuration: parsed ?? Configuration())
    save(files)
  }

  /// Nil deletes a file.
  func save(_ files: [String: String?]) {
    apply(
      Dictionary(uniqueKeysWithValues: files.map { path, text in (RepoPath(path), text.flatMap { facts(path, $0) }) }))
  }
}

func catalog(_ files: [String: String], images: [String] = [], configuration: String? = nil) throws -> Catalog {
  try Linker(files.merging(images.map { ($0, png) }) { first, _ in first }, configuration: configuration).catalog
}

extension Catalog {
  var stories: [Story] { orderedComponents.flatMap(\.stories) }

  var rules: [String] { orderedDiagnostics.map(\.rule.rawValue) }

  /// `Component/Story` for each story.
  var outline: [String] {
    orderedComponents.flatMap { component in component.stories.map { "\(component.name)/\($0.name)" } }
  }

  /// `Component/Story/variant` for each image that a source claims.
  var links: [String] {
    orderedComponents.filter { !$0.holdsUnclaimedImages }.flatMap { component in
      component.stories.flatMap { story in story.snapshots.map { "\(component.name)/\(story.name)/\($0.variant.name)" }
      }
    }
  }

  var orphans: [String] { stories.filter { $0.kind == .orphan }.flatMap(\.snapshots).map(\.path.name) }

  func component(_ name: String) throws -> Component { try #require(orderedComponents.first { $0.name == name }) }
}

func view(_ name: String, body: String = "Text(\"\")") -> String {
  "import SwiftUI\nstruct \(name): View { var body: some View { \(body) } }\n"
}

func xctest(_ name: String, _ members: String) -> String {
  "import XCTest\nfinal class \(name): XCTestCase {\n\(members)\n}\n"
}
