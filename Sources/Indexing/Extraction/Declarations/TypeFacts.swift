import Catalog
import PlainText
import SwiftOutline

/// A declared type. Whether it is a component depends on its supertypes, which other files may declare.
package struct TypeFacts: Sendable {
  package enum Form: Sendable {
    /// A struct, an enum or an actor.
    case value
    case `class`
    case `protocol`
    /// A class or a function in Objective-C++, which counts only if it is ComponentKit's.
    case objectiveC
  }

  /// A nested type's name is dotted, as in `Settings.Row`.
  package let name: String
  package let form: Form
  package var supertypes: [String]
  package let line: Int
  package var isPrivate = false
  package var isPublic = false
  package var cases: [String] = []
  package var doc = DocComment()
  /// The index of the type in its file's outline, or nil when it has no inputs worth reading.
  var declaration: Int?
  /// The type's initialisers and inputs. They are read at once only if a supertype sounds like a view's, and otherwise
  /// on request, by `SourceFacts.reference(of:)`. Linking fills in the role and the calls.
  var reference: Box?

  /// What Swift calls an Objective-C class, where that differs.
  package var swiftName: String? { reference?.value.componentKit?.value.swiftName }

  /// A reference is kept behind a pointer, so that the many types that have none stay small.
  final class Box: Sendable {
    let value: Reference

    init(_ value: Reference) { self.value = value }
  }

  static func all(in file: SwiftFile) -> [TypeFacts] {
    let mayDeclareViews = !file.isTest && file.imports.contains { $0 != "Foundation" }
    return file.declarations.indices.compactMap { index in
      guard file.declarations[index].kind.isType, let name = file.typeName(at: index) else { return nil }
      let declaration = file.declarations[index]
      let form: Form =
        switch declaration.kind {
        case .class: .class
        case .protocol: .protocol
        default: .value
        }
      var type = TypeFacts(name: name, form: form, supertypes: declaration.inherited, line: file.line(of: declaration))
      type.isPrivate = file.isPrivate(declaration)
      type.isPublic = file.isPublic(declaration)
      if form == .protocol, ContractFacts.isRenderer(name, in: file) {
        type.supertypes.append(ContractFacts.renderer)
      }
      if declaration.kind == .enum { type.cases = file.members(of: name).filter { $0.kind == .enumCase }.map(\.name) }
      let mayInheritFromView = !file.isTest && !declaration.inherited.isEmpty
      if form != .protocol, mayDeclareViews || mayInheritFromView {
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
      // The members of a type that this file declares are read with that type.
      let members = file.isTest || ownTypes.contains(declaration.name) ? [] : file.outline.children(of: index)
      let initializers = Signature.initializers(among: members.map { file.declarations[$0] }, in: file)
      guard !members.isEmpty || !declaration.inherited.isEmpty else { return nil }
      return ExtensionFacts(
        type: declaration.name, supertypes: declaration.inherited, initializers: initializers,
        addsMembers: !members.isEmpty)
    }
  }
}
