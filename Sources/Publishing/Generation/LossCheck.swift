import Catalog
import Checkouts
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
  /// Whether any module's file from the last run is generated again.
  private let keepsAModule: Bool
  /// The ids of the stories that the last run's files have and the new ones lack.
  private let lostStories: Set<String>

  /// `repository` is the absolute path of the folder that the generation was made from.
  package init(_ generation: Generation, from worktree: Worktree, at repository: String, into folder: OutputFolder) {
    let old = folder.lastRun()
    self.worktree = worktree
    self.repository = repository
    output = folder.root
    oldFiles = Array(old.keys)
    removesFiles = old.keys.contains { generation.files[$0] == nil }
    keepsAModule = old.keys.contains { $0.parent != Generation.catalogFolder && generation.files[$0] != nil }
    lostStories = Self.storyIDs(in: old).subtracting(Self.storyIDs(in: generation.files))
  }

  /// Throws if the run would remove something that the user is unlikely to have meant.
  package func run() throws(GenerationError) {
    guard removesFiles || !lostStories.isEmpty else { return }
    if let damage {
      throw GenerationError(
        "\(damage.file):\(damage.line ?? 1): \(damage.message). Generating now would remove stories from \"\(output)\", "
          + "so nothing was changed; mend that, or add --force")
    }
    if !lostStories.isEmpty, let source = leftOutSource {
      throw GenerationError(
        "the sparse checkout leaves out \(source), and generating now would remove stories from \"\(output)\", so "
          + "nothing was changed; run `git sparse-checkout disable`, or add --force")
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
        && (isFolder || ["swift", "pbxproj", "xcproj", "yml"].contains(problem.file.fileExtension))
    }
    return reported ?? worktree.files.map(\.key).sorted().lazy.compactMap(damage(toManifestAt:)).first
  }

  /// A scan takes what it can from a broken manifest and reports nothing, but its modules decide where files go.
  private func damage(toManifestAt path: RepoPath) -> Diagnostic? {
    guard ["Package.swift", "Project.swift", "project.pbxproj", "project.xcproj"].contains(path.name),
      let bytes = RepoFiles(root: repository).bytes(at: path, upTo: .max)
    else { return nil }
    if path.fileExtension == "swift" {
      let problem = Outline(SourceText(bytes)).problems.first
      return problem.map { Diagnostic(.syntaxError, file: path, line: $0.line, message: $0.message) }
    }
    let text = CleanText.string(from: bytes).trimmed
    let hasConflictMarks = text.contains(text: "\n<<<<<<< ")
    let isWhole = text.ends(with: "}") || text.ends(with: "</plist>")
    guard hasConflictMarks || !isWhole else { return nil }
    return Diagnostic(.syntaxError, file: path, message: "the project has conflict marks, or is cut off")
  }

  /// Whether the last run's files seem to have been generated from this repository.
  private var isRightRepository: Bool {
    let sources = worktree.files.map(\.key).filter {
      $0.fileExtension == "swift" && !$0.stem.ends(with: GeneratedFile.stemEnding)
    }
    // The output mirrors the repository, so the right one usually has sources in the folder of some old file.
    let oldFolders = Set(oldFiles.map(\.parent))
    if sources.contains(where: { $0.isBelow(anyOf: oldFolders) }) { return true }
    let folder = Disk.resolved(repository) ?? repository
    let outputFolder = Disk.resolved(output) ?? output
    if folder == outputFolder { return !sources.isEmpty }
    // An Xcode target's files go into a folder of its name, which has no sources.
    return keepsAModule && !folder.begins(with: outputFolder + "/")
  }

  /// A Swift file that git tracks and a sparse checkout keeps off the disk. The path starts at the checkout's top.
  private var leftOutSource: String? {
    guard let top = GitFolder.checkouts(around: repository).first, let folder = Disk.resolved(repository) else {
      return nil
    }
    return GitIndex(in: GitFolder(ofCheckoutAt: top)).entries.first { entry in
      let location = top + "/" + entry.path
      let mayBeSource = entry.kind == .folder || entry.path.ends(with: ".swift")
      return entry.skipsWorktree && mayBeSource && location.begins(with: folder + "/") && Disk.kind(of: location) == nil
    }?.path
  }

  /// Finds the ids of stories in generated files. Any template writes an id as a string, such as `"card--plain"`.
  private static func storyIDs(in files: [RepoPath: [UInt8]]) -> Set<String> {
    let pieces = files.values.flatMap { String(utf8: $0).pieces(separatedBy: "\"") }
    return Set(pieces.filter { $0.contains(text: "--") && $0.utf8.allSatisfy { $0 > 0x20 } })
  }
}
