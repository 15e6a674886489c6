import Containers
import PlainText
import SwiftExpressions
import SwiftOutline

// These find the bodies, extensions and members of one nominal type, leaving out what it inherits.
extension Program {
  package func body(of nominal: Nominal) -> Container {
    if let library = library(holding: nominal.file) { return library.body(of: nominal) }
    let site = Site(file: nominal.file, index: nominal.index)
    func make() -> Container { Container(of: nominal, at: site.index, of: site.file, syntax: nominal.syntax) }
    return containers.value(for: site, make) ?? make()
  }

  package func members(of nominal: Nominal, named name: String) -> [Member] {
    guard name == "init" || mayDeclare(name, in: nominal) else { return [] }
    if let library = library(holdingAllOf: nominal) { return library.members(of: nominal, named: name) }
    return namedMembers.value(for: Question(name, in: nominal), ifCircular: []) {
      if let library = library(holding: nominal.file) {
        let added = extensions(of: nominal, declaring: name).flatMap { members(in: $0, named: name) }
          .preferring { isPreferred(declarationAt: $0.index, of: $0.file) }
        return library.members(of: nominal, named: name) + added + wrapperMembers(of: nominal, named: name)
      }
      let written = writtenMembers(of: nominal, named: name)
      if name == "init" { return written + providedInitializers(of: nominal, beside: written) }
      return written + wrapperMembers(of: nominal, named: name)
    }
  }

  /// The members in a type's own body, in order.
  package func membersInBody(of nominal: Nominal) -> [Member] {
    let body = body(of: nominal)
    return nominal.file.declarations(in: nominal.index).compactMap {
      member(at: Site(file: nominal.file, index: $0), in: body)
    }
  }

  /// The stored properties of an instance, in order, without those of a superclass. A wrapped one is its `_name`.
  package func storedProperties(of nominal: Nominal) -> [Member] {
    layouts.value(for: nominal, ifCircular: []) {
      members(inBodyOf: nominal) { $0.kind == .variable && !$0.modifiers.contains(.static) }.compactMap { member in
        wrapper(of: member) != nil ? wrapperStorage(of: member) : isStored(member) ? member : nil
      }
    }
  }

  package func cases(of nominal: Nominal) -> [Member] {
    caseLists.value(for: nominal) { members(inBodyOf: nominal) { $0.kind == .enumCase } }
  }

  package func isStored(_ member: Member) -> Bool {
    switch member.origin {
    case .wrapperStorage: true
    case .wrapperProjection, .memberwise: false
    case .written:
      member.kind == .variable && member.accessor(.get) == nil && member.accessor(.other) == nil
        && !member.hasModifier("override") && wrapper(of: member) == nil && !member.hasAttribute("NSManaged")
    }
  }

  package func deinitializer(of nominal: Nominal) -> Member? {
    if let library = library(holding: nominal.file) { return library.deinitializer(of: nominal) }
    return nominal.file.declarations(in: nominal.index, named: "deinit").first.map { index in
      let site = Site(file: nominal.file, index: index)
      let make = {
        Member(.function, named: "deinit", at: index, of: site.file, syntax: .init(), in: self.body(of: nominal))
      }
      return writtenMembers.value(for: site, make) ?? make()
    }
  }

  /// The member that a declaration of a file is, whichever type or extension holds it.
  package func member(at index: Int, of file: SourceFile) -> Member? {
    let site = Site(file: file, index: index)
    guard let parent = site.declaration.parent else { return member(at: site, in: nil) }
    return container(at: Site(file: file, index: parent)).flatMap { member(at: site, in: $0) }
  }

  /// The body or extension that a declaration of a file is. It is nil if the declaration cannot be read.
  package func container(at index: Int, of file: SourceFile) -> Container? {
    container(at: Site(file: file, index: index))
  }

  func member(at site: Site, in container: Container?) -> Member? {
    if let library = library(holding: site.file) { return library.member(at: site, in: container) }
    let kind: Member.Kind
    switch site.declaration.kind {
    case .variable: kind = .variable
    case .function: kind = .function
    case .initializer: kind = .initializer
    case .enumCase: kind = .enumCase
    case .other where site.declaration.name == "subscript": kind = .subscript
    default: return nil
    }
    return writtenMembers.value(for: site) {
      let syntax = syntax(at: site) ?? .unreadable
      return Member(kind, named: site.declaration.name, at: site.index, of: site.file, syntax: syntax, in: container)
    }
  }

  func writtenMembers(of nominal: Nominal, named name: String) -> [Member] {
    containers(of: nominal, declaring: name).flatMap { members(in: $0, named: name) }
      .preferring { isPreferred(declarationAt: $0.index, of: $0.file) }
  }

  func members(in container: Container, named name: String) -> [Member] {
    container.file.declarations(in: container.index, named: name).compactMap {
      member(at: Site(file: container.file, index: $0), in: container)
    }
  }

  /// The body and the extensions that declare something of this name.
  func containers(of nominal: Nominal, declaring name: String) -> [Container] {
    guard mayDeclare(name, in: nominal) else { return [] }
    if let library = library(holdingAllOf: nominal) { return library.containers(of: nominal, declaring: name) }
    let body = nominal.file.declarations(in: nominal.index, named: name).isEmpty ? [] : [body(of: nominal)]
    return namedContainers.value(for: Question(name, in: nominal), ifCircular: body) {
      let added = extensions(of: nominal, declaring: name)
      if let library = library(holding: nominal.file) {
        return library.containers(of: nominal, declaring: name) + added
      }
      let written = body + added
      let synthesised =
        synthesisedCoding(name, of: nominal, beside: written) ?? synthesisedByMacros(name, of: nominal, beside: written)
      return written + (synthesised.map { [$0] } ?? [])
    }
  }

  private func members(inBodyOf nominal: Nominal, where isWanted: (Declaration) -> Bool) -> [Member] {
    let sites = nominal.file.declarations(in: nominal.index).map { Site(file: nominal.file, index: $0) }
    return sites.filter { isWanted($0.declaration) }.compactMap { member(at: $0, in: body(of: nominal)) }
  }

  func container(at site: Site) -> Container? {
    if let library = library(holding: site.file) { return library.container(at: site) }
    guard budget.admitsMore else { return nil }
    guard site.declaration.kind == .extension else {
      guard let parent = site.declaration.parent else {
        return body(of: nominal(at: site, in: TypeScope(topOf: site.file)))
      }
      return container(at: Site(file: site.file, index: parent)).map { body(of: nominal(at: site, in: $0.scope)) }
    }
    return containers.value(for: site, ifCircular: nil) {
      guard let syntax = syntax(at: site), let written = syntax.extendedType else { return nil }
      let bounds = Self.bounds(in: resolve(written, in: TypeScope(topOf: site.file)))
      let outside = bounds.first?.unknown != nil ? standIn(for: site.declaration.name, from: site.file) : nil
      return (bounds.first?.nominal ?? outside).map { Container(of: $0, at: site.index, of: site.file, syntax: syntax) }
    }
  }
}

extension DeclarationSyntax {
  fileprivate static var unreadable: DeclarationSyntax {
    var syntax = DeclarationSyntax()
    syntax.signature.result = .other
    return syntax
  }
}

extension GenericContext {
  /// Every member of this name that a type has, inherits or gets from a protocol, whether or not its conditions hold.
  ///
  /// The requirements of protocols are among them only for a type that is abstract or existential.
  package func members(of type: SwiftType, named name: String) -> [MemberUse] {
    var found: [MemberUse] = []
    for ancestor in lineage(of: type) {
      guard let nominal = ancestor.nominal else { continue }
      let substitution = substitution(for: ancestor, as: type)
      for member in program.members(of: nominal, named: name) { found.append(MemberUse(member, substitution)) }
    }
    for proto in protocols(of: type) {
      for member in program.members(of: proto, named: name) where type.nominal == nil || !member.isRequirement {
        found.append(MemberUse(member, Substitution([proto.selfParameter], [type])))
      }
    }
    try? program.budget.charge(found.count)
    return found
  }
}
