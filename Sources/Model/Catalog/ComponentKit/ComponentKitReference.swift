import Paths

/// The part of a `Reference` that only a component of Meta's ComponentKit has.
package struct ComponentKitReference: Hashable, Sendable {
  /// The code of a declaration, and where it stands.
  package struct Source: Hashable, Sendable {
    package let file: RepoPath
    package let line: Int
    package let code: String

    package init(file: RepoPath, line: Int, code: String) {
      self.file = file
      self.line = line
      self.code = code
    }
  }

  /// The name that `NS_SWIFT_NAME` gives the component.
  package var swiftName: String?
  /// The C++ structs that the initialisers take, each with its fields as inputs.
  package var options: [Signature] = []
  /// The state that the component keeps, such as the `@State` properties of a CKSwift view.
  package var state: [Input] = []
  /// The `@implementation`, or the Swift type.
  package var source: Source?

  package init() {}
}
