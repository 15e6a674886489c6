import Catalog
import Extraction
import PlainText

/// A component that code can refer to.
struct Subject {
  let key: ComponentKey
  let nature: Nature
  let isPrivate: Bool

  /// Whether it looks written only to hold a preview's state or sample data.
  var isScaffolding: Bool {
    key.name.contains(text: "_Preview") || key.name.contains(text: "Previews.") || key.name.hasPrefix("Preview")
      || ["PreviewWrapper", "PreviewContainer", "PreviewHost"].contains(where: key.name.ends)
  }
}

extension FactIndex {
  typealias AccessorEntry = FileTable<Symbol, AccessorRow>.Entry

  /// The component that a symbol means in a file. Types that exist only in tests are none.
  func subject(of symbol: Symbol, from file: RepoPath) -> Subject? {
    if case .type(let name) = symbol { return type(named: name, from: file).flatMap(subject) }
    guard let accessor = nearest(among: accessors[symbol], to: file) else { return nil }
    if case .style = symbol { return made(by: accessor.row, in: accessor.owner) }
    return subject(ofFunction: accessor.row, in: accessor.owner)
  }

  func subject(_ type: TypeEntry) -> Subject? {
    guard !type.row.isTest, let nature = nature(of: type) else { return nil }
    return Subject(key: key(of: type), nature: nature, isPrivate: type.row.isPrivate)
  }

  func key(of type: TypeEntry) -> ComponentKey {
    ComponentKey(.type, name: type.row.name, file: type.owner, title: type.row.title)
  }

  /// A `View` extension stands for the style or modifier that it applies, unless that is a private helper.
  func subject(ofFunction function: AccessorRow, in file: RepoPath) -> Subject {
    made(by: function, in: file)
      ?? Subject(
        key: ComponentKey(.function, name: function.name, file: file, title: function.title), nature: .modifier,
        isPrivate: false)
  }

  /// The one style or modifier type that an accessor makes.
  func made(by accessor: AccessorRow, in file: RepoPath) -> Subject? {
    let made = accessor.makes.distinct { $0 }.compactMap { type(named: $0, from: file).flatMap(subject) }
      .filter { $0.nature.role == .style || $0.nature.role == .modifier }
    return made.count == 1 && made.allSatisfy({ !$0.isPrivate }) ? made.first : nil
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

extension FactIndex.AccessorRow {
  init(_ accessor: Accessor) {
    self.init(name: accessor.name, makes: accessor.makes, title: accessor.doc.title)
  }
}

extension Accessor {
  var isModifier: Bool { if case .modifier = symbols.first { true } else { false } }
}
