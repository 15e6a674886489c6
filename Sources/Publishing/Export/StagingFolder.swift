import Catalog
import Disk
import FileTree
import Foundation
import Paths
import Synchronization

/// A folder that is being filled, by any number of threads. No file in it is ever written twice.
final class StagingFolder: Sendable {
  /// A copy goes in blocks of this many bytes, which is enough for the system calls to cost nothing beside it.
  private static let block = 256 << 10

  private let path: String
  private let names = Mutex<[String]>([])

  init(path: String) { self.path = path }

  var writtenFiles: [String] { names.withLock { $0 } }

  func has(_ name: String) -> Bool { access(path + "/" + name, F_OK) == 0 }

  func write(_ bytes: [UInt8], to name: String) throws(ExportError) {
    let descriptor = try create(name)
    defer { close(descriptor) }
    try append(bytes, to: descriptor, name: name)
  }

  func copy(_ source: (descriptor: Int32, size: Int), to name: String) throws(ExportError) {
    let descriptor = try create(name)
    defer { close(descriptor) }
    for offset in stride(from: 0, to: source.size, by: Self.block) {
      let bytes: [UInt8]
      do { bytes = try Disk.bytes(of: source.descriptor, size: min(Self.block, source.size - offset)) } catch {
        throw ExportError(cannot: "read the image for", name, code: error.code)
      }
      try append(bytes, to: descriptor, name: name)
    }
  }

  private func create(_ name: String) throws(ExportError) -> Int32 {
    let flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC
    var descriptor = open(path + "/" + name, flags, 0o666)
    if descriptor < 0, errno == ENOENT {
      for folder in RepoPath(name).ancestors.reversed().dropFirst() {
        guard mkdir(path + "/" + folder.string, 0o777) == 0 || errno == EEXIST else {
          throw ExportError(cannot: "create", folder.string)
        }
      }
      descriptor = open(path + "/" + name, flags, 0o666)
    }
    guard descriptor >= 0 else { throw ExportError(cannot: "write", name) }
    names.withLock { $0.append(name) }
    return descriptor
  }

  private func append(_ bytes: [UInt8], to descriptor: Int32, name: String) throws(ExportError) {
    do { try Disk.append(bytes, to: descriptor) } catch { throw ExportError(cannot: "write", name, code: error.code) }
  }
}
