import Interpreter

/// What every layout of a collection has, and the flow layout.
enum CollectionLayouts {
  static let tables: [LibraryTable] = [
    .uiKit("class UICollectionViewLayoutAttributes: NSObject", attributes),
    .uiKit("class UICollectionViewLayout: NSObject", layout),
    .uiKit("class UICollectionViewFlowLayout: UICollectionViewLayout", flow),
    .uiKit(
      "@objc protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate", TableSources.requirements(sizes)),
    .uiKit("extension UICollectionViewDelegateFlowLayout", TableSources.defaults(sizes)),
  ]

  private static let laidOut = Collections.collection + "layout: UICollectionViewLayout, "
  private static let own = "(layout as! UICollectionViewFlowLayout)"

  private static let sizes: [TableSources.Method] = [
    (laidOut + "sizeForItemAt indexPath: IndexPath) -> CGSize", own + "._usualSize"),
    (laidOut + "insetForSectionAt section: Int) -> UIEdgeInsets", own + ".sectionInset"),
    (laidOut + "minimumLineSpacingForSectionAt section: Int) -> CGFloat", own + ".minimumLineSpacing"),
    (laidOut + "minimumInteritemSpacingForSectionAt section: Int) -> CGFloat", own + ".minimumInteritemSpacing"),
    (laidOut + "referenceSizeForHeaderInSection section: Int) -> CGSize", own + ".headerReferenceSize"),
    (laidOut + "referenceSizeForFooterInSection section: Int) -> CGSize", own + ".footerReferenceSize"),
  ]

  private static let attributes = """
    var indexPath = IndexPath(item: 0, section: 0)
    var representedElementKind: String? = nil
    var representedElementCategory = UICollectionView.ElementCategory.cell
    var frame = CGRect.zero
    var zIndex = 0
    var alpha: CGFloat = 1
    var isHidden = false
    var transform = CGAffineTransform.identity
    /// How firmly a view that sizes itself is held to this width and this height.
    var _firmness: (across: UILayoutPriority, down: UILayoutPriority) = (.fittingSizeLevel, .fittingSizeLevel)
    /// The background of a list has this.
    var _colour: UIColor? = nil
    /// A row of a list has this.
    var _row: (list: UICollectionLayoutListConfiguration, isFirst: Bool, isLast: Bool)? = nil
    var bounds: CGRect { CGRect(origin: .zero, size: size) }
    var size: CGSize {
      get { frame.size }
      set { frame.size = newValue }
    }
    var center: CGPoint {
      get { CGPoint(x: frame.midX, y: frame.midY) }
      set { frame.origin = CGPoint(x: newValue.x - size.width / 2, y: newValue.y - size.height / 2) }
    }
    convenience init(forCellWith indexPath: IndexPath) {
      self.init()
      self.indexPath = indexPath
    }
    convenience init(forSupplementaryViewOfKind kind: String, with indexPath: IndexPath) {
      self.init(forCellWith: indexPath)
      representedElementKind = kind
      representedElementCategory = .supplementaryView
    }
    convenience init(forDecorationViewOfKind kind: String, with indexPath: IndexPath) {
      self.init(forSupplementaryViewOfKind: kind, with: indexPath)
      representedElementCategory = .decorationView
    }
    func copy() -> Any {
      let copy = UICollectionViewLayoutAttributes(forCellWith: indexPath)
      \(["representedElementKind", "representedElementCategory", "frame", "zIndex", "alpha", "isHidden", "transform"]
        .map { "copy.\($0) = \($0)" }.joined(separator: "\n"))
      return copy
    }
    """

  private static let layout = """
    weak var collectionView: UICollectionView? = nil
    var _decorations: [String: UICollectionReusableView.Type] = [:]
    var collectionViewContentSize: CGSize { .zero }
    override init() { super.init() }
    required init?(coder: NSCoder) { super.init() }
    func register(_ viewClass: AnyClass?, forDecorationViewOfKind kind: String) {
      _decorations[kind] = viewClass as? UICollectionReusableView.Type
    }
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
    var footerReferenceSize = CGSize.zero
    var sectionHeadersPinToVisibleBounds = false
    var sectionFootersPinToVisibleBounds = false
    var _places: [UICollectionViewLayoutAttributes] = []
    var _length: CGFloat = 0
    var _usualSize: CGSize { itemSize.width > 1e6 ? CGSize(width: 50, height: 50) : itemSize }
    var _sizes: (any UICollectionViewDelegateFlowLayout)? {
      collectionView?.delegate as? any UICollectionViewDelegateFlowLayout
    }
    func _turned(_ size: CGSize) -> CGSize {
      scrollDirection == .vertical ? size : CGSize(width: size.height, height: size.width)
    }
    func _add(_ place: UICollectionViewLayoutAttributes, x: CGFloat, y: CGFloat, size: CGSize) {
      place.frame = CGRect(
        origin: scrollDirection == .vertical ? CGPoint(x: x, y: y) : CGPoint(x: y, y: x), size: _turned(size))
      if collectionView!._isRightToLeft { place.frame.origin.x = collectionView!.bounds.width - place.frame.maxX }
      _places.append(place)
    }
    func _size(at path: IndexPath, in view: UICollectionView) -> CGSize {
      let place = UICollectionViewLayoutAttributes(forCellWith: path)
      place.size = _known(_sizes?.collectionView(view, layout: self, sizeForItemAt: path), or: nil) ?? _usualSize
      return _turned(
        estimatedItemSize == .zero ? place.size : view._cell(at: path).preferredLayoutAttributesFitting(place).size)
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
      let inset =
        scrollDirection == .vertical
        ? own : UIEdgeInsets(top: own.left, left: own.top, bottom: own.right, right: own.bottom)
      let lineGap =
        _sizes?.collectionView(view, layout: self, minimumLineSpacingForSectionAt: section) ?? minimumLineSpacing
      let leastGap =
        _sizes?.collectionView(view, layout: self, minimumInteritemSpacingForSectionAt: section)
        ?? minimumInteritemSpacing
      let header = _sizes?.collectionView(view, layout: self, referenceSizeForHeaderInSection: section)
      _addTitle(
        UICollectionView.elementKindSectionHeader, in: section, size: header ?? headerReferenceSize, width: screen.width
      )
      _length += inset.top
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
          _add(
            UICollectionViewLayoutAttributes(forCellWith: IndexPath(item: next, section: section)), x: x,
            y: _length + (height - size.height) / 2, size: size)
          x += size.width + gap
          next += 1
        }
        _length += height
      }
      _length += inset.bottom
      let footer = _sizes?.collectionView(view, layout: self, referenceSizeForFooterInSection: section)
      _addTitle(
        UICollectionView.elementKindSectionFooter, in: section, size: footer ?? footerReferenceSize, width: screen.width
      )
    }
    func _addTitle(_ kind: String, in section: Int, size: CGSize, width: CGFloat) {
      guard case let height = _turned(_known(size, or: .zero)).height, height > 0 else { return }
      let path = IndexPath(item: 0, section: section)
      let place = UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: kind, with: path)
      _add(place, x: 0, y: _length, size: CGSize(width: width, height: height))
      _length += height
    }
    override var collectionViewContentSize: CGSize {
      _turned(CGSize(width: _turned(collectionView?.bounds.size ?? .zero).width, height: _length))
    }
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
      _places.filter { $0.frame.intersects(rect) }
    }
    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
      _places.first { $0.indexPath == indexPath && $0.representedElementKind == nil }
    }
    func _decode(_ coder: NSCoder) {
      coder._introduce(self)
      itemSize = coder._child("itemSize")?._size ?? itemSize
      headerReferenceSize = coder._child("headerReferenceSize")?._size ?? .zero
      footerReferenceSize = coder._child("footerReferenceSize")?._size ?? .zero
      sectionInset = coder._child("sectionInset")?._insets ?? .zero
      minimumLineSpacing = coder._number("minimumLineSpacing") ?? 0
      minimumInteritemSpacing = coder._number("minimumInteritemSpacing") ?? 0
      scrollDirection = coder["scrollDirection"] == "horizontal" ? .horizontal : .vertical
    }
    """
}
