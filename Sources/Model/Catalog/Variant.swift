import Containers
import Hashing

/// A variant tells one snapshot of a story from the others. It is what is left of the image's name once the story's
/// name is taken away: `testEmpty.iPhone-16-dark.png` has the variant `iPhone-16-dark`.
///
/// It is a class so that many images share one.
package final class Variant: QuickHashable, Sendable {
  /// An axis is one setting under which the same story can be rendered. The variant `iPhone-16-dark` has the value
  /// `iPhone 16` on the device axis and `dark` on the appearance axis.
  package enum Axis: String, Sendable, CaseIterable {
    /// The value is `light` or `dark`.
    case appearance
    /// The value is one of `Variant.textSizes`.
    case textSize
    /// The value is `ltr` or `rtl`.
    case direction
    /// The value is a language tag, such as `en-GB`.
    case locale
    /// The value is a device's name, such as `iPhone 16`.
    case device
    /// The value is a system and its version, such as `iOS 18.1`.
    case os
  }

  /// The name as the file spells it, such as `iPhone-16-dark`, or `default` when nothing is left.
  package let name: String
  /// The value on each axis that the name sets.
  package let axes: [Axis: String]
  /// The part of the name that is on no axis, such as a counter or `long-title`. It tells different pictures apart,
  /// where the axes tell apart renderings of one picture.
  package let label: String?
  package let quickHash: UInt64

  /// The sizes of Dynamic Type, smallest first. `l` is the system's default.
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
