import Catalog
import Disk
import Edition
import Paths
import PlainText
import SwiftOutline

/// Keeps a slip from removing generated files or stories: a wrong `DIR`, or a file that is half typed.
package struct LossCheck {
  private let worktree: Worktree
  private let repository: String
  private let output: String
  private let oldFiles: [RepoPath]
  private let removesFiles: Bool
  private let oldStories: Set<String>
  private let lostStories: Set<String>

  /// `repository` is the absolute path of the folder that the generation was made from.
  package init(_ generation: Generation, from worktree: Worktree, at repository: String, into folder: OutputFolder) {
    let old = folder.lastRun()
    self.worktree = worktree
    self.repository = repository
    output = folder.root
    oldFiles = Array(old.keys)
    removesFiles = old.keys.contains { generation.files[$0] == nil }
    oldStories = Self.storyIDs(in: old)
    lostStories = oldStories.subtracting(Self.storyIDs(in: generation.files))
  }

  /// Throws if the run would remove something that the user is unlikely to have meant.
  package func run() throws(GenerationError) {
    guard removesFiles || !lostStories.isEmpty else { return }
    if let damage {
      throw GenerationError(
        "\(damage.file):\(damage.line ?? 1): \(damage.message). Generating now would remove stories from \"\(output)\", "
          + "so nothing was changed; mend that, or add --force")
    }
    guard removesFiles, !isRightRepository else { return }
    throw GenerationError(
      "\"\(repository)\" has none of the modules that the files in \"\(output)\" were generated for, so nothing was "
        + "changed; check DIR, or add --force to remove those files")
  }

  /// The first source, folder or description of modules that could not be read whole.
  private var damage: Diagnostic? {
    let reported = worktree.edition.catalog.orderedDiagnostics.first { problem in
      let isFolder = Disk.kind(of: repository + "/" + problem.file.string) == .folder
      return [.syntaxError, .unreadableFile, .limitExceeded].contains(problem.rule)
        && (isFolder || ["swift", "pbxproj"].contains(problem.file.fileExtension))
    }
    return reported ?? worktree.files.map(\.key).sorted().lazy.compactMap(damage(toManifestAt:)).first
  }

  /// A scan takes what it can from a broken manifest and reports nothing, but its modules decide where files go.
  private func damage(toManifestAt path: RepoPath) -> Diagnostic? {
    guard ["Package.swift", "project.pbxproj"].contains(path.name),
      let bytes = RepoFiles(root: repository).bytes(at: path, upTo: .max)
    else { return nil }
    if path.name == "Package.swift" {
      let problem = Outline(SourceText(bytes)).problems.first
      return problem.map { Diagnostic(.syntaxError, file: path, line: $0.line, message: $0.message) }
    }
    let text = CleanText.string(from: bytes).trimmed
    guard text.contains(text: "\n<<<<<<< ") || !text.ends(with: "}") && !text.ends(with: "</plist>") else { return nil }
    return Diagnostic(.syntaxError, file: path, message: "the project has conflict marks, or is cut off")
  }

  private var isRightRepository: Bool {
    let sources = worktree.files.map(\.key).filter {
      $0.fileExtension == "swift" && !$0.stem.ends(with: GeneratedFile.stemEnding)
    }
    // The output mirrors the repository, so the right one usually has sources in the folder of some old file.
    let oldFolders = Set(oldFiles.map(\.parent))
    if sources.contains(where: { $0.isBelow(anyOf: oldFolders) }) { return true }
    guard let folder = Disk.resolved(repository), let outputFolder = Disk.resolved(output) else { return false }
    if folder == outputFolder { return !sources.isEmpty }
    // One module was named in place of the repository.
    if folder.begins(with: outputFolder + "/") { return false }
    let stillThere = oldStories.count { StoryID($0).flatMap { worktree.edition.catalog[$0] } != nil }
    return stillThere * 2 > oldStories.count
  }

  /// Any template writes a story's id as a string, such as `"card--plain"`.
  private static func storyIDs(in files: [RepoPath: [UInt8]]) -> Set<String> {
    let pieces = files.values.flatMap { String(utf8: $0).pieces(separatedBy: "\"") }
    return Set(pieces.filter { $0.contains(text: "--") && $0.utf8.allSatisfy { $0 > 0x20 } })
  }
}
