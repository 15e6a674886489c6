import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// What a component's own source says of it.
struct ComponentDeclaration {
  let line: Int
  let doc: DocComment
  let kind: Component.Kind
  /// The ways in which code refers to it.
  private(set) var symbols: [Symbol]
  private(set) var reference: Reference
  private(set) var extensionFiles: [RepoPath] = []

  /// Nil for a label.
  init?(_ key: ComponentKey, index: FactIndex) {
    guard key.form == .type || key.form == .function, let source = index.sources[key.file] else { return nil }
    let accessors: [Accessor]
    if key.form == .type {
      guard let type = source.type(named: key.name),
        let entry = index.type(named: key.name, from: key.file)
      else { return nil }
      let nature = index.nature(of: entry)
      accessors = nature?.role == .style || nature?.role == .modifier ? Self.accessors(making: key, index: index) : []
      line = type.line
      reference = source.reference(of: type)
      doc = type.doc.markdown == nil ? type.doc.filledIn(from: accessors.first?.doc) : type.doc
      kind = nature?.kind ?? (source.imports.contains("SwiftUI") ? .swiftui : .other)
      symbols = (FactIndex.spellings(ofType: key.name) + [type.swiftName].compactMap(\.self)).map(Symbol.type)
      reference.role = nature?.role
      let extensions = index.extensions[key.name].filter { index.isSame(entry, asNamedIn: $0.owner) }
      reference.signatures += extensions.flatMap(\.row.initializers)
      extensionFiles = extensions.filter(\.row.addsMembers).map(\.owner).distinct(by: \.self)
      if type.form == .objectiveC {
        extensionFiles.removeAll { $0 == key.file }
        let implementation = ([key.file] + extensionFiles).lazy.compactMap {
          index.sources[$0]?.implementations[key.name]
        }.first
        var own = reference.componentKit?.value ?? ComponentKitReference()
        own.state = implementation?.state ?? []
        own.source = implementation?.source
        reference.componentKit = Shared(own)
      } else {
        reference.calls = accessors.isEmpty ? Self.calls(of: reference, type: entry, index: index) : []
      }
    } else {
      accessors = source.accessors(named: key.name).filter {
        $0.isModifier && index.subject(ofFunction: .init($0), in: key.file).key == key
      }
      guard let first = accessors.first else { return nil }
      line = first.line
      doc = first.doc
      kind = .swiftui
      symbols = []
      reference = first.reference
      reference.role = .modifier
      reference.calls = []
      reference.signatures = []
    }
    symbols = (accessors.flatMap(\.symbols) + symbols).distinct { $0 }
    reference.documentation = doc.markdown
    reference.calls = (accessors.flatMap(\.reference.calls) + reference.calls).distinct { $0 }
    // Where accessors exist, the memberwise initialiser is their private business.
    let own = reference.signatures.filter { !$0.isMemberwise || accessors.isEmpty && !$0.inputs.isEmpty }
    reference.signatures = (accessors.flatMap(\.reference.signatures) + own).map { signature in
      var signature = signature
      signature.inputs = signature.inputs.map { Self.withCases($0, of: key, index: index) }
      return signature
    }
    reference.properties = reference.properties.map { Self.withCases($0, of: key, index: index) }
  }

  private static func accessors(making key: ComponentKey, index: FactIndex) -> [Accessor] {
    FactIndex.spellings(ofType: key.name).flatMap { index.makers[$0] }.distinct { [$0.owner.string, $0.row.name] }
      .flatMap { maker in
        (index.sources[maker.owner]?.accessors(named: maker.row.name) ?? [])
          .filter { index.made(by: .init($0), in: maker.owner)?.key == key }
      }
  }

  private static func calls(of reference: Reference, type: FactIndex.TypeEntry, index: FactIndex) -> [String] {
    guard let role = reference.role else { return [] }
    let calls = reference.signatures.map { $0.call(of: type.row.name) }.nonEmpty ?? ["\(type.row.name)()"]
    let modifier =
      role == .modifier
      ? "modifier" : index.allSupertypes(of: type).lazy.compactMap { Accessor.styleProtocols[$0] }.first
    return calls.map { call in modifier.map { ".\($0)(\(call))" } ?? call }
  }

  private static func withCases(_ input: Input, of key: ComponentKey, index: FactIndex) -> Input {
    guard let written = input.type else { return input }
    let name = [("", "?"), ("Binding<", ">"), ("[", "]"), ("Set<", ">"), ("", "?")].reduce(written) { name, wrapper in
      name.removingPrefix(wrapper.0)?.removingSuffix(wrapper.1) ?? name
    }
    guard name.utf8.allSatisfy({ $0.isAlphanumeric || $0 >= 0x80 || "._".utf8.contains($0) }),
      !standardTypes.contains(name)
    else { return input }
    var input = input
    let type = index.type(named: "\(key.name).\(name)", from: key.file) ?? index.type(named: name, from: key.file)
    input.cases = type?.row.cases ?? []
    return input
  }

  private static let standardTypes: Set = ["String", "Bool", "Int", "Double", "CGFloat"]
}

extension DocComment {
  /// A style's documentation is often on its accessor, where Xcode shows it.
  fileprivate func filledIn(from other: DocComment?) -> DocComment {
    var filled = inheriting(from: other)
    filled.markdown = other?.markdown
    return filled
  }
}
