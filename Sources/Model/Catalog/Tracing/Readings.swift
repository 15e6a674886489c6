import Containers
import Paths

/// The parts of the repository that a drawing read. The same parts, unchanged, give the same drawing.
///
/// A screen reads thousands, so only their hashes are kept, in layers that several stories can share.
package struct Readings: Sendable {
  private struct Layer {
    let paths: Set<RepoPath>
    /// The hashes are sorted.
    let digests: [UInt64]

    func contains(_ digest: UInt64) -> Bool {
      let index = digests.partitionPoint { $0 >= digest }
      return index < digests.count && digests[index] == digest
    }
  }

  private let layers: [Layer]

  package init(_ parts: Set<SourcePart> = []) {
    layers = parts.isEmpty ? [] : [Layer(paths: Set(parts.compactMap(\.path)), digests: parts.map(\.digest).sorted())]
  }

  package init(joining all: [Readings]) { layers = all.flatMap(\.layers) }

  /// The files and the assets' folders that hold the parts.
  package var paths: Set<RepoPath> { Set(layers.flatMap(\.paths)) }

  package func contains(_ part: SourcePart) -> Bool {
    let digest = part.digest
    return layers.contains { $0.contains(digest) }
  }
}
