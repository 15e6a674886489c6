import Catalog
import Containers
import SwiftOutline

extension TypeFacts {
  package static let componentKitRoot = "CKComponent"

  /// Swift knows ComponentKit's classes without their prefix.
  private static let objectiveCSuperclasses = [
    "Component": "CKComponent", "CompositeComponent": "CKCompositeComponent",
  ]

  /// Gives this type as a component of CKSwift, ComponentKit's Swift API, or nil if it is not one.
  ///
  /// A screen's parts are usually private to its file, as they are in Objective-C++, so those are listed too.
  func asCKSwift(_ declaration: Declaration, in file: SwiftFile) -> TypeFacts? {
    guard let index = self.declaration, let superclass = componentKitSuperclass(in: file) else { return nil }
    var componentKit = ComponentKitReference()
    let properties = file.members(of: name).filter { $0.kind == .variable }.map { Input(property: $0, in: file) }
    componentKit.state = properties.filter { ["@State", "@ViewModel"].contains($0.wrapper) }
    let code = file.tokens.text.snippet(file.tokens.bytes(of: declaration.tokens))
    componentKit.source = .init(file: file.path, line: line, code: code)

    var reference = Reference(ofTypeAt: index, named: name, doc: doc, in: file)
    let stateNames = componentKit.state.map(\.name)
    reference.properties.removeAll { stateNames.contains($0.name) }
    reference.componentKit = Shared(componentKit)

    var type = self
    type.supertypes = [superclass]
    type.isPrivate = false
    type.reference = Box(reference)
    return type
  }

  private func componentKitSuperclass(in file: SwiftFile) -> String? {
    var importsComponentKit: Bool { file.imports.contains("CKSwift") || file.imports.contains("ComponentKit") }
    if form == .class {
      return importsComponentKit ? supertypes.first.flatMap { Self.objectiveCSuperclasses[$0] } : nil
    }
    guard form == .value, supertypes.contains("View") else { return nil }
    // CKSwift has a `View` protocol of its own, which the type of `body` or the imports tell from SwiftUI's.
    let bodyType = file.members(of: name).first { $0.name == "body" }?.type.map(file.tokens.inline)
    let isCKSwiftView = bodyType == "Component" || (importsComponentKit && !file.imports.contains("SwiftUI"))
    return isCKSwiftView ? Self.componentKitRoot : nil
  }
}
