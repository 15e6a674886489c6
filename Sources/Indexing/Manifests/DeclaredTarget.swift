import Catalog
import Containers
import Paths
import PlainText

/// A target of a manifest that picks its files by folders and patterns.
struct DeclaredTarget {
  enum Kind {
    case packageLibrary, packageExecutable, library, application, appExtension, tests, other

    /// Reads one of Xcode's product types, or a generator's shorter name for it, such as `app-extension` or `unitTests`.
    init(productType: String) {
      let name = productType.lowered
      if name.contains(text: "framework") || name.contains(text: "library") {
        self = .library
      } else if name.contains(text: "extension") {
        self = .appExtension
      } else if name.contains(text: "test") {
        self = .tests
      } else {
        self =
          name.contains(text: "application") || ["app", "appclip", "watch2app"].contains(name) ? .application : .other
      }
    }

    var rank: ModuleClaim.Rank {
      switch self {
      case .packageLibrary, .packageExecutable: .package
      case .library: .library
      case .application: .application
      case .appExtension, .tests, .other: .other
      }
    }
  }

  /// Some patterns, with those that take files out of them. All start at the repository's root.
  struct Files {
    var included: [String]
    var excluded: [String] = []
  }

  let module: String
  let kind: Kind
  var platform = GeneratedStory.Platform.iOS
  var files: [Files] = []
  /// The names of the targets that it depends on.
  var dependencies: [String] = []

  private var folders: [RepoPath] {
    files.flatMap(\.included).flatMap(FileSelection.alternatives).map(FileSelection.base).distinct(by: \.self)
  }

  static func claims(
    of targets: [DeclaredTarget], from source: ModuleClaim.Source, language: String? = nil, toolchain: Toolchain? = nil
  ) -> [ModuleClaim] {
    let toolchain = toolchain.map(Shared.init)
    let tests = targets.filter { $0.kind == .tests }
    return targets.flatMap { target in
      let own =
        tests.first { $0.module == target.module + "Tests" } ?? tests.first { $0.dependencies.contains(target.module) }
      return target.files.flatMap { files in
        let patterns = files.included.flatMap(FileSelection.alternatives)
        let isPlain = files.excluded.isEmpty && patterns.allSatisfy { FileSelection.base(of: $0).string == $0 }
        let selection = isPlain ? nil : Shared(FileSelection(including: files.included, excluding: files.excluded))
        return patterns.map(FileSelection.base).distinct(by: \.self).map { path in
          ModuleClaim(
            path: path.composed, module: target.module, rank: target.kind.rank, source: source,
            testFolder: own?.folders.first, mayHaveTests: own != nil, platform: target.platform,
            isAppExtension: target.kind == .appExtension,
            hasOwnBundle: ![.application, .packageExecutable].contains(target.kind), developmentLanguage: language,
            toolchain: toolchain, selection: selection)
        }
      }
    }
  }
}

extension GeneratedStory.Platform {
  /// Reads the platforms or destinations of a target, such as `watchOS`, `macosx` or `appleWatch`.
  init(among names: [String]) {
    let all = names.map(\.lowered)
    if !all.isEmpty, all.allSatisfy({ $0.contains(text: "watch") }) {
      self = .watchOS
    } else {
      self = !all.isEmpty && all.allSatisfy(["mac", "macos", "macosx", "osx"].contains) ? .macOS : .iOS
    }
  }
}
