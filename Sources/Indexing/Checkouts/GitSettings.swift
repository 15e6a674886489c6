import Foundation
import PlainText
import Subprocess

/// The settings of git's that decide which files a checkout has, and where their content is kept.
///
/// `git config` reads them, since they may come from the system, the user, the repository or a conditional include.
/// Without git they are the defaults.
package struct GitSettings: Sendable {
  /// The configuration files that gave a value, or that the user may yet create. The paths are absolute.
  package private(set) var sources: Set<String> = []

  private let checkout: String
  /// The last value of each key. A key that is written with no value has "true".
  private var values: [String: String] = [:]

  private static let environment = ProcessInfo.processInfo.environment
  private static let home = environment["HOME"]?.nonEmpty
  private static let userFolder = (environment["XDG_CONFIG_HOME"]?.nonEmpty ?? home.map { $0 + "/.config" })
    .map { $0 + "/git" }

  /// `checkout` is the absolute path of a folder with a `.git` in it.
  package init(ofCheckoutAt checkout: String) {
    self.checkout = checkout
    let userFiles = [Self.home.map { $0 + "/.gitconfig" }, Self.userFolder.map { $0 + "/config" }]
    sources = Set(userFiles.compactMap(\.self))
    guard let process = try? GitProgram.start(["config", "--list", "--null", "--show-origin"], in: checkout) else {
      return
    }
    // Each setting is its origin, and then its key and its value with a line end between them.
    while let origin = process.read(until: 0), let setting = process.read(until: 0) {
      if let file = String(utf8: origin).removingPrefix("file:") { sources.insert(file.asPath(from: checkout)) }
      let key = setting.prefix { $0 != UInt8(ascii: "\n") }
      values[String(utf8: key)] = key.count == setting.count ? "true" : String(utf8: setting.dropFirst(key.count + 1))
    }
  }

  /// The user's own ignore file, which holds in every repository.
  package var excludesFile: String? {
    guard let written = values["core.excludesfile"] else { return Self.userFolder.map { $0 + "/ignore" } }
    return written.nonEmpty.map { Self.expandingHome($0).asPath(from: checkout) }
  }

  package var folding: NameFolding {
    NameFolding(ignoresCase: isOn("core.ignorecase"), composesAccents: isOn("core.precomposeunicode"))
  }

  /// Whether the folder only holds a repository, and is no checkout of it.
  package var isBare: Bool { isOn("core.bare") }

  /// The folder in which Git LFS keeps the files that it has fetched.
  package var lfsObjectsFolder: String {
    let storage = values["lfs.storage"]?.nonEmpty.map(Self.expandingHome) ?? "lfs"
    return storage.asPath(from: GitFolder(ofCheckoutAt: checkout).shared) + "/objects"
  }

  private func isOn(_ key: String) -> Bool {
    guard let value = values[key]?.lowercased() else { return false }
    if let number = Int(value) { return number != 0 }
    return ["true", "yes", "on"].contains(value)
  }

  private static func expandingHome(_ path: String) -> String {
    guard let home, let rest = path.removingPrefix("~/") else {
      return path.begins(with: "~") ? NSString(string: path).expandingTildeInPath : path
    }
    return home + "/" + rest
  }
}
