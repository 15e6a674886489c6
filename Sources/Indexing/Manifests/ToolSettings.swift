import JSON
import Paths
import PlainText

/// What a file of settings says of how views look, or of how their snapshots are recorded.
package enum ToolSettings: Equatable, Sendable {
  case propertyList(Set<AppWish>)
  case prefire(PrefireSettings)
  /// A `Package.resolved`, with the version of Prefire that it has.
  case pins(prefire: String?)

  package static let pinsFileName = "Package.resolved"

  package init(cleanText text: [UInt8], at path: RepoPath) {
    switch path.name {
    case PrefireSettings.fileName: self = .prefire(PrefireSettings(String(utf8: text)))
    case Self.pinsFileName: self = .pins(prefire: Self.prefireVersion(amongPins: text))
    default: self.init(propertyList: text)
    }
  }

  private static func prefireVersion(amongPins text: [UInt8]) -> String? {
    guard text.contains(text: "refire"), let root = try? JSONNode.parse(text) else { return nil }
    let pin = root["pins"]?.elements.first { $0["identity"]?.scalar?.string == "prefire" }
    return pin?["state"]?["version"]?.scalar?.string
  }

  private init(propertyList text: [UInt8]) {
    let packed = String(utf8: text.filter { !$0.isSpaceOrControl })
    self = .propertyList(Set(AppWish.allCases.filter { packed.contains($0.entry) }))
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
