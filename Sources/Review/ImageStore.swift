import Catalog
import Changes
import Digests
import Disk
import Foundation
import Git
import Images

/// Reads any version of an image. For one thread.
struct ImageStore {
  /// Far above an 8K screenshot. Each thread holds two files at a time.
  static let sizeLimit = 64 << 20

  let root: String
  let failuresFolder: String?
  let git: Git?
  private let blobs: BlobReader?

  init(root: String, failuresFolder: String? = nil, git: Git?) {
    (self.root, self.failuresFolder, self.git, blobs) = (root, failuresFolder, git, git.map(BlobReader.init))
  }

  func committed(_ id: ObjectID) -> [UInt8]? { blobs?.bytes(of: id, atMost: Self.sizeLimit) }

  func onDisk(_ path: RepoPath, in origin: ImageVersion.Origin = .worktree) -> [UInt8]? {
    guard let folder = origin == .failures ? failuresFolder : root, let file = RepoFiles(root: folder).open(path) else {
      return nil
    }
    defer { close(file.descriptor) }
    return file.size <= Self.sizeLimit ? try? Disk.bytes(of: file.descriptor, size: file.size) : nil
  }

  /// `stored` is what the commit or the disk holds under that id, if it could be read.
  func version(_ id: ObjectID, stored: [UInt8]?, at path: RepoPath, in origin: ImageVersion.Origin) -> ImageVersion {
    let cause = "this version is missing from the clone, or over \(Self.sizeLimit >> 20) MB; fetch it with git"
    let info = stored.map { ImageInfo(bytes: resolving($0), fileExtension: path.fileExtension) }
    return ImageVersion(
      id: id, origin: origin, path: path, info: info ?? ImageInfo(content: .unreadable(cause), fingerprint: 0))
  }

  /// The file as it is now. Without a commit to compare its id with, any algorithm will do.
  func version(onDisk path: RepoPath, in origin: ImageVersion.Origin) -> ImageVersion? {
    onDisk(path, in: origin).map {
      version(ObjectID(ofBlob: $0, algorithm: .sha1), stored: $0, at: path, in: origin)
    }
  }

  /// Nil when the disk has moved on.
  func bytes(of version: ImageVersion) -> [UInt8]? {
    guard version.origin != .commit else { return committed(version.id).map(resolving) }
    guard let bytes = onDisk(version.path, in: version.origin),
      ObjectID(ofBlob: bytes, algorithm: version.id.algorithm) == version.id
    else { return nil }
    return resolving(bytes)
  }

  private func resolving(_ bytes: [UInt8]) -> [UInt8] {
    git.flatMap { LFSPointer(bytes)?.content(in: $0, atMost: Self.sizeLimit) } ?? bytes
  }
}
