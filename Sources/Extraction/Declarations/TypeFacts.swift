import Catalog
import PlainText
import SwiftOutline

/// A declared type. Whether it is a component depends on its supertypes, which other files may declare.
package struct TypeFacts: Sendable {
  package enum Form: Sendable {
    case value, `class`, `protocol`
  }

  /// Dotted, when nested.
  package let name: String
  package let form: Form
  package let supertypes: [String]
  package let line: Int
  package var isPrivate = false
  package var isPublic = false
  package var cases: [String] = []
  package var doc = DocComment()
  /// Its role and calls are left for linking to fill in.
  package var reference = Reference()

  static func all(in file: SwiftFile) -> [TypeFacts] {
    let mayDeclareViews = !file.isTest && file.imports.contains { $0 != "Foundation" }
    return file.declarations.enumerated().compactMap { index, declaration in
      guard declaration.isType, let name = file.typeName(at: index) else { return nil }
      let form: Form = declaration.kind == .class ? .class : declaration.kind == .protocol ? .protocol : .value
      var type = TypeFacts(name: name, form: form, supertypes: declaration.inherited, line: file.line(of: declaration))
      (type.isPrivate, type.isPublic) = (file.isPrivate(declaration), file.isPublic(declaration))
      if declaration.kind == .enum { type.cases = file.members(of: name).filter { $0.kind == .enumCase }.map(\.name) }
      if form != .protocol, mayDeclareViews || !file.isTest && !declaration.inherited.isEmpty {
        type.doc = file.doc(of: declaration)
        type.reference = Reference(ofTypeAt: index, named: name, doc: type.doc, in: file)
      }
      return type
    }
  }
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
