import Catalog
import Paths

/// What `storyshelf.json` or `native_book_config.json` says. `Config/storyshelf.schema.json` describes each key.
package struct Configuration: Hashable, Sendable {
  /// The file that this came from, which diagnostics name; nil when there is none.
  package var file: RepoPath?
  package var title: String?
  /// When this is not empty, only files that match are read.
  package var include: [Glob] = []
  package var exclude: [Glob] = []
  package var components: [Mapping] = []
  /// The name of each folder's module.
  package var modules: [RepoPath: String] = [:]
  package var snapshotPatterns: [SnapshotPattern] = []
  /// The number of pixels to a point, for images that give no sign of it.
  package var scale: Int?
  package var guides: [GuideSource] = []
  /// A URL with `{path}` and `{line}`, for a git host that is not recognised.
  package var sourceURL: String?
  /// A URL with `{id}`, `{component}` or `{story}` that runs a story.
  package var runURL: String?
  package var logo: NamedPath?
  /// The colour of links and selections, as `0xRRGGBB`.
  package var accent: Int?
  /// A folder whose `Templates` and `Public` take the place of the built-in files.
  package var theme: NamedPath?
  package var rules: [Diagnostic.Rule: Level] = [:]
  /// The variants that every story with images must have. Each is a variant's name or a value of an axis, like `dark`.
  package var requiredVariants: [String] = []
  /// The share of components that must have a story, in percent.
  package var minimumCoverage: Int?
  /// The largest difference in a channel, in 255ths, that leaves a pixel unchanged.
  package var tolerance = 0
  /// Whether the static site and a shared host hand out the font files that specimens are set in.
  package var publishesFonts = false
  /// The look of iOS that sketches have. When this is nil, the repository's files decide.
  package var system: Sketch.System?
  package var generation = GenerationSettings()
  package var contracts = ContractSettings()

  package init() {}

  /// How seriously a rule's findings are taken.
  package enum Level: String, Sendable, CaseIterable {
    case off, warning, error
  }

  /// One entry of `components`. It names the component of a file's stories, and the folder that holds their images.
  package struct Mapping: Hashable, Sendable {
    package var name: String
    package var storiesFile: RepoPath
    package var snapshotsFolder: RepoPath?
    package var group: [String]?
    /// The entry's line in the configuration file.
    package var line: Int

    package init(name: String, storiesFile: RepoPath, snapshotsFolder: RepoPath?, group: [String]?, line: Int) {
      self.name = name
      self.storiesFile = storiesFile
      self.snapshotsFolder = snapshotsFolder
      self.group = group
      self.line = line
    }
  }

  /// A file or a folder that a key names.
  package struct NamedPath: Hashable, Sendable {
    package var path: RepoPath
    /// The key's line in the configuration file.
    package var line: Int
  }

  /// One entry of `guides`: a pattern for Markdown files that get pages of their own.
  package struct GuideSource: Hashable, Sendable {
    package var glob: Glob
    /// The entry's line in the configuration file.
    package var line: Int

    package init(glob: Glob, line: Int) {
      self.glob = glob
      self.line = line
    }
  }
}

extension Configuration {
  /// Gives the diagnostic with the severity that `rules` sets for it, or nil when its rule is off.
  package func graded(_ diagnostic: Diagnostic) -> Diagnostic? {
    guard let level = rules[diagnostic.rule] else { return diagnostic }
    var graded = diagnostic
    graded.severity = level == .error ? .error : .warning
    return level == .off ? nil : graded
  }
}
