import Disk
import Paths
import PlainText

/// What a `.prefire.yml` says of how its snapshots are recorded.
struct PrefireSettings {
  private static let sizeLimit = 64 << 10

  /// The major version of iOS that the tests insist on.
  private(set) var requiredSystem: Int?
  /// Prefire records each of its `snapshot_devices` without a safe area.
  private(set) var dropsSafeArea = false

  /// Reads the nearest such file in the folders above a path.
  init?(above path: RepoPath, in files: RepoFiles) {
    let found = path.ancestors.lazy.compactMap { files.bytes(at: $0.appending(".prefire.yml"), upTo: Self.sizeLimit) }
    guard let bytes = found.first else { return nil }
    // Prefire itself reads the file line by line, and allows a dash before each key.
    for line in CleanText.string(from: bytes).pieces(separatedBy: "\n") {
      let setting = String(line.drop { $0 == " " || $0 == "-" })
      if setting.begins(with: "snapshot_devices:") { dropsSafeArea = true }
      if let value = setting.removingPrefix("required_os:") {
        requiredSystem = Int(value.drop { $0 == " " || $0 == "\"" }.prefix(while: \.isNumber))
      }
    }
  }
}
