import Catalog
import Hashing
import Interpreter
import Styles
import SwiftProgram
import ViewLayout

/// What a view inherits from those around it: SwiftUI's `EnvironmentValues`, and its own place in the tree.
struct Environment {
  /// The position of the view that a modifier is applied to, among the modifier's parts.
  static let basePosition = -1

  var isDark: Bool
  var isRightToLeft: Bool
  var textSize: TextSize
  var language: String?
  let system: SystemVersion
  var isEnabled = true
  var isRedacted = false

  var text = TextSettings()
  /// The primary style and any further ones. There are none while text has the system's colours.
  var foregrounds: [Fill] = []
  var tint: Fill?
  var accent: Colour?

  /// The latest use of each modifier that `Binding.setting` declares, by its name.
  var settings: [String: RecordedCall] = [:]
  /// The values that only interpreted code reads, by the name of their property or the identity of their key.
  var values: [String: Value] = [:]
  private var extras: [ObjectIdentifier: Any] = [:]

  /// The axis of the nearest stack, along which a spacer grows.
  var stackAxis: Axis?
  /// Whether only the first rows of a long `ForEach` can be seen.
  var isLazy = false
  /// Whether the view is there only because of a guess.
  var isGuessed = false
  /// Whether a view that is not known is left out, as it is in a background, where a box would hide too much.
  var omitsUnknownViews = false
  /// The place of the nearest call in the repository's code.
  var location: SourceLocation?
  /// This is the same for a view each time that the tree is built, and so finds its state again.
  private(set) var identity = StableHash()

  init(_ conditions: Conditions) {
    isDark = conditions.isDark
    isRightToLeft = conditions.isRightToLeft
    textSize = conditions.textSize
    language = conditions.language
    system = conditions.system
  }

  /// Whatever a container hands down to the views inside it, by its type.
  subscript<Extra>(type: Extra.Type) -> Extra? {
    get { extras[ObjectIdentifier(type)] as? Extra }
    set { extras[ObjectIdentifier(type)] = newValue }
  }

  /// The environment of a part of a view.
  func inside(_ part: String) -> Environment {
    var inner = self
    inner.identity.add(part)
    return inner
  }

  func inside(_ position: Int) -> Environment {
    var inner = self
    inner.identity.add(UInt64(truncatingIfNeeded: position))
    return inner
  }
}
