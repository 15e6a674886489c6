import Changes
import Digests
import Disk
import PlainText

/// What Git LFS commits in place of a file.
package struct LFSPointer: Equatable, Sendable {
  private let id: ObjectID

  package init?(_ bytes: [UInt8]) {
    // The specification keeps a pointer below this size.
    guard bytes.count < 1024 else { return nil }
    let lines = CleanText.string(from: bytes).pieces(separatedBy: "\n")
    guard lines.first?.hasPrefix("version http") == true,
      let id = lines.lazy.compactMap({ $0.removingPrefix("oid sha256:") }).first.flatMap({ ObjectID($0.trimmed) })
    else { return nil }
    self.id = id
  }

  package func points(to bytes: [UInt8]) -> Bool { Digest(.sha256, body: bytes).hex == id.description }

  /// Returns the file that this points to, if the local store has it whole. Nothing is downloaded.
  package func content(inStore folder: String, atMost limit: Int) -> [UInt8]? {
    let name = id.description
    let file = "\(folder)/\(name.prefix(2))/\(name.dropFirst(2).prefix(2))/\(name)"
    return Disk.contents(of: file, followingLink: true, atMost: limit).flatMap { points(to: $0) ? $0 : nil }
  }
}
