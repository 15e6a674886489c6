import Interpreter

/// The cells of collections, and the accessories of those that stand in a list.
enum CollectionCells {
  static let tables: [LibraryTable] = [
    .uiKit("class UICollectionReusableView: UIView", reusable),
    .uiKit(
      "class UICollectionViewCell: UICollectionReusableView", TableCells.content,
      TableCells.selection(of: "UICollectionViewCell"), TableCells.listPlace, cell),
    .uiKit("class UICollectionViewListCell: UICollectionViewCell", listCell),
    .uiKit("struct UICellAccessory", accessory),
  ]

  private static let reusable = """
    required override init(frame: CGRect) { super.init(frame: frame) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}
    func _take(_ place: UICollectionViewLayoutAttributes) {
      translatesAutoresizingMaskIntoConstraints = true
      transform = .identity
      frame = place.frame
      transform = place.transform
      alpha = place.alpha
      if let colour = place._colour { backgroundColor = colour }
      isHidden = place.isHidden
      layer.zPosition = CGFloat(place.zIndex)
    }
    func preferredLayoutAttributesFitting(_ place: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes
    {
      let (across, down) = place._firmness
      let target = CGSize(
        width: across == .required ? place.size.width : 0, height: down == .required ? place.size.height : 0)
      frame.size = place.size
      let fitted = systemLayoutSizeFitting(target, withHorizontalFittingPriority: across, verticalFittingPriority: down)
      if fitted.width > 0 { place.size.width = fitted.width }
      if fitted.height > 0 { place.size.height = fitted.height }
      return place
    }
    """

  private static let cell = """
    var _selectionColour: UIColor? { nil }
    override func _setUp() { _addContentView() }
    override func _take(_ place: UICollectionViewLayoutAttributes) {
      super._take(place)
      guard let (list, isFirst, isLast) = place._row else { return }
      let colour: UIColor? = list.showsSeparators ? .separator : nil
      _takePlace(in: list._style, isFirst: isFirst, isLast: isLast, lineColour: colour)
    }
    func _placeParts() {
      contentView.frame = bounds
      _placeLine(inset: UIEdgeInsets(left: _sideMargin))
    }
    override func layoutSubviews() {
      super.layoutSubviews()
      _placeParts()
      backgroundView?.frame = bounds
    }
    override func systemLayoutSizeFitting(
      _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
      verticalFittingPriority down: UILayoutPriority
    ) -> CGSize {
      _placeParts()
      return _contentSize(fitting: targetSize, across: across, down: down)
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      coder._part("contentView")?._fill(contentView)
    }
    """

  private static let listCell = """
    var indentationLevel = 0
    var indentationWidth: CGFloat = 10
    var _accessoryViews: [UIView] = []
    var accessories: [UICellAccessory] = [] {
      didSet {
        for view in _accessoryViews { view.removeFromSuperview() }
        let shown = _known(accessories, or: []).filter { _isKnownOrPassedOver($0) && $0._isShown }
        _accessoryViews = (shown.filter { !$0._isLast } + shown.filter { $0._isLast }).map { $0._makeView() }
        for view in _accessoryViews { addSubview(view) }
      }
    }
    override var _selectionColour: UIColor? { .systemGray4 }
    override var _usualMargins: UIEdgeInsets {
      UIEdgeInsets(top: 11, left: _sideMargin, bottom: 11, right: _sideMargin)
    }
    override func _setUp() {
      super._setUp()
      layer._background = .secondarySystemGroupedBackground
      contentView.preservesSuperviewLayoutMargins = true
    }
    func _becomeTitle(ofKind kind: String, in view: UICollectionView, section: Int) {
      let list = (view.collectionViewLayout as? UICollectionViewCompositionalLayout)?._lists[section]
      layer._background = nil
      _usualContent = ._title(
        isHeader: kind != UICollectionView.elementKindSectionFooter, isGrouped: list?._style != .plain)
    }
    override func _placeParts() {
      let indentation = CGFloat(_known(indentationLevel, or: 0)) * indentationWidth
      contentView.frame = _room(beside: _accessoryViews, indentation: indentation)
      let hasImage = (contentConfiguration as? UIListContentConfiguration)?.image != nil
      _placeLine(inset: UIEdgeInsets(left: _sideMargin + indentation + (hasImage ? 40 : 0)))
    }
    """

  /// No list is being edited, so the accessories that belong to editing are not shown.
  private static let accessory = """
    enum DisplayedState { case always, whenEditing, whenNotEditing }
    enum Placement {
      case _edge(isLeading: Bool, displayed: DisplayedState)
      static func leading(displayed: DisplayedState = .always) -> Self { ._edge(isLeading: true, displayed: displayed) }
      static func trailing(displayed: DisplayedState = .always) -> Self {
        ._edge(isLeading: false, displayed: displayed)
      }
    }
    struct CustomViewConfiguration {
      \(constants(["customView": "UIView", "placement": "Placement"]))
    }
    let _isShown: Bool
    let _isLast: Bool
    let _make: () -> UIView
    init(_displayed displayed: DisplayedState, isLast: Bool = false, make: @escaping () -> UIView) {
      _isShown = displayed != .whenEditing
      _isLast = isLast
      _make = make
    }
    static func _symbol(_ name: String, size: CGFloat, tint: UIColor?, _ displayed: DisplayedState) -> Self {
      Self(_displayed: displayed, isLast: name == "chevron.forward") {
        let icon = UIImageView(
          image: UIImage(systemName: name, withConfiguration: .init(pointSize: size, weight: .semibold)))
        icon.tintColor = tint
        return icon
      }
    }
    static func disclosureIndicator(displayed: DisplayedState = .always) -> Self {
      _symbol("chevron.forward", size: 13, tint: .tertiaryLabel, displayed)
    }
    static func checkmark(displayed: DisplayedState = .always) -> Self {
      _symbol("checkmark", size: 17, tint: nil, displayed)
    }
    static func detail(displayed: DisplayedState = .always, actionHandler: (() -> Void)? = nil) -> Self {
      _symbol("info.circle", size: 17, tint: nil, displayed)
    }
    \(each(of: "delete", "insert", "reorder", "multiselect") {
      "static func \($0)(actionHandler: (() -> Void)? = nil) -> Self { checkmark(displayed: .whenEditing) }"
    })
    static func label(text: String, displayed: DisplayedState = .always) -> Self {
      Self(_displayed: displayed) {
        let label = UILabel(frame: .zero)
        label.text = text
        label.font = .preferredFont(forTextStyle: .body)
        label.textColor = .secondaryLabel
        return label
      }
    }
    static func customView(configuration: CustomViewConfiguration) -> Self {
      guard case ._edge(false, let displayed) = configuration.placement else {
        return _unknown("an accessory at a cell's leading edge is not drawn")
      }
      return Self(_displayed: displayed) { UIView._usable(configuration.customView) }
    }
    func _makeView() -> UIView {
      let view = _make()
      if view.bounds.isEmpty { view.frame.size = view.systemLayoutSizeFitting(.zero) }
      view.translatesAutoresizingMaskIntoConstraints = true
      return view
    }
    """
}
