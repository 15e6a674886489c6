import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// The component that a symbol in code stands for, with what linking needs to choose between several.
struct Subject {
  let key: ComponentKey
  let framework: FrameworkRole
  let isPrivate: Bool

  /// Whether it looks written only to hold a preview's state or sample data.
  var isScaffolding: Bool {
    let name = key.name
    guard name.contains(text: "Preview") else { return false }
    if name == "Preview" || name.contains(text: "_Preview") || name.contains(text: "Previews.") { return true }
    return ["Wrapper", "Container", "Host", "Helper"].contains(where: name.ends)
  }
}

extension FactIndex {
  /// Returns the component that a symbol means in a file. A type that exists only in tests is no component.
  func subject(of symbol: Symbol, from file: RepoPath) -> Subject? {
    if case .type(let name) = symbol { return type(named: name, from: file).flatMap(subject) }
    return nearest(among: accessors[symbol], to: file).flatMap { subject(of: symbol, through: $0) }
  }

  func subject(of symbol: Symbol, through accessor: FileTable<Symbol, AccessorRow>.Entry) -> Subject? {
    if case .style = symbol { return made(by: accessor.row, in: accessor.owner) }
    return subject(ofFunction: accessor.row, in: accessor.owner)
  }

  /// A modifier type that is less visible than the function which applies it goes by that function's name.
  func subject(_ type: TypeEntry) -> Subject? {
    guard !type.row.isTest, let framework = frameworkRole(of: type) else { return nil }
    if framework.role == .modifier, !type.row.isPublic {
      let function = makers[type.row.name].first { maker in
        let isMoreVisible = type.row.isPrivate || maker.row.isPublic
        return isMoreVisible && isSame(type, asNamedIn: maker.owner)
      }
      if let function { return Subject(function: function.row, in: function.owner) }
    }
    return Subject(key: key(of: type), framework: framework, isPrivate: type.row.isPrivate)
  }

  func key(of type: TypeEntry) -> ComponentKey {
    ComponentKey(.type, name: type.row.name, file: type.owner, title: type.row.title)
  }

  /// A `View` extension that only applies a style or modifier type stands for that type.
  func subject(ofFunction function: AccessorRow, in file: RepoPath) -> Subject {
    made(by: function, in: file) ?? Subject(function: function, in: file)
  }

  /// The one style or modifier that an accessor makes, if it goes by its type's name.
  func made(by accessor: AccessorRow, in file: RepoPath) -> Subject? {
    let made = accessor.makes.distinct { $0 }.compactMap { type(named: $0, from: file).flatMap(subject) }
      .filter(\.framework.isStyleOrModifier)
    return made.count == 1 ? made.first { !$0.isPrivate && $0.key.form == .type } : nil
  }

  /// The components that a file declares and lists.
  func subjects(declaredIn source: SourceFacts) -> [Subject] {
    guard !source.isTest else { return [] }
    let types = source.types.filter { !$0.isPrivate && $0.form != .protocol }
      .compactMap { subject(of: .type($0.name), from: source.path) }
    let functions = source.accessors.filter(\.isModifier).map { subject(ofFunction: AccessorRow($0), in: source.path) }
    return (types + functions).filter { $0.key.file == source.path && !$0.isScaffolding }.distinct(by: \.key)
  }
}

extension Subject {
  fileprivate init(function: FactIndex.AccessorRow, in file: RepoPath) {
    let key = ComponentKey(.function, name: function.name, file: file, title: function.title)
    self.init(key: key, framework: .modifier, isPrivate: false)
  }
}

extension FactIndex.AccessorRow {
  init(_ accessor: Accessor) {
    self.init(
      name: accessor.name, makes: accessor.makes, parameters: accessor.reference.signatures.first?.inputs ?? [],
      isPublic: accessor.isPublic, title: accessor.doc.title)
  }
}

extension Accessor {
  var isModifier: Bool { if case .modifier = symbols.first { true } else { false } }
}
