/// One level of the names of types that code can see: a file, a type's body, a generic function or a block.
package final class TypeScope {
  package let file: SourceFile
  let parent: TypeScope?
  /// The type body or extension that this level is.
  let container: Container?
  /// The generic parameters that this level declares.
  let types: [String: SwiftType]
  /// The local types and type aliases that this level declares.
  let localTypes: [SourceFile]

  package convenience init(topOf file: SourceFile) { self.init(file: file, parent: nil) }

  package convenience init(inside parent: TypeScope, types: [String: SwiftType] = [:], localTypes: [SourceFile] = []) {
    self.init(file: parent.file, parent: parent, types: types, localTypes: localTypes)
  }

  init(
    file: SourceFile, parent: TypeScope?, container: Container? = nil, types: [String: SwiftType] = [:],
    localTypes: [SourceFile] = []
  ) {
    self.file = file
    self.parent = parent
    self.container = container
    self.types = types
    self.localTypes = localTypes
  }

  /// The type bodies and extensions around the code, innermost first.
  package var containers: [Container] { sequence(first: self, next: \.parent).compactMap(\.container) }
}
