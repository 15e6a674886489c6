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

  /// Fails for a component that no source declares, such as a label.
  init?(_ key: ComponentKey, index: FactIndex) {
    switch key.form {
    case .type: self.init(type: key, index: index)
    case .function: self.init(function: key, index: index)
    default: return nil
    }
  }

  private init?(type key: ComponentKey, index: FactIndex) {
    guard let source = index.sources[key.file], let type = source.type(named: key.name),
      let entry = index.type(named: key.name, from: key.file)
    else { return nil }
    let framework = index.frameworkRole(of: entry)
    let accessors = framework?.isStyleOrModifier == true ? Self.accessors(making: key, index: index) : []
    line = type.line
    reference = source.reference(of: type)
    doc = type.doc.markdown == nil ? type.doc.filledIn(from: accessors.first?.doc) : type.doc
    kind = framework?.kind ?? (source.imports.contains("SwiftUI") ? .swiftui : .other)
    symbols = (FactIndex.spellings(ofType: key.name) + [type.swiftName].compactMap(\.self)).map(Symbol.type)
    reference.role = framework?.role
    let extensions = index.extensions[key.name].filter { index.isSame(entry, asNamedIn: $0.owner) }
    reference.signatures += extensions.flatMap(\.row.initializers)
    extensionFiles = extensions.filter(\.row.addsMembers).map(\.owner).distinct(by: \.self)
    if type.form == .objectiveC {
      extensionFiles.removeAll { $0 == key.file }
      reference.addImplementation(of: key.name, in: [key.file] + extensionFiles, index: index)
    } else {
      reference.calls = accessors.isEmpty ? Self.calls(of: reference, type: entry, index: index) : []
    }
    complete(with: accessors, for: key, index: index)
  }

  /// A function's overloads are one component. The first gives the line and the documentation.
  private init?(function key: ComponentKey, index: FactIndex) {
    guard let source = index.sources[key.file] else { return nil }
    let overloads = source.accessors(named: key.name).filter {
      $0.isModifier && index.subject(ofFunction: .init($0), in: key.file).key == key
    }
    guard let first = overloads.first else { return nil }
    line = first.line
    doc = first.doc
    kind = .swiftui
    symbols = []
    reference = first.reference
    reference.role = .modifier
    reference.calls = []
    reference.signatures = []
    complete(with: overloads, for: key, index: index)
  }

  /// Puts the accessors' symbols, calls and signatures before the component's own, and lists the cases of enum inputs.
  private mutating func complete(with accessors: [Accessor], for key: ComponentKey, index: FactIndex) {
    symbols = (accessors.flatMap(\.symbols) + symbols).distinct { $0 }
    reference.documentation = doc.markdown
    reference.calls = (accessors.flatMap(\.reference.calls) + reference.calls).distinct { $0 }
    // Where accessors exist, only they call the memberwise initialiser, so it is not shown.
    let own = reference.signatures.filter { !$0.isMemberwise || accessors.isEmpty && !$0.inputs.isEmpty }
    reference.signatures = (accessors.flatMap(\.reference.signatures) + own).map { signature in
      var signature = signature
      signature.inputs = signature.inputs.map { Self.withCases($0, of: key, index: index) }
      return signature
    }
    reference.properties = reference.properties.map { Self.withCases($0, of: key, index: index) }
    let inputs = reference.signatures.flatMap(\.inputs) + reference.properties
    reference.models = Self.models(among: inputs, of: key, index: index)
  }

  /// Finds the accessors, in any file, that apply a style or modifier type.
  private static func accessors(making key: ComponentKey, index: FactIndex) -> [Accessor] {
    FactIndex.spellings(ofType: key.name).flatMap { index.makers[$0] }.distinct { [$0.owner.string, $0.row.name] }
      .flatMap { maker in
        (index.sources[maker.owner]?.accessors(named: maker.row.name) ?? [])
          .filter { index.made(by: .init($0), in: maker.owner)?.key == key }
      }
  }

  /// Returns a call for each initialiser. A style's or a modifier's is wrapped, as in `.buttonStyle(PrimaryStyle())`.
  private static func calls(of reference: Reference, type: FactIndex.TypeEntry, index: FactIndex) -> [String] {
    guard let role = reference.role else { return [] }
    let calls = reference.signatures.map { $0.call(of: type.row.name) }.nonEmpty ?? ["\(type.row.name)()"]
    let modifier =
      role == .modifier
      ? "modifier" : index.allSupertypes(of: type).lazy.compactMap { Accessor.styleProtocols[$0] }.first
    return calls.map { call in modifier.map { ".\($0)(\(call))" } ?? call }
  }

  /// Gives an input the cases of its type, if that is an enum of the repository.
  private static func withCases(_ input: Input, of key: ComponentKey, index: FactIndex) -> Input {
    var input = input
    input.cases = type(of: input, in: key, index: index)?.row.cases ?? []
    return input
  }

  /// The repository's types that the inputs are of, apart from enums and views.
  private static func models(among inputs: [Input], of key: ComponentKey, index: FactIndex) -> [InputModel] {
    let types = inputs.filter { $0.cases.isEmpty && $0.defaultValue == nil }
      .compactMap { type(of: $0, in: key, index: index) }
    return types.distinct(by: \.row.name).compactMap { type in
      guard type.row.form != .protocol, index.frameworkRole(of: type) == nil,
        let fields = index.sources[type.owner]?.fields(ofTypeNamed: type.row.name).nonEmpty
      else { return nil }
      return InputModel(name: type.row.name, fields: fields)
    }
  }

  private static func type(of input: Input, in key: ComponentKey, index: FactIndex)
    -> FactIndex.TypeEntry?
  {
    guard let written = input.type else { return nil }
    let name = typeWrappers.reduce(written) { name, wrapper in
      name.removingPrefix(wrapper.prefix)?.removingSuffix(wrapper.suffix) ?? name
    }
    guard name.utf8.allSatisfy({ $0.isAlphanumeric || !Unicode.ASCII.isASCII($0) || "._".utf8.contains($0) }),
      !standardTypes.contains(name)
    else { return nil }
    return index.type(named: "\(key.name).\(name)", from: key.file) ?? index.type(named: name, from: key.file)
  }

  /// These are taken off a type in this order, so that `Binding<Size?>?` gives `Size`.
  private static let typeWrappers: [(prefix: String, suffix: String)] = [
    ("", "?"), ("Binding<", ">"), ("[", "]"), ("Set<", ">"), ("", "?"),
  ]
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
