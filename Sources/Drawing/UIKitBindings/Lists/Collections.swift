import Interpreter

/// `UICollectionView` and its controller. Only the items in its bounds get cells.
enum Collections {
  static let tables: [LibraryTable] = [
    .uiKit("class UICollectionView: UIScrollView", view, registrations, Reuse.members, placing),
    .uiKit(
      "class UICollectionViewController: UIViewController, UICollectionViewDelegate, UICollectionViewDataSource",
      controller, TableSources.defaults(items + looks)),
    .uiKit("@objc protocol UICollectionViewDataSource: NSObjectProtocol", TableSources.requirements(required + items)),
    .uiKit("extension UICollectionViewDataSource", TableSources.defaults(items)),
    .uiKit("@objc protocol UICollectionViewDelegate: UIScrollViewDelegate", TableSources.requirements(looks)),
    .uiKit("extension UICollectionViewDelegate", TableSources.defaults(looks)),
  ]

  static let collection = "func collectionView(_ collectionView: UICollectionView, "

  private static let required: [TableSources.Method] = [
    (collection + "numberOfItemsInSection section: Int) -> Int", ""),
    (collection + "cellForItemAt indexPath: IndexPath) -> UICollectionViewCell", ""),
  ]

  private static let items: [TableSources.Method] = [
    ("func numberOfSections(in collectionView: UICollectionView) -> Int", "1"),
    (
      collection
        + "viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath) -> UICollectionReusableView",
      "UICollectionReusableView(frame: .zero)"
    ),
  ]

  private static let looks: [TableSources.Method] = [
    (collection + "willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath)", ""),
    (collection + "didSelectItemAt indexPath: IndexPath)", ""),
  ]

  private static let view = """
    enum ScrollDirection { case vertical, horizontal }
    enum ElementCategory { case cell, supplementaryView, decorationView }
    static var elementKindSectionHeader: String { "UICollectionElementKindSectionHeader" }
    static var elementKindSectionFooter: String { "UICollectionElementKindSectionFooter" }
    weak var dataSource: (any UICollectionViewDataSource)? = nil { didSet { reloadData() } }
    var collectionViewLayout = UICollectionViewLayout() { didSet { _placeAgain() } }
    var backgroundView: UIView? = nil { didSet { _placeAgain() } }
    var prefetchDataSource: _Outside? = nil
    var isPrefetchingEnabled = true
    var allowsSelection = true
    var allowsMultipleSelection = false
    init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
      collectionViewLayout = layout
      super.init(frame: frame)
      layer._background = .systemBackground
    }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    var numberOfSections: Int { _count(ofSections: dataSource?.numberOfSections(in: self)) }
    func numberOfItems(inSection section: Int) -> Int {
      _count(ofItems: dataSource?.collectionView(self, numberOfItemsInSection: section))
    }
    func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
      _registerCell(identifier) { (cellClass as! UICollectionReusableView.Type).init(frame: .zero) }
    }
    func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
      _registerCell(identifier) { nib?._firstView }
    }
    func register(
      _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
      _makers[kind + identifier] = { (viewClass as! UICollectionReusableView.Type).init(frame: .zero) }
    }
    func register(_ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String) {
      _makers[kind + identifier] = { nib?._firstView }
    }
    func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath) -> UICollectionViewCell {
      _makeCell(identifier) as! UICollectionViewCell
    }
    func dequeueReusableSupplementaryView(
      ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
      let view = _makers[kind + identifier]!() as! UICollectionReusableView
      (view as? UICollectionViewListCell)?._becomeTitle(ofKind: kind, in: self, section: indexPath.section)
      return view
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      let flow = UICollectionViewFlowLayout()
      if let stored = coder._child("collectionViewLayout") { flow._decode(stored) }
      collectionViewLayout = flow
      _registerPrototypes(coder._parts("cells"))
      let kinds = [
        "sectionHeaderView": Self.elementKindSectionHeader, "sectionFooterView": Self.elementKindSectionFooter,
      ]
      for (key, kind) in kinds {
        guard let stored = coder._part(key) else { continue }
        _makers[kind + (stored["reuseIdentifier"] ?? "")] = { stored._makeCopy() }
      }
    }
    """

  private static let registrations = """
    struct CellRegistration<Cell: UICollectionViewCell, Item> {
      typealias Handler = (Cell, IndexPath, Item) -> Void
      let _handler: Handler
      var _nib: UINib? = nil
      init(handler: @escaping Handler) { _handler = handler }
      init(cellNib: UINib, handler: @escaping Handler) {
        _handler = handler
        _nib = cellNib
      }
    }
    struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
      typealias Handler = (Supplementary, String, IndexPath) -> Void
      let _kind: String
      let _handler: Handler
      init(elementKind: String, handler: @escaping Handler) {
        _kind = elementKind
        _handler = handler
      }
    }
    func dequeueConfiguredReusableCell<Cell, Item>(
      using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
    ) -> Cell {
      let cell = registration._nib?._firstView as? Cell ?? Cell(frame: .zero)
      registration._handler(cell, indexPath, item!)
      return cell
    }
    func dequeueConfiguredReusableSupplementary<Supplementary>(
      using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
    ) -> Supplementary {
      let view = Supplementary(frame: .zero)
      (view as? UICollectionViewListCell)?._becomeTitle(
        ofKind: registration._kind, in: self, section: indexPath.section)
      registration._handler(view, registration._kind, indexPath)
      return view
    }
    """

  private static let placing = """
    var _cells: [IndexPath: UICollectionViewCell] = [:]
    var _supplements: [String: [IndexPath: UICollectionReusableView]] = [:]
    var visibleCells: [UICollectionViewCell] { _cells.keys.sorted().map { _cells[$0]! } }
    func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? { _cells[indexPath] }
    func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) { collectionViewLayout = layout }
    var indexPathsForVisibleItems: [IndexPath] { _cells.keys.sorted() }
    var indexPathsForSelectedItems: [IndexPath]? { _selected }
    func indexPath(for cell: UICollectionViewCell) -> IndexPath? { _cells.first { $0.value === cell }?.key }
    func selectItem(at indexPath: IndexPath?, animated: _Outside, scrollPosition: _Outside) { _select(indexPath) }
    func deselectItem(at indexPath: IndexPath, animated: _Outside) { _deselect(indexPath) }
    func scrollToItem(at indexPath: IndexPath, at position: _Outside, animated: _Outside) { _scroll(to: indexPath) }
    func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
      updates?()
      if let completion { DispatchQueue.main.async { completion(true) } }
    }
    func reloadSections(_ sections: _Outside) { reloadData() }
    func reloadData() {
      _cells = [:]
      _supplements = [:]
      _placeAgain()
    }
    \(each(of: "reload", "insert", "delete") { "func \($0)Items(at indexPaths: _Outside) { reloadData() }" })
    func _cell(at path: IndexPath) -> UICollectionViewCell {
      if let known = _cells[path] { return known }
      let made = dataSource!.collectionView(self, cellForItemAt: path)
      _cells[path] = _isKnown(made) ? made : UICollectionViewCell(frame: .zero)
      if !_isKnown(made) { _cells[path]!._pinToContent(UIView._usable(made)) }
      return _cells[path]!
    }
    func _view(for place: UICollectionViewLayoutAttributes) -> UICollectionReusableView {
      guard let kind = place.representedElementKind else { return _cell(at: place.indexPath) }
      if let known = _supplements[kind]?[place.indexPath] { return known }
      var view = collectionViewLayout._decorations[kind]?.init(frame: .zero)
      if place.representedElementCategory == .supplementaryView {
        let made = dataSource!.collectionView(self, viewForSupplementaryElementOfKind: kind, at: place.indexPath)
        view = _known(made, or: UICollectionReusableView(frame: .zero))
      }
      _supplements[kind, default: [:]][place.indexPath] = view ?? UICollectionReusableView(frame: .zero)
      return _view(for: place)
    }
    func _show(_ place: UICollectionViewLayoutAttributes) -> UIView {
      let view = _view(for: place)
      view._take(place)
      _attempt { view.apply(place) }
      addSubview(view)
      if place.representedElementKind == nil, let cell = view as? UICollectionViewCell {
        if _selected.contains(place.indexPath) { cell.isSelected = true }
        let looks = delegate as? any UICollectionViewDelegate
        if looks != nil {
          cell._onTap = { [unowned self] in
            _select(place.indexPath)
            looks?.collectionView(self, didSelectItemAt: place.indexPath)
          }
        }
        _attempt { looks?.collectionView(self, willDisplay: cell, forItemAt: place.indexPath) }
      }
      return view
    }
    override func layoutSubviews() {
      super.layoutSubviews()
      guard _placedFor != bounds, _isKnownOrPassedOver(collectionViewLayout) else { return }
      _placedFor = bounds
      for view in _placed { view.removeFromSuperview() }
      collectionViewLayout.collectionView = self
      collectionViewLayout.prepare()
      contentSize = _known(collectionViewLayout.collectionViewContentSize, or: .zero)
      _placed = (collectionViewLayout.layoutAttributesForElements(in: bounds) ?? []).map { _show($0) }
      if _showsPrototypes(hasItems: !_placed.isEmpty) { _placed = _placePrototypes() }
      guard let backgroundView = _known(backgroundView, or: nil) else { return }
      backgroundView.frame = bounds
      backgroundView.layer.zPosition = -2
      addSubview(backgroundView)
      _placed.append(backgroundView)
    }
    func _placePrototypes() -> [UIView] {
      let cells = _cellIdentifiers.compactMap { _makers[$0]?() }
      for cell in cells { addSubview(cell) }
      return cells
    }
    """

  private static let controller = """
    var _layout: UICollectionViewLayout = UICollectionViewFlowLayout()
    var clearsSelectionOnViewWillAppear = true
    var collectionView: UICollectionView! {
      get { view as? UICollectionView }
      set { view = newValue }
    }
    var collectionViewLayout: UICollectionViewLayout { collectionView.collectionViewLayout }
    override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    init(collectionViewLayout layout: UICollectionViewLayout) {
      _layout = layout
      super.init(nibName: nil, bundle: nil)
    }
    override func _makeView() -> UIView {
      let made = UICollectionView(frame: UIScreen.main.bounds, collectionViewLayout: _layout)
      made.dataSource = self
      made.delegate = self
      return made
    }
    \(collection)numberOfItemsInSection section: Int) -> Int { 0 }
    \(collection)cellForItemAt indexPath: IndexPath) -> UICollectionViewCell { UICollectionViewCell(frame: .zero) }
    """
}
