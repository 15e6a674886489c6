import Interpreter

/// `UICollectionView`, with the flow layout or a layout of the repository's own. Only the items in its bounds get cells.
enum Collections {
  static let tables: [LibraryTable] = [
    .uiKit("class UICollectionView: UIScrollView", view, Reuse.members, placing),
    .uiKit(
      "class UICollectionViewController: UIViewController, UICollectionViewDelegate, UICollectionViewDataSource",
      controller, TableSources.defaults(items)),
    .uiKit("class UICollectionReusableView: UIView", reusable),
    .uiKit("class UICollectionViewCell: UICollectionReusableView", TableCells.content, cell),
    .uiKit("class UICollectionViewLayoutAttributes: NSObject", attributes),
    .uiKit("class UICollectionViewLayout: NSObject", layout),
    .uiKit("class UICollectionViewFlowLayout: UICollectionViewLayout", flow),
    .uiKit("@objc protocol UICollectionViewDataSource: NSObjectProtocol", TableSources.requirements(required + items)),
    .uiKit("extension UICollectionViewDataSource", TableSources.defaults(items)),
    .uiKit("@objc protocol UICollectionViewDelegate: UIScrollViewDelegate"),
    .uiKit(
      "@objc protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate", TableSources.requirements(sizes)),
    .uiKit("extension UICollectionViewDelegateFlowLayout", TableSources.defaults(sizes)),
  ]

  private static let collection = "func collectionView(_ collectionView: UICollectionView, "
  private static let laidOut = collection + "layout: UICollectionViewLayout, "
  private static let own = "(layout as! UICollectionViewFlowLayout)"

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

  private static let sizes: [TableSources.Method] = [
    (laidOut + "sizeForItemAt indexPath: IndexPath) -> CGSize", own + "._usualSize"),
    (laidOut + "insetForSectionAt section: Int) -> UIEdgeInsets", own + ".sectionInset"),
    (laidOut + "minimumLineSpacingForSectionAt section: Int) -> CGFloat", own + ".minimumLineSpacing"),
    (laidOut + "minimumInteritemSpacingForSectionAt section: Int) -> CGFloat", own + ".minimumInteritemSpacing"),
    (laidOut + "referenceSizeForHeaderInSection section: Int) -> CGSize", own + ".headerReferenceSize"),
  ]

  private static let view = """
    enum ScrollDirection { case vertical, horizontal }
    static var elementKindSectionHeader: String { "UICollectionElementKindSectionHeader" }
    static var elementKindSectionFooter: String { "UICollectionElementKindSectionFooter" }
    weak var dataSource: (any UICollectionViewDataSource)? = nil { didSet { reloadData() } }
    var collectionViewLayout = UICollectionViewLayout() { didSet { _placeAgain() } }
    var allowsSelection = true
    var allowsMultipleSelection = false
    init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
      collectionViewLayout = layout
      super.init(frame: frame)
      layer._background = .systemBackground
    }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    var numberOfSections: Int { _count(ofSections: dataSource?.numberOfSections(in: self)) }
    func numberOfItems(inSection section: Int) -> Int { _count(ofItems: dataSource?.collectionView(self, numberOfItemsInSection: section)) }
    func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
      _registerCell(identifier) { (cellClass as! UICollectionReusableView.Type).init(frame: .zero) }
    }
    func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) { _registerCell(identifier) { nib?._firstView } }
    func register(_ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String) {
      _makers[kind + identifier] = { (viewClass as! UICollectionReusableView.Type).init(frame: .zero) }
    }
    func register(_ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String) {
      _makers[kind + identifier] = { nib?._firstView }
    }
    func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath) -> UICollectionViewCell {
      _makeCell(identifier) as! UICollectionViewCell
    }
    func dequeueReusableSupplementaryView(ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath) -> UICollectionReusableView {
      _makers[kind + identifier]!() as! UICollectionReusableView
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      let flow = UICollectionViewFlowLayout()
      if let stored = coder._child("collectionViewLayout") { flow._decode(stored) }
      collectionViewLayout = flow
      _registerPrototypes(coder._parts("cells"))
    }
    """

  private static let placing = """
    var _cells: [IndexPath: UICollectionViewCell] = [:]
    var visibleCells: [UICollectionViewCell] { _cells.keys.sorted().map { _cells[$0]! } }
    func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? { _cells[indexPath] }
    func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) { collectionViewLayout = layout }
    func reloadData() {
      _cells = [:]
      _placeAgain()
    }
    \(["reload", "insert", "delete"].map { "func \($0)Items(at indexPaths: _Outside) { reloadData() }" }.joined(separator: "\n"))
    func _cell(at path: IndexPath) -> UICollectionViewCell {
      if let known = _cells[path] { return known }
      let made = dataSource!.collectionView(self, cellForItemAt: path)
      _cells[path] = _isKnown(made) ? made : UICollectionViewCell(frame: .zero)
      if !_isKnown(made) { _cells[path]!._pinToContent(UIView._usable(made)) }
      return _cells[path]!
    }
    override func layoutSubviews() {
      super.layoutSubviews()
      guard _placedFor != bounds, _isKnownOrPassedOver(collectionViewLayout) else { return }
      _placedFor = bounds
      for view in _placed { view.removeFromSuperview() }
      collectionViewLayout.collectionView = self
      collectionViewLayout.prepare()
      contentSize = _known(collectionViewLayout.collectionViewContentSize, or: .zero)
      _placed = (collectionViewLayout.layoutAttributesForElements(in: bounds) ?? []).map { place -> UIView in
        let view: UIView = place.representedElementKind.map {
          UIView._usable(dataSource!.collectionView(self, viewForSupplementaryElementOfKind: $0, at: place.indexPath))
        } ?? _cell(at: place.indexPath)
        view.frame = place.frame
        addSubview(view)
        return view
      }
      if _showsPrototypes(hasItems: !_placed.isEmpty) { _placed = _placePrototypes() }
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

  private static let reusable = """
    required override init(frame: CGRect) { super.init(frame: frame) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    """

  private static let cell = """
    var isSelected = false
    var isHighlighted = false
    var selectedBackgroundView: UIView? = nil
    override func _setUp() { _addContentView() }
    override func layoutSubviews() {
      super.layoutSubviews()
      contentView.frame = bounds
      backgroundView?.frame = bounds
    }
    func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes {
      let fitted = _contentSize(fitting: attributes.size, across: .fittingSizeLevel, down: .fittingSizeLevel)
      attributes.size = fitted
      return attributes
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      coder._part("contentView")?._fill(contentView)
    }
    """

  private static let attributes = """
    var indexPath = IndexPath(item: 0, section: 0)
    var representedElementKind: String? = nil
    var frame = CGRect.zero
    var zIndex = 0
    var size: CGSize {
      get { frame.size }
      set { frame.size = newValue }
    }
    convenience init(forCellWith indexPath: IndexPath) {
      self.init()
      self.indexPath = indexPath
    }
    convenience init(forSupplementaryViewOfKind kind: String, with indexPath: IndexPath) {
      self.init(forCellWith: indexPath)
      representedElementKind = kind
    }
    """

  private static let layout = """
    weak var collectionView: UICollectionView? = nil
    var collectionViewContentSize: CGSize { .zero }
    override init() { super.init() }
    required init?(coder: NSCoder) { super.init() }
    func prepare() {}
    func invalidateLayout() { collectionView?._placeAgain() }
    func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }
    func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? { nil }
    """

  /// It works as if it scrolled downwards, and turns sizes and frames over if it scrolls sideways.
  private static let flow = """
    static var automaticSize: CGSize { CGSize(width: 1e30, height: 1e30) }
    var itemSize = CGSize(width: 50, height: 50)
    var estimatedItemSize = CGSize.zero
    var minimumLineSpacing: CGFloat = 10
    var minimumInteritemSpacing: CGFloat = 10
    var scrollDirection = UICollectionView.ScrollDirection.vertical
    var sectionInset = UIEdgeInsets.zero
    var headerReferenceSize = CGSize.zero
    var _places: [UICollectionViewLayoutAttributes] = []
    var _length: CGFloat = 0
    var _usualSize: CGSize { itemSize.width > 1e6 ? CGSize(width: 50, height: 50) : itemSize }
    var _sizes: (any UICollectionViewDelegateFlowLayout)? { collectionView?.delegate as? any UICollectionViewDelegateFlowLayout }
    func _turned(_ size: CGSize) -> CGSize { scrollDirection == .vertical ? size : CGSize(width: size.height, height: size.width) }
    func _add(_ place: UICollectionViewLayoutAttributes, x: CGFloat, y: CGFloat, size: CGSize) {
      place.frame = CGRect(origin: scrollDirection == .vertical ? CGPoint(x: x, y: y) : CGPoint(x: y, y: x), size: _turned(size))
      if collectionView!._isRightToLeft { place.frame.origin.x = collectionView!.bounds.width - place.frame.maxX }
      _places.append(place)
    }
    func _size(at path: IndexPath, in view: UICollectionView) -> CGSize {
      let place = UICollectionViewLayoutAttributes(forCellWith: path)
      place.size = _known(_sizes?.collectionView(view, layout: self, sizeForItemAt: path), or: nil) ?? _usualSize
      return _turned(estimatedItemSize == .zero ? place.size : view._cell(at: path).preferredLayoutAttributesFitting(place).size)
    }
    override func prepare() {
      guard let view = collectionView else { return }
      _places = []
      _length = 0
      for section in 0..<view.numberOfSections { _addSection(section, of: view) }
    }
    func _addSection(_ section: Int, of view: UICollectionView) {
      let screen = _turned(view.bounds.inset(by: view.adjustedContentInset).size)
      let own = _sizes?.collectionView(view, layout: self, insetForSectionAt: section) ?? sectionInset
      let inset = scrollDirection == .vertical ? own : UIEdgeInsets(top: own.left, left: own.top, bottom: own.right, right: own.bottom)
      let lineGap = _sizes?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: section) ?? minimumLineSpacing
      let leastGap = _sizes?.collectionView(view, layout: self, minimumInteritemSpacingForSectionAt: section) ?? minimumInteritemSpacing
      let header = _turned(_sizes?.collectionView(view, layout: self, referenceSizeForHeaderInSection: section) ?? headerReferenceSize).height
      if header > 0 {
        let path = IndexPath(item: 0, section: section)
        let place = UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: UICollectionView.elementKindSectionHeader, with: path)
        _add(place, x: 0, y: _length, size: CGSize(width: screen.width, height: header))
      }
      _length += header + inset.top
      let room = screen.width - inset._across
      let count = view.numberOfItems(inSection: section)
      var next = 0
      var gap = leastGap
      while next < count, _length < 4 * screen.height + 1000 {
        var line: [CGSize] = []
        var used: CGFloat = 0
        while next + line.count < count {
          let size = _size(at: IndexPath(item: next + line.count, section: section), in: view)
          if !line.isEmpty, used + leastGap * CGFloat(line.count) + size.width > room + 0.01 { break }
          line.append(size)
          used += size.width
        }
        let isFull = next + line.count < count || used + leastGap * CGFloat(line.count) + line[0].width > room
        if isFull, line.count > 1 { gap = (room - used) / CGFloat(line.count - 1) }
        let height = line.map { $0.height }.max()!
        var x = inset.left + (isFull && line.count == 1 ? (room - used) / 2 : 0)
        if next > 0 { _length += lineGap }
        for size in line {
          _add(UICollectionViewLayoutAttributes(forCellWith: IndexPath(item: next, section: section)), x: x, y: _length + (height - size.height) / 2, size: size)
          x += size.width + gap
          next += 1
        }
        _length += height
      }
      _length += inset.bottom
    }
    override var collectionViewContentSize: CGSize { _turned(CGSize(width: _turned(collectionView?.bounds.size ?? .zero).width, height: _length)) }
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { _places.filter { $0.frame.intersects(rect) } }
    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
      _places.first { $0.indexPath == indexPath && $0.representedElementKind == nil }
    }
    func _decode(_ coder: NSCoder) {
      coder._introduce(self)
      itemSize = coder._child("itemSize")?._size ?? itemSize
      sectionInset = coder._child("sectionInset")?._insets ?? .zero
      minimumLineSpacing = coder._number("minimumLineSpacing") ?? 0
      minimumInteritemSpacing = coder._number("minimumInteritemSpacing") ?? 0
      scrollDirection = coder["scrollDirection"] == "horizontal" ? .horizontal : .vertical
    }
    """
}
