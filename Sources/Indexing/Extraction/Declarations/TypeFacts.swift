import Catalog
import PlainText
import SwiftOutline

/// A declared type. Whether it is a component depends on its supertypes, which other files may declare.
package struct TypeFacts: Sendable {
  package enum Form: Sendable {
    case value, `class`, `protocol`
    /// A class or a function in Objective-C++, which counts only if it is ComponentKit's.
    case objectiveC
  }

  /// Dotted, when nested.
  package let name: String
  package let form: Form
  package var supertypes: [String]
  package let line: Int
  package var isPrivate = false
  package var isPublic = false
  package var cases: [String] = []
  package var doc = DocComment()
  /// Its place in the outline; nil when it has no inputs worth reading.
  var declaration: Int?
  /// Its role and calls are left for linking to fill in. Nil until it is asked for, unless it is likely to be.
  var reference: Box?

  /// What Swift calls an Objective-C class, where that differs.
  package var swiftName: String? { reference?.value.componentKit?.value.swiftName }

  /// Keeps the many types that have no reference small.
  final class Box: Sendable {
    let value: Reference

    init(_ value: Reference) { self.value = value }
  }

  static func all(in file: SwiftFile) -> [TypeFacts] {
    let mayDeclareViews = !file.isTest && file.imports.contains { $0 != "Foundation" }
    return file.declarations.indices.compactMap { index in
      guard file.declarations[index].kind.isType, let name = file.typeName(at: index) else { return nil }
      let declaration = file.declarations[index]
      let form: Form = declaration.kind == .class ? .class : declaration.kind == .protocol ? .protocol : .value
      var type = TypeFacts(name: name, form: form, supertypes: declaration.inherited, line: file.line(of: declaration))
      type.isPrivate = file.isPrivate(declaration)
      type.isPublic = file.isPublic(declaration)
      if form == .protocol, ContractFacts.isRenderer(name, in: file) {
        type.supertypes.append(ContractFacts.renderer)
      }
      if declaration.kind == .enum { type.cases = file.members(of: name).filter { $0.kind == .enumCase }.map(\.name) }
      if form != .protocol, mayDeclareViews || !file.isTest && !declaration.inherited.isEmpty {
        type.doc = file.doc(of: declaration)
        type.declaration = index
        if declaration.inherited.contains(where: soundsLikeUI) {
          type.reference = Box(Reference(ofTypeAt: index, named: name, doc: type.doc, in: file))
        }
      }
      return type.asCKSwift(declaration, in: file) ?? type
    }
  }

  private static let uiEndings = [
    "View", "Controller", "Cell", "Representable", "Style", "Modifier", "Button", "Control", "Shape",
  ]

  private static func soundsLikeUI(_ supertype: String) -> Bool { uiEndings.contains(where: supertype.ends) }
}

/// What an extension adds to a type: conformances, and members for a type of another file.
package struct ExtensionFacts: Hashable, Sendable {
  package let type: String
  package let supertypes: [String]
  package let initializers: [Signature]
  package let addsMembers: Bool

  static func all(in file: SwiftFile) -> [ExtensionFacts] {
    let ownTypes = Set(file.declarations.indices.filter { file.declarations[$0].isType }.compactMap(file.typeName))
    return file.outline.children(of: nil).compactMap { index in
      let declaration = file.declarations[index]
      guard declaration.kind == .extension else { return nil }
      let members = file.isTest || ownTypes.contains(declaration.name) ? [] : file.outline.children(of: index)
      let initializers = Signature.initializers(among: members.map { file.declarations[$0] }, in: file)
      guard !members.isEmpty || !declaration.inherited.isEmpty else { return nil }
      return ExtensionFacts(
        type: declaration.name, supertypes: declaration.inherited, initializers: initializers,
        addsMembers: !members.isEmpty)
    }
  }
}
