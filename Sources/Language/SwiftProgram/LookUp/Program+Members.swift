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
    namedMembers.value(for: Question(name, in: nominal), ifCircular: []) {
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
        && !member.hasModifier("override") && wrapper(of: member) == nil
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
      var broken = DeclarationSyntax()
      broken.signature.result = .other
      let syntax = syntax(at: site) ?? broken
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
    let body = nominal.file.declarations(in: nominal.index, named: name).isEmpty ? [] : [body(of: nominal)]
    return namedContainers.value(for: Question(name, in: nominal), ifCircular: body) {
      let added = extensions(of: nominal, declaring: name)
      if let library = library(holding: nominal.file) {
        return library.containers(of: nominal, declaring: name) + added
      }
      return body + added + (synthesisedCoding(name, of: nominal, beside: body + added).map { [$0] } ?? [])
    }
  }

  private func extensions(of nominal: Nominal, declaring name: String) -> [Container] {
    extensions(
      of: nominal, in: { sources.files(extending: $0, with: name) },
      where: { !$0.file.declarations(in: $0.index, named: name).isEmpty })
  }

  /// The extensions in this program's own files.
  ///
  /// - Parameter files: This gives the files that may extend a type of a dotted name.
  func extensions(of nominal: Nominal, in files: (String) -> [SourceFile], where isWanted: (Site) -> Bool)
    -> [Container]
  {
    let library = library(holding: nominal.file)
    let name = nominal.dottedName
    var found: [Container] = []
    for spelling in [name] + (library?.sources.aliases(of: name) ?? []) + (aliasNames[nominal] ?? []) {
      let candidates = (library == nil ? [nominal.file.home] : []) + files(spelling)
      guard !candidates.isEmpty else { continue }
      try? budget.charge(candidates.count)
      let lastName = SourceFile.lastName(ofExtended: spelling)
      let sites = candidates.flatMap { file in
        file.extensions(ofTypesNamed: lastName).map { Site(file: file, index: $0) }
      }
      found += sites.filter(isWanted).compactMap(container).filter { $0.nominal === nominal }
    }
    return found.count > 1 ? found.distinct(by: \.self) : found
  }

  /// Takes note that a type may also be extended under another name, as `UIColor` is under `PlatformColor`.
  func note(alias name: String, of nominal: Nominal) {
    guard aliasNames[nominal]?.contains(name) != true else { return }
    aliasNames[nominal, default: []].append(name)
    namedContainers.removeAll { $0.subject === nominal }
    namedMembers.removeAll { $0.subject === nominal }
  }

  private func members(inBodyOf nominal: Nominal, where isWanted: (Declaration) -> Bool) -> [Member] {
    let sites = nominal.file.declarations(in: nominal.index).map { Site(file: nominal.file, index: $0) }
    return sites.filter { isWanted($0.declaration) }.compactMap { member(at: $0, in: body(of: nominal)) }
  }

  private func container(at site: Site) -> Container? {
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

extension GenericContext {
  /// Every member of this name that a type has, inherits or gets from a protocol, whether or not its conditions hold.
  ///
  /// The requirements of protocols are among them only for a type that is abstract or existential.
  package func members(of type: SwiftType, named name: String) -> [MemberUse] {
    var found: [MemberUse] = []
    for ancestor in lineage(of: type) {
      guard let nominal = ancestor.nominal else { continue }
      for member in program.members(of: nominal, named: name) {
        found.append(MemberUse(member, substitution(for: ancestor, as: type)))
      }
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
