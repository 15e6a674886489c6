import Containers
import Hashing
import Paths

/// One state of a component: its code, and the images that show it.
package struct Story: Hashable, Sendable {
  package enum Kind: String, Sendable, CaseIterable {
    /// Written in a catalog library's own syntax.
    case story
    case preview, provider, test
    /// A storyboard's scene, or a top-level view of a xib.
    case scene
    /// Images that no source claims.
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
  /// Its place among the stories of its source file, which two on one line do not share.
  package var position = 0
  /// For a scene, an outline of its views.
  package var code: String
  /// What stands before a macro's body, such as `#Preview("Wide", traits: .landscapeLeft)`. Empty for other stories.
  package var heading = ""
  /// The doc comment as Markdown.
  package var documentation: String?
  package var tags: [String] = []
  package var status: String?
  /// The plainest variant comes first.
  package var snapshots: [Snapshot] = []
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

/// An image of a story. It is a class so that the linker and each edition share one copy of each.
package final class Snapshot: QuickHashable, Sendable {
  package let path: RepoPath
  package let image: ImageInfo
  package let variant: Variant
  /// Pixels to a point.
  package let scale: Int
  package let scaleSource: ScaleSource
  /// A sentence on why the image belongs to this story, or to none.
  package let reason: String
  package let quickHash: UInt64

  package enum ScaleSource: String, Sendable {
    case name, density, device, assumed
  }

  package init(path: RepoPath, image: ImageInfo, variant: Variant, scale: (Int, ScaleSource), reason: String) {
    self.path = path
    self.image = image
    self.variant = variant
    self.reason = reason
    (self.scale, scaleSource) = scale
    var hash = StableHash(reason)
    for number in [path.quickHash, variant.quickHash, UInt64(scale.0)] { hash.add(number) }
    hash.add(scale.1.rawValue)
    hash.add(UInt64(truncatingIfNeeded: image.hashValue))
    quickHash = hash.value
  }

  package static func == (left: Snapshot, right: Snapshot) -> Bool {
    (left.path, left.image, left.variant, left.scale, left.scaleSource, left.reason)
      == (right.path, right.image, right.variant, right.scale, right.scaleSource, right.reason)
  }
}

/// What is left of an image's name once its story is taken away. A class, so that many images share one.
package final class Variant: QuickHashable, Sendable {
  package enum Axis: String, Sendable, CaseIterable {
    case appearance, textSize, direction, locale, device, os
  }

  /// As the file spells it, such as `iPhone-16-dark`; `default` when nothing is left.
  package let name: String
  /// `light` or `dark`; one of `textSizes`; `ltr` or `rtl`; `en-GB`; `iPhone 16`; `iOS 18.1`.
  package let axes: [Axis: String]
  /// The part of the name that is on no axis, such as a counter or `long-title`. It tells different pictures apart,
  /// where the axes tell apart renderings of one picture.
  package let label: String?
  package let quickHash: UInt64

  /// Smallest first. `l` is the system's default.
  package static let textSizes = ["xs", "s", "m", "l", "xl", "xxl", "xxxl", "ax1", "ax2", "ax3", "ax4", "ax5"]

  package init(name: String, axes: [Axis: String] = [:], label: String? = nil) {
    self.name = name
    self.axes = axes
    self.label = label
    var hash = StableHash(name)
    for part in [label] + Axis.allCases.map({ axes[$0] }) { hash.add(part ?? "\n") }
    quickHash = hash.value
  }

  package static func == (left: Variant, right: Variant) -> Bool {
    left === right || (left.name, left.axes, left.label) == (right.name, right.axes, right.label)
  }
}
