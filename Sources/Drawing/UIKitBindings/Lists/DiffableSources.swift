import Interpreter

/// The diffable data sources of tables and collections. Applying a snapshot reloads the whole view.
enum DiffableSources {
  static let tables: [LibraryTable] = [
    .uiKit(
      "struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>", snapshot),
    source(
      "UITableView", label: "tableView", cell: "UITableViewCell", count: "numberOfRowsInSection", at: "cellForRowAt",
      more: """
        var defaultRowAnimation: _Outside? = nil
        func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
        func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }
        """),
    source(
      "UICollectionView", label: "collectionView", cell: "UICollectionViewCell", count: "numberOfItemsInSection",
      at: "cellForItemAt",
      more: """
        var supplementaryViewProvider: ((UICollectionView, String, IndexPath) -> UICollectionReusableView?)? = nil
        func collectionView(
          _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
        ) -> UICollectionReusableView {
          supplementaryViewProvider!(view, kind, path)!
        }
        """),
  ]

  private static let snapshot = """
    var _sections: [(id: SectionIdentifierType, items: [ItemIdentifierType])] = []
    init() {}
    var sectionIdentifiers: [SectionIdentifierType] { _sections.map { $0.id } }
    var itemIdentifiers: [ItemIdentifierType] { _sections.flatMap { $0.items } }
    var numberOfSections: Int { _sections.count }
    var numberOfItems: Int { itemIdentifiers.count }
    func itemIdentifiers(inSection id: SectionIdentifierType) -> [ItemIdentifierType] {
      _sections.first { $0.id == id }!.items
    }
    func numberOfItems(inSection id: SectionIdentifierType) -> Int { itemIdentifiers(inSection: id).count }
    mutating func appendSections(_ ids: [SectionIdentifierType]) { for id in ids { _sections.append((id, [])) } }
    mutating func appendItems(_ items: [ItemIdentifierType], toSection id: SectionIdentifierType? = nil) {
      let position = _sections.firstIndex { $0.id == id } ?? _sections.count - 1
      _sections[position].items += items
    }
    mutating func deleteAllItems() { _sections = [] }
    mutating func deleteItems(_ items: [ItemIdentifierType]) {
      for position in _sections.indices { _sections[position].items.removeAll { items.contains($0) } }
    }
    mutating func reloadItems(_ items: [ItemIdentifierType]) {}
    mutating func reconfigureItems(_ items: [ItemIdentifierType]) {}
    mutating func reloadSections(_ ids: [SectionIdentifierType]) {}
    """

  private static func source(_ view: String, label: String, cell: String, count: String, at: String, more: String)
    -> LibraryTable
  {
    let snapshot = "NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>"
    let provider = "(\(view), IndexPath, ItemIdentifierType) -> \(cell)?"
    return .uiKit(
      "class \(view)DiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject, \(view)DataSource",
      """
      weak var _view: \(view)? = nil
      let _provide: \(provider)
      var _snapshot = \(snapshot)()
      init(\(label) view: \(view), cellProvider: @escaping \(provider)) {
        _view = view
        _provide = cellProvider
        super.init()
        view.dataSource = self
      }
      func snapshot() -> \(snapshot) { _snapshot }
      func apply(_ snapshot: \(snapshot), animatingDifferences: Bool = true, completion: (() -> Void)? = nil) {
        _snapshot = _known(snapshot, or: _snapshot)
        _view?.reloadData()
        completion?()
      }
      func applySnapshotUsingReloadData(_ snapshot: \(snapshot), completion: (() -> Void)? = nil) { apply(snapshot, completion: completion) }
      func itemIdentifier(for path: IndexPath) -> ItemIdentifierType? {
        _snapshot._sections.dropFirst(path.section).first?.items.dropFirst(path.row).first
      }
      func indexPath(for item: ItemIdentifierType) -> IndexPath? {
        guard let section = _snapshot._sections.firstIndex(where: { $0.items.contains(item) }) else { return nil }
        return IndexPath(item: _snapshot._sections[section].items.firstIndex(of: item)!, section: section)
      }
      func sectionIdentifier(for index: Int) -> SectionIdentifierType? { _snapshot._sections.dropFirst(index).first?.id }
      func numberOfSections(in view: \(view)) -> Int { _snapshot._sections.count }
      func \(label)(_ view: \(view), \(count) section: Int) -> Int { _snapshot._sections[section].items.count }
      func \(label)(_ view: \(view), \(at) path: IndexPath) -> \(cell) { _provide(view, path, itemIdentifier(for: path)!)! }
      """, more)
  }
}
