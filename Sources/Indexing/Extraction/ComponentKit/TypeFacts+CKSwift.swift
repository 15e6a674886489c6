import Catalog
import Containers
import SwiftOutline

extension TypeFacts {
  package static let componentKitRoot = "CKComponent"

  /// A CKSwift `View` is not SwiftUI's, and Swift knows ComponentKit's classes without their prefix.
  ///
  /// A screen's parts are usually private to its file, as they are in Objective-C++, so those are listed too.
  func asCKSwift(_ declaration: Declaration, in file: SwiftFile) -> TypeFacts? {
    let isView = form == .value && supertypes.contains("View")
    let base =
      form == .class
      ? supertypes.first.flatMap { ["Component", "CompositeComponent"].contains($0) ? "CK" + $0 : nil } : nil
    guard isView || base != nil, let index = self.declaration else { return nil }
    let members = file.members(of: name)
    let body = members.first { $0.name == "body" }?.type.map(file.tokens.inline)
    let importsKit = file.imports.contains("CKSwift") || file.imports.contains("ComponentKit")
    guard isView ? body == "Component" || importsKit && !file.imports.contains("SwiftUI") : importsKit else {
      return nil
    }

    var reference = Reference(ofTypeAt: index, named: name, doc: doc, in: file)
    var own = ComponentKitReference()
    own.state = members.filter { $0.kind == .variable }.map { Input(property: $0, in: file) }
      .filter { ["@State", "@ViewModel"].contains($0.wrapper) }
    own.source = .init(
      file: file.path, line: line, code: file.tokens.text.snippet(file.tokens.bytes(of: declaration.tokens)))
    reference.properties.removeAll { own.state.map(\.name).contains($0.name) }
    reference.componentKit = Shared(own)
    var type = self
    type.supertypes = [base ?? Self.componentKitRoot]
    type.isPrivate = false
    type.reference = Box(reference)
    return type
  }
}
