import Interpreter

/// The sizes, items, groups and sections with which an app describes a compositional layout.
enum CompositionalParts {
  static let tables: [LibraryTable] = [
    .uiKit("struct NSCollectionLayoutDimension", dimension), .uiKit("struct NSCollectionLayoutSpacing", spacing),
    .uiKit(
      "struct NSCollectionLayoutSize",
      constants(["widthDimension": "NSCollectionLayoutDimension", "heightDimension": "NSCollectionLayoutDimension"])),
    .uiKit(
      "struct NSCollectionLayoutEdgeSpacing",
      constants(["leading": edge, "top": edge, "trailing": edge, "bottom": edge])),
    .uiKit("class NSCollectionLayoutItem: NSObject", item),
    .uiKit(
      "class NSCollectionLayoutGroup: NSCollectionLayoutItem", group, makers(isHorizontal: true),
      makers(isHorizontal: false)),
    .uiKit("class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem", boundaryItem),
    .uiKit("class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem", decorationItem),
    .uiKit("class NSCollectionLayoutSection: NSObject", section),
    .uiKit("struct UICollectionLayoutListConfiguration", list),
    .uiKit(
      "enum NSRectAlignment",
      "case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing"),
    .uiKit(
      "enum UICollectionLayoutSectionOrthogonalScrollingBehavior",
      "case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered"),
  ]

  private static let edge = "NSCollectionLayoutSpacing?"

  private static let dimension = """
    enum _Kind { case fractionalWidth, fractionalHeight, absolute, estimated }
    \(constants(["_kind": "_Kind", "dimension": "CGFloat"]))
    \(each(of: "fractionalWidth", "fractionalHeight", "absolute", "estimated") {
      "static func \($0)(_ value: CGFloat) -> Self { Self(_kind: .\($0), dimension: _known(value, or: 44)) }"
    })
    var isEstimated: Bool { _kind == .estimated }
    var _isFraction: Bool { _kind == .fractionalWidth || _kind == .fractionalHeight }
    func _length(in container: CGSize) -> CGFloat {
      dimension * (_kind == .fractionalWidth ? container.width : _kind == .fractionalHeight ? container.height : 1)
    }
    """

  private static let spacing = """
    \(constants(["spacing": "CGFloat", "isFlexible": "Bool"]))
    static func fixed(_ spacing: CGFloat) -> Self { Self(spacing: _known(spacing, or: 0), isFlexible: false) }
    static func flexible(_ least: CGFloat) -> Self { Self(spacing: _known(least, or: 0), isFlexible: true) }
    """

  private static let item = """
    let layoutSize: NSCollectionLayoutSize
    var contentInsets = NSDirectionalEdgeInsets.zero
    var edgeSpacing: NSCollectionLayoutEdgeSpacing? = nil
    init(layoutSize: NSCollectionLayoutSize) {
      self.layoutSize = layoutSize
      super.init()
    }
    var _margins: UIEdgeInsets {
      UIEdgeInsets(
        top: edgeSpacing?.top?.spacing ?? 0, left: edgeSpacing?.leading?.spacing ?? 0,
        bottom: edgeSpacing?.bottom?.spacing ?? 0, right: edgeSpacing?.trailing?.spacing ?? 0)
    }
    func _size(in container: CGSize) -> CGSize {
      CGSize(
        width: layoutSize.widthDimension._length(in: container),
        height: layoutSize.heightDimension._length(in: container))
    }
    """

  private static let group = """
    var subitems: [NSCollectionLayoutItem] = []
    var interItemSpacing: NSCollectionLayoutSpacing? = nil
    var _isHorizontal = true
    /// Without a count, its items repeat for as long as there is room.
    var _count: Int? = nil
    /// Whether its items share its length evenly, whatever sizes they ask for.
    var _sharesEvenly = false
    """

  private static func makers(isHorizontal: Bool) -> String {
    let name = isHorizontal ? "horizontal" : "vertical"
    let start = "static func \(name)(layoutSize size: NSCollectionLayoutSize"
    return """
      \(start), subitems: [NSCollectionLayoutItem]) -> NSCollectionLayoutGroup {
        let group = NSCollectionLayoutGroup(layoutSize: size)
        group._isHorizontal = \(isHorizontal)
        group.subitems = subitems
        return group
      }
      \(start), repeatingSubitem item: NSCollectionLayoutItem, count: Int) -> NSCollectionLayoutGroup {
        let group = \(name)(layoutSize: size, subitems: [item])
        group._count = max(1, _known(count, or: 1))
        return group
      }
      \(start), subitem: NSCollectionLayoutItem, count: Int) -> NSCollectionLayoutGroup {
        let group = \(name)(layoutSize: size, repeatingSubitem: subitem, count: count)
        group._sharesEvenly = true
        return group
      }
      """
  }

  private static let boundaryItem = """
    var elementKind = ""
    var alignment = NSRectAlignment.top
    var offset = CGPoint.zero
    var pinToVisibleBounds = false
    var zIndex = 0
    convenience init(
      layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment,
      absoluteOffset: CGPoint = .zero
    ) {
      self.init(layoutSize: layoutSize)
      self.elementKind = elementKind
      self.alignment = alignment
      offset = absoluteOffset
    }
    var _isAbove: Bool { [.top, .topLeading, .topTrailing].contains(alignment) }
    var _isBelow: Bool { [.bottom, .bottomLeading, .bottomTrailing].contains(alignment) }
    /// The share of the spare width that lies before it.
    var _side: CGFloat {
      alignment == .top || alignment == .bottom ? 0.5 : alignment == .topLeading || alignment == .bottomLeading ? 0 : 1
    }
    """

  private static let decorationItem = """
    var elementKind = ""
    static func background(elementKind: String) -> NSCollectionLayoutDecorationItem {
      let whole = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1))
      let item = NSCollectionLayoutDecorationItem(layoutSize: whole)
      item.elementKind = elementKind
      return item
    }
    """

  private static let section = """
    let _group: NSCollectionLayoutGroup
    var _list: UICollectionLayoutListConfiguration? = nil
    var contentInsets = NSDirectionalEdgeInsets.zero
    var interGroupSpacing: CGFloat = 0
    var orthogonalScrollingBehavior = UICollectionLayoutSectionOrthogonalScrollingBehavior.none
    var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    var decorationItems: [NSCollectionLayoutDecorationItem] = []
    var supplementariesFollowContentInsets = true
    var visibleItemsInvalidationHandler: _Outside? = nil
    init(group: NSCollectionLayoutGroup) {
      _group = group
      super.init()
    }
    static func list(
      using list: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
    ) -> NSCollectionLayoutSection {
      let row = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
      let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: row, subitems: [.init(layoutSize: row)]))
      section._list = list
      let titles: [(String, NSRectAlignment, UICollectionLayoutListConfiguration.HeaderMode)] = [
        (UICollectionView.elementKindSectionHeader, .top, list.headerMode),
        (UICollectionView.elementKindSectionFooter, .bottom, list.footerMode),
      ]
      for (kind, edge, mode) in titles where mode == .supplementary {
        section.boundarySupplementaryItems.append(.init(layoutSize: row, elementKind: kind, alignment: edge))
      }
      guard list._style != .plain else { return section }
      let side: CGFloat = list._style == .grouped ? 0 : layoutEnvironment.container.contentSize.width > 400 ? 20 : 16
      section.contentInsets = NSDirectionalEdgeInsets(
        top: list.headerMode == .supplementary ? 0 : 17.5, leading: side,
        bottom: list.footerMode == .supplementary ? 0 : 17.5, trailing: side)
      return section
    }
    """

  private static let list = """
    enum Appearance { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
    enum HeaderMode { case none, supplementary, firstItemInSection }
    let appearance: Appearance
    var showsSeparators = true
    var backgroundColor: UIColor? = nil
    \(undrawn(
      "var headerMode = HeaderMode.none", if: "headerMode == .firstItemInSection",
      what: "a first item's look as a header"))
    var footerMode = HeaderMode.none
    var leadingSwipeActionsConfigurationProvider: _Outside? = nil
    var trailingSwipeActionsConfigurationProvider: _Outside? = nil
    init(appearance: Appearance) {
      self.appearance = appearance
      if appearance == .sidebar || appearance == .sidebarPlain { _passOver("the look of a sidebar is not drawn") }
    }
    var _style: UITableView.Style {
      appearance == .grouped ? .grouped : appearance == .insetGrouped ? .insetGrouped : .plain
    }
    var _colour: UIColor { backgroundColor ?? (_style == .plain ? .systemBackground : .systemGroupedBackground) }
    """
}
