import Containers
import Hashing
import Paths

/// A story is one state of a component: its code, and the images that show it.
///
/// `#Preview("Disabled") { PrimaryButton().disabled(true) }` is the story “Disabled” of the component `PrimaryButton`.
/// A snapshot test and a storyboard's scene are stories too.
package struct Story: Hashable, Sendable {
  /// How the story is written.
  package enum Kind: String, Sendable, CaseIterable {
    /// A story in a catalog library's own syntax, such as NativeBook's `static func story_Disabled()`.
    case story
    /// A `#Preview` macro.
    case preview
    /// A `PreviewProvider`, or one of its named children.
    case provider
    /// A snapshot test that has images.
    case test
    /// A storyboard's scene, or a top-level view of a xib.
    case scene
    /// A stand-in story for images that no source claims.
    case orphan
  }

  package var id: StoryID
  package var name: String
  package var kind: Kind
  /// The function's name, the provider's type, a Quick example's text, or `#Preview`.
  package var declaration: String
  /// For a test, what `xcodebuild -only-testing` takes after the target: `CardTests/testEmpty`.
  package var testName: String?
  package var file: RepoPath
  package var line: Int
  /// The story's place among those of its source file. Unlike `line`, it tells apart two stories on one line.
  package var position = 0
  /// The story's source. For a scene, it is an outline of the views.
  package var code: String
  /// The line of its file that `code` starts on. It is nil where that is put together from several places.
  package var codeLine: Int?
  /// What stands before a macro's body, such as `#Preview("Wide", traits: .landscapeLeft)`. Other stories have none.
  package var heading = ""
  /// The doc comment as Markdown.
  package var documentation: String?
  package var tags: [String] = []
  package var status: String?
  /// The story's images, with the plainest variant first.
  package var snapshots: [Snapshot] = []
  /// What the wireframe is drawn from, for a story of a storyboard or xib.
  package var scene: Shared<Scene>?

  package init(id: StoryID, name: String, kind: Kind, declaration: String, file: RepoPath, line: Int, code: String) {
    self.id = id
    self.name = name
    self.kind = kind
    self.declaration = declaration
    self.file = file
    self.line = line
    self.code = code
  }
}

/// A snapshot is an image of a story that a test recorded, such as `__Snapshots__/CardTests/testEmpty.dark.png`.
///
/// It is a class so that the linker and every edition share one copy.
package final class Snapshot: QuickHashable, Sendable {
  package let path: RepoPath
  package let image: ImageInfo
  package let variant: Variant
  /// The number of pixels to a point.
  package let scale: Int
  package let scaleSource: ScaleSource
  /// A sentence on why the image belongs to this story, or to none.
  package let reason: String
  package let quickHash: UInt64

  /// Where the scale came from: `@2x` in the name, the density in the file, the device, or none of these.
  package enum ScaleSource: String, Sendable {
    case name, density, device, assumed
  }

  package init(path: RepoPath, image: ImageInfo, variant: Variant, scale: (Int, ScaleSource), reason: String) {
    let (pixelsPerPoint, source) = scale
    self.path = path
    self.image = image
    self.variant = variant
    self.reason = reason
    self.scale = pixelsPerPoint
    scaleSource = source
    var hash = StableHash(reason)
    for number in [path.quickHash, variant.quickHash, UInt64(pixelsPerPoint)] { hash.add(number) }
    hash.add(source.rawValue)
    hash.add(UInt64(truncatingIfNeeded: image.hashValue))
    quickHash = hash.value
  }

  package static func == (left: Snapshot, right: Snapshot) -> Bool {
    (left.path, left.image, left.variant, left.scale, left.scaleSource, left.reason)
      == (right.path, right.image, right.variant, right.scale, right.scaleSource, right.reason)
  }
}
