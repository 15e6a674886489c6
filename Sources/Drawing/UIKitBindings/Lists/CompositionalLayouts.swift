import Interpreter

/// `UICollectionViewCompositionalLayout`, which places what `CompositionalParts` describe.
///
/// It works from left to right, and mirrors the result if need be. It stops a little past the collection's bounds.
enum CompositionalLayouts {
  static let tables: [LibraryTable] = [
    .uiKit("class UICollectionViewCompositionalLayout: UICollectionViewLayout", making, sections),
    .uiKit("final class _ItemPlacer", items, groups),
    .uiKit(
      "class UICollectionViewCompositionalLayoutConfiguration: NSObject",
      """
      var scrollDirection = UICollectionView.ScrollDirection.vertical
      var interSectionSpacing: CGFloat = 0
      var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
      """),
    .uiKit(
      "struct NSCollectionLayoutContainer", constants(["contentSize": "CGSize"]),
      "var effectiveContentSize: CGSize { contentSize }"),
    .uiKit(
      "protocol NSCollectionLayoutEnvironment",
      "var container: NSCollectionLayoutContainer { get }\nvar traitCollection: UITraitCollection { get }"),
    .uiKit(
      "struct _LayoutEnvironment: NSCollectionLayoutEnvironment",
      constants(["container": "NSCollectionLayoutContainer", "traitCollection": "UITraitCollection"])),
    .uiKitGlobals(
      """
      typealias UICollectionViewCompositionalLayoutSectionProvider =
        (Int, any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?
      """),
  ]

  private static let making = """
    let _provide: UICollectionViewCompositionalLayoutSectionProvider
    var configuration: UICollectionViewCompositionalLayoutConfiguration
    init(
      sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
      configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    ) {
      _provide = sectionProvider
      self.configuration = configuration
      super.init()
    }
    convenience init(
      section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    ) {
      self.init(sectionProvider: { _, _ in section }, configuration: configuration)
    }
    required init?(coder: NSCoder) { return nil }
    static func list(using list: UICollectionLayoutListConfiguration) -> UICollectionViewCompositionalLayout {
      UICollectionViewCompositionalLayout(sectionProvider: { .list(using: list, layoutEnvironment: $1) })
    }
    """

  private static let sections = """
    var _places: [UICollectionViewLayoutAttributes] = []
    /// The looks of those sections that are lists.
    var _lists: [Int: UICollectionLayoutListConfiguration] = [:]
    /// Where the next part starts.
    var _end = CGPoint.zero
    var _screen = CGSize.zero
    var _isSideways: Bool { configuration.scrollDirection == .horizontal }
    override var collectionViewContentSize: CGSize {
      _isSideways ? CGSize(width: _end.x, height: _screen.height) : CGSize(width: _screen.width, height: _end.y)
    }
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
      _places.filter { $0.frame.intersects(rect) }
    }
    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
      _places.first { $0.indexPath == indexPath && $0.representedElementKind == nil }
    }
    override func prepare() {
      guard let view = collectionView else { return }
      _places = []
      _end = .zero
      _screen = view.bounds.inset(by: view.adjustedContentInset).size
      let environment = _LayoutEnvironment(
        container: .init(contentSize: _screen), traitCollection: view.traitCollection)
      _addTitles(configuration.boundarySupplementaryItems, above: true, in: 0, insets: .zero)
      for number in 0..<view.numberOfSections where _end.y < view.bounds.maxY + 100 {
        guard let section = _known(_provide(number, environment), or: nil) else { continue }
        if number > 0, _isSideways { _end.x += configuration.interSectionSpacing }
        if number > 0, !_isSideways { _end.y += configuration.interSectionSpacing }
        _add(section, number: number, to: view)
      }
      _addTitles(configuration.boundarySupplementaryItems, above: false, in: 0, insets: .zero)
      for place in _places where view._isRightToLeft { place.frame.origin.x = view.bounds.width - place.frame.maxX }
    }
    func _add(_ section: NSCollectionLayoutSection, number: Int, to view: UICollectionView) {
      let start = _end
      let insets = _known(section.contentInsets, or: .zero)._resolved(isRightToLeft: false)
      let titleInsets = section.supplementariesFollowContentInsets ? insets : .zero
      _lists[number] = section._list
      if let list = section._list, number == 0, list._style != .plain, list.headerMode == .none { _end.y += 17.5 }
      _addTitles(section.boundarySupplementaryItems, above: true, in: number, insets: titleInsets)
      _addGroups(of: section, insets: insets, by: _ItemPlacer(view, section: number, list: section._list))
      _addTitles(section.boundarySupplementaryItems, above: false, in: number, insets: titleInsets)
      let size =
        _isSideways
        ? CGSize(width: _end.x - start.x, height: _screen.height)
        : CGSize(width: _screen.width, height: _end.y - start.y)
      if let list = section._list { _addBackground(of: list, in: CGRect(origin: start, size: size), section: number) }
      for item in section.decorationItems {
        let place = UICollectionViewLayoutAttributes(
          forDecorationViewOfKind: item.elementKind, with: IndexPath(item: 0, section: number))
        place.frame = CGRect(origin: start, size: size).inset(by: item.contentInsets._resolved(isRightToLeft: false))
        place.zIndex = -1
        _places.append(place)
      }
    }
    /// The colour of a list that comes last goes on to the bottom.
    func _addBackground(of list: UICollectionLayoutListConfiguration, in frame: CGRect, section: Int) {
      let path = IndexPath(item: 0, section: section)
      let place = UICollectionViewLayoutAttributes(forDecorationViewOfKind: "list", with: path)
      let above = section == 0 ? _screen.height : 0
      let below = section == collectionView!.numberOfSections - 1 ? collectionView!.bounds.height : 0
      place.frame = frame.inset(by: UIEdgeInsets(top: -above, bottom: -below))
      place.zIndex = -1
      place._colour = list._colour
      _places.append(place)
    }
    func _addGroups(of section: NSCollectionLayoutSection, insets: UIEdgeInsets, by placer: _ItemPlacer) {
      let goesAcross = _isSideways != (section.orthogonalScrollingBehavior != .none)
      let container = _isSideways
        ? CGSize(width: _screen.width, height: _screen.height - insets._down)
        : CGSize(width: _screen.width - insets._across, height: _screen.height)
      let size = section._group._size(in: container)
      var corner = CGPoint(x: _end.x + insets.left, y: _end.y + insets.top)
      if section.orthogonalScrollingBehavior == .groupPagingCentered { corner.x = (_screen.width - size.width) / 2 }
      var reach = corner
      while placer.hasMore, corner.x < 2 * _screen.width, corner.y < placer.view.bounds.maxY + 100 {
        let before = placer.next
        let frame = placer.place(section._group, at: corner, size: size)
        guard placer.next > before else { break }
        reach = CGPoint(x: max(reach.x, frame.maxX), y: max(reach.y, frame.maxY))
        if goesAcross { corner.x = frame.maxX + section.interGroupSpacing }
        if !goesAcross { corner.y = frame.maxY + section.interGroupSpacing }
      }
      _places += placer.places
      if _isSideways { _end.x = reach.x + insets.right } else { _end.y = reach.y + insets.bottom }
    }
    func _addTitles(
      _ items: [NSCollectionLayoutBoundarySupplementaryItem], above: Bool, in section: Int, insets: UIEdgeInsets
    ) {
      let top = _end.y
      let room = CGSize(width: _screen.width - insets._across, height: _screen.height)
      for item in items {
        if _isSideways || !(item._isAbove || item._isBelow) { _passOver("a title beside a section is not drawn") }
        guard !_isSideways, above ? item._isAbove : item._isBelow else { continue }
        let place = UICollectionViewLayoutAttributes(
          forSupplementaryViewOfKind: item.elementKind, with: IndexPath(item: 0, section: section))
        let size = _ItemPlacer.fit(place, as: item, size: item._size(in: room), in: collectionView!)
        let left = insets.left + item._side * (room.width - size.width)
        place.frame = place.frame.offsetBy(dx: left + item.offset.x, dy: top + item.offset.y)
        place.zIndex = item.zIndex
        _places.append(place)
        _end.y = max(_end.y, top + size.height)
      }
    }
    """

  /// It hands out the items of one section.
  private static let items = """
    let view: UICollectionView
    let section: Int
    let count: Int
    let list: UICollectionLayoutListConfiguration?
    var next = 0
    var places: [UICollectionViewLayoutAttributes] = []
    var hasMore: Bool { next < count }
    init(_ view: UICollectionView, section: Int, list: UICollectionLayoutListConfiguration?) {
      self.view = view
      self.section = section
      self.list = list
      count = view.numberOfItems(inSection: section)
    }
    /// Gives a view its frame from the corner of its item, and returns the item's size. Along an axis whose length is
    /// only estimated, the view sizes itself and insets do not count.
    static func fit(
      _ place: UICollectionViewLayoutAttributes, as item: NSCollectionLayoutItem, size: CGSize,
      in view: UICollectionView,
      isWidthGiven: Bool = false
    ) -> CGSize {
      let fitsWidth = item.layoutSize.widthDimension.isEstimated && !isWidthGiven
      let fitsHeight = item.layoutSize.heightDimension.isEstimated
      let own = item.contentInsets
      let insets = UIEdgeInsets(
        top: fitsHeight ? 0 : own.top, left: fitsWidth ? 0 : own.leading, bottom: fitsHeight ? 0 : own.bottom,
        right: fitsWidth ? 0 : own.trailing)
      place.frame = CGRect(origin: .zero, size: size).inset(by: insets)
      guard fitsWidth || fitsHeight else { return size }
      place._firmness = (fitsWidth ? .fittingSizeLevel : .required, fitsHeight ? .fittingSizeLevel : .required)
      let given = place.size
      let shown = view._view(for: place)
      view.addSubview(shown)
      let fitted = _known(shown.preferredLayoutAttributesFitting(place).size, or: given)
      shown.removeFromSuperview()
      place.size = CGSize(
        width: fitsWidth ? fitted.width : given.width, height: fitsHeight ? fitted.height : given.height)
      return CGSize(width: place.size.width + insets._across, height: place.size.height + insets._down)
    }
    /// Returns the frame that the item or the group takes, with the spacing at its edges.
    func place(_ item: NSCollectionLayoutItem, at corner: CGPoint, size: CGSize, isWidthGiven: Bool = false) -> CGRect {
      let margins = item._margins
      let inner = CGPoint(x: corner.x + margins.left, y: corner.y + margins.top)
      var taken = size
      if let group = item as? NSCollectionLayoutGroup {
        taken = fill(group, at: inner, size: size)
      } else {
        let place = UICollectionViewLayoutAttributes(forCellWith: IndexPath(item: next, section: section))
        place._row = list.map { ($0, next == 0, next == count - 1) }
        taken = Self.fit(place, as: item, size: size, in: view, isWidthGiven: isWidthGiven)
        place.frame = place.frame.offsetBy(dx: inner.x, dy: inner.y)
        places.append(place)
        next += 1
      }
      return CGRect(
        x: corner.x, y: corner.y, width: taken.width + margins._across, height: taken.height + margins._down)
    }
    """

  private static let groups = """
    /// How many items a group takes at most. Fractions are of what the gaps leave, so gaps do not push those out.
    func slotCount(of group: NSCollectionLayoutGroup, in room: CGSize, gap: CGFloat) -> Int {
      if let count = group._count { return count }
      let own = group._isHorizontal ? group.layoutSize.widthDimension : group.layoutSize.heightDimension
      if own.isEstimated { return group.subitems.count }
      var left = (group._isHorizontal ? room.width : room.height) + 0.5
      var slots = 0
      while slots < count {
        let item = group.subitems[slots % group.subitems.count]
        let length = group._isHorizontal ? item.layoutSize.widthDimension : item.layoutSize.heightDimension
        if length.isEstimated { return count }
        left -= length._length(in: room) + (length._isFraction || slots == 0 ? 0 : gap)
        if left < 0 { break }
        slots += 1
      }
      return max(1, slots)
    }
    /// Places a group's items, and returns its size.
    func fill(_ group: NSCollectionLayoutGroup, at corner: CGPoint, size: CGSize) -> CGSize {
      guard !group.subitems.isEmpty else { return size }
      let insets = group.contentInsets._resolved(isRightToLeft: false)
      let room = CGRect(origin: corner, size: size).inset(by: insets)
      let isAcross = group._isHorizontal
      let grows = (
        width: group.layoutSize.widthDimension.isEstimated, height: group.layoutSize.heightDimension.isEstimated
      )
      var gap = group.interItemSpacing?.spacing ?? 0
      let slots = slotCount(of: group, in: room.size, gap: gap)
      let gaps = gap * CGFloat(slots - 1)
      let shared = CGSize(width: room.width - (isAcross ? gaps : 0), height: room.height - (isAcross ? 0 : gaps))
      let sizes = (0..<min(slots, count)).map { slot -> CGSize in
        var own = group.subitems[slot % group.subitems.count]._size(in: shared)
        if group._sharesEvenly, isAcross { own.width = shared.width / CGFloat(slots) }
        if group._sharesEvenly, !isAcross { own.height = shared.height / CGFloat(slots) }
        return own
      }
      if group.interItemSpacing?.isFlexible == true, slots > 1, slots <= count {
        let used = sizes.reduce(0) { $0 + (isAcross ? $1.width : $1.height) }
        gap = max(gap, ((isAcross ? room.width : room.height) - used) / CGFloat(slots - 1))
      }
      var position = room.origin
      var reach = room.origin
      for (slot, own) in sizes.enumerated() where hasMore {
        let before = (next: next, places: places.count)
        let item = group.subitems[slot % group.subitems.count]
        let frame = place(item, at: position, size: own, isWidthGiven: group._sharesEvenly && isAcross)
        let overflows =
          isAcross ? !grows.width && frame.maxX > room.maxX + 0.5 : !grows.height && frame.maxY > room.maxY + 0.5
        if overflows, slot > 0, group._count == nil {
          next = before.next
          places.removeLast(places.count - before.places)
          break
        }
        reach = CGPoint(x: max(reach.x, frame.maxX), y: max(reach.y, frame.maxY))
        if isAcross { position.x = frame.maxX + gap } else { position.y = frame.maxY + gap }
      }
      return CGSize(
        width: grows.width ? reach.x + insets.right - corner.x : size.width,
        height: grows.height ? reach.y + insets.bottom - corner.y : size.height)
    }
    """
}
