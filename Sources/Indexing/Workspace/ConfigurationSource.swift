import Catalog
import Configuration
import Disk
import Edition
import FileTree
import Foundation
import Paths
import PlainText

/// Where a repository's configuration comes from.
struct ConfigurationSource {
  let root: String
  /// The absolute path given with `--config`, which must then exist.
  let namedFile: String?

  /// The files whose coming, going or changing can change the configuration.
  var locations: [String] { namedFile.map { [$0] } ?? Configuration.fileNames.map { root + "/" + $0 } }

  func load() throws(ConfigurationError) -> Configuration {
    if let namedFile {
      // A file outside the root goes by its name alone, since the site must reveal no absolute path.
      return try load(namedFile, as: RepoPath(namedFile.removingPrefix(root + "/") ?? RepoPath(namedFile).name))
    }
    for name in Configuration.fileNames where Disk.kind(of: root + "/" + name) != nil {
      // An error quotes its file, so a repository must not be able to point this at any file on the machine.
      if RepoFiles(root: root).leadsOutside(RepoPath(name)) {
        throw ConfigurationError(
          file: RepoPath(name), line: nil, message: "this link leaves the repository; name its target with --config")
      }
      return try load(root + "/" + name, as: RepoPath(name))
    }
    return Configuration()
  }

  /// Warns of a configuration file that is there and has no effect, because `used` comes first.
  func unusedFile(beside used: RepoPath?) -> Diagnostic? {
    guard namedFile == nil, let used, let other = Configuration.fileNames.last, used.string != other,
      Disk.kind(of: root + "/" + other) != nil
    else { return nil }
    let message = "this file is not read while \(used) exists; copy its \"components\" there"
    return Diagnostic(.unusedConfiguration, file: RepoPath(other), message: message)
  }

  private func load(_ location: String, as file: RepoPath) throws(ConfigurationError) -> Configuration {
    let bytes: [UInt8]
    do throws(DiskError) {
      let (descriptor, size) = try Disk.openFile(location, followingLink: true)
      defer { close(descriptor) }
      guard size <= FileReader.sizeLimit else { throw DiskError(code: EFBIG) }
      bytes = try Disk.bytes(of: descriptor, size: size)
    } catch {
      throw ConfigurationError(
        file: file, line: nil, message: "cannot read the configuration: \(error); check the path and its permissions")
    }
    return try Configuration(parsing: bytes, file: file)
  }
}
