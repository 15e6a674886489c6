import Catalog
import Containers
import Extraction
import Paths
import PlainText

extension FrameworkRole {
  static let componentKit = FrameworkRole(kind: .componentkit, role: .view)
}

extension FactIndex {
  /// Whether a type is a ComponentKit component. The framework is mostly a dependency, out of sight, so any supertype
  /// with a name like `CK…Component` counts.
  static func isComponentKit(_ type: String, supertypes: [String]) -> Bool {
    type == TypeFacts.componentKitRoot || supertypes.contains { $0.begins(with: "CK") && $0.ends(with: "Component") }
  }

  /// Returns the component that a test class in Objective-C++ is about. That is the one with the longest name that
  /// starts the class's: `CKFlexboxComponent` for `CKFlexboxComponentDeepTests`.
  func componentKitSubject(ofSuite suite: String, in file: RepoPath) -> ComponentKey? {
    guard file.fileExtension == "mm" else { return nil }
    for length in (1...max(1, suite.count)).reversed() {
      let subject = subject(of: .type(String(suite.prefix(length))), from: file)
      if let subject, subject.framework == .componentKit { return subject.key }
    }
    return nil
  }
}

extension Reference {
  /// The file that holds a ComponentKit component's code. In Objective-C++ that is not the header which declares it.
  var implementationFile: RepoPath? { componentKit?.value.source?.file }

  /// Adds the state and source of an Objective-C++ component, from the first of the files that implements it.
  mutating func addImplementation(of name: String, in files: [RepoPath], index: FactIndex) {
    let implementation = files.lazy.compactMap { index.sources[$0]?.componentKit.implementations[name] }.first
    var own = componentKit?.value ?? ComponentKitReference()
    own.state = implementation?.state ?? []
    own.source = implementation?.source
    componentKit = Shared(own)
  }
}
