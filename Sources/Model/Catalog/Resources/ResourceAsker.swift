import Paths

/// The code that asks for a text, a colour or an image, and the bundle in which it looks.
package struct ResourceAsker: Hashable, Sendable {
  package enum Bundle: Hashable, Sendable {
    case main
    /// The bundle of the module that has this source file.
    case ofModule(with: RepoPath)
    case notKnown
  }

  package static let mainOwner = "/"

  package let file: RepoPath
  package let bundle: Bundle

  package init(file: RepoPath, bundle: Bundle = .notKnown) {
    self.file = file
    self.bundle = bundle
  }

  /// - Parameter bundleOwner: The `_owner` of the interpreter's `Bundle`, or nil if that is not known.
  package init(file: String, bundleOwner: String?) {
    self.file = RepoPath(file)
    bundle =
      switch bundleOwner {
      case nil, "": .notKnown
      case Self.mainOwner: .main
      case let path?: .ofModule(with: RepoPath(path))
      }
  }

  package var bundleOwner: String {
    switch bundle {
    case .main: Self.mainOwner
    case .ofModule(let file): file.string
    case .notKnown: ""
    }
  }

  /// Of the resources that the bundle may hold, the one that is nearest to this file is meant.
  package var home: RepoPath { if case .ofModule(let file) = bundle { file } else { file } }
}
