import Containers
import Hashing
import OutsideLibrary
import Paths
import SwiftOutline
import SwiftProgram
import Synchronization
import XML

/// The Swift that stands for the repository's Core Data models. A model that has not changed gives the same file each
/// time, so that an interpreter can keep what it has checked.
final class DataModelCache: Sendable {
  private let known = Mutex<[RepoPath: (fingerprint: StableHash, file: SourceFile?)]>([:])

  /// The current version of each model, the nearest to a story first. One that cannot be read has no file.
  func models(in inputs: SketchInputs, near story: RepoPath) -> [(path: RepoPath, file: SourceFile?)] {
    let versions = Dictionary(grouping: inputs.repository.bundledFiles(named: "contents")) { path in
      path.parent.parent.fileExtension == "xcdatamodeld" ? path.parent.parent : path.parent
    }
    let paths = versions.compactMap { current(among: $0.value, in: $0.key, inputs) }
    return paths.sorted { ($1.nearness(to: story), $0) < ($0.nearness(to: story), $1) }.map { path in
      (path, inputs.bytes(at: path).flatMap { file(at: path, holding: $0) })
    }
  }

  private func current(among versions: [RepoPath], in folder: RepoPath, _ inputs: SketchInputs) -> RepoPath? {
    let record = inputs.bytes(at: folder.appending(".xccurrentversion")).flatMap { try? XMLTree($0) }
    let name = record?.root.subtree.first { $0.isNamed("string") }?.text
    return versions.first { $0.parent.name == name } ?? versions.max()
  }

  private func file(at path: RepoPath, holding bytes: [UInt8]) -> SourceFile? {
    let fingerprint = StableHash(bytes)
    return known.withLock { known in
      if let kept = known[path], kept.fingerprint == fingerprint { return kept.file }
      let file = (try? DataModel(bytes)).map {
        SourceFile(path: path.string, outline: Outline(SourceText($0.source)), hiddenOrigin: "a Core Data model")
      }
      known[path] = (fingerprint, file)
      return file
    }
  }
}
