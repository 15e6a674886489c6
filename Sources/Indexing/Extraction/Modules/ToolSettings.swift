import Paths
import PlainText

/// What a file of settings says of how views look, or of how their snapshots are recorded.
package enum ToolSettings: Equatable, Sendable {
  /// - Parameter requiresCompatibility: Whether it asks iOS 26 for the look of earlier versions.
  case propertyList(requiresCompatibility: Bool)
  case prefire(PrefireSettings)

  init(_ bytes: [UInt8], at path: RepoPath) {
    guard path.name != PrefireSettings.fileName else {
      self = .prefire(PrefireSettings(CleanText.string(from: bytes)))
      return
    }
    let packed = String(utf8: CleanText.bytes(from: bytes).filter { !$0.isSpaceOrControl })
    self = .propertyList(
      requiresCompatibility: packed.contains(text: "<key>UIDesignRequiresCompatibility</key><true/>"))
  }
}

/// What a `.prefire.yml` says of how its snapshots are recorded.
package struct PrefireSettings: Equatable, Sendable {
  package static let fileName = ".prefire.yml"

  /// The major version of iOS that the tests insist on.
  package private(set) var requiredSystem: Int?
  /// Prefire records each of its `snapshot_devices` without a safe area.
  package private(set) var dropsSafeArea = false

  init(_ text: String) {
    // Prefire itself reads the file line by line, and allows a dash before each key.
    for line in text.pieces(separatedBy: "\n") {
      let setting = String(line.drop { $0 == " " || $0 == "-" })
      if setting.begins(with: "snapshot_devices:") { dropsSafeArea = true }
      if let value = setting.removingPrefix("required_os:") {
        requiredSystem = Int(value.drop { $0 == " " || $0 == "\"" }.prefix(while: \.isNumber))
      }
    }
  }
}
