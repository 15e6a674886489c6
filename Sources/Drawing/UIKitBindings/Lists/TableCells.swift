import Interpreter

/// The cells, headers and footers of tables, and the configurations that fill them.
enum TableCells {
  static let tables: [LibraryTable] = [
    .uiKit("class UITableViewCell: UIView", content, selection(of: "UITableViewCell"), cell, listPlace, cellLayout),
    .uiKit("class UITableViewHeaderFooterView: UIView", content, title),
    .uiKit("final class _Separator: UIView"),
  ]

  /// The members of any view of a list that has a content view.
  static let content = """
    let contentView = UIView(frame: .zero)
    var reuseIdentifier: String? = nil
    var _configured: UIView? = nil
    var _needsConfiguration = true
    var backgroundView: UIView? = nil {
      didSet {
        oldValue?.removeFromSuperview()
        if let backgroundView { insertSubview(backgroundView, at: 0) }
      }
    }
    var backgroundConfiguration: UIBackgroundConfiguration? = nil { didSet { backgroundColor = nil } }
    override var _marks: [_Mark] {
      guard let look = _known(backgroundConfiguration, or: nil) else { return super._marks }
      return look._marks(in: bounds, colour: nil, radius: look.cornerRadius) + super._marks
    }
    var contentConfiguration: (any UIContentConfiguration)? = nil {
      didSet {
        _configured?.removeFromSuperview()
        _configured = contentConfiguration.map { UIView._usable($0.makeContentView()) }
        if let _configured { _pinToContent(_configured) }
      }
    }
    var automaticallyUpdatesContentConfiguration = true
    var automaticallyUpdatesBackgroundConfiguration = true
    func prepareForReuse() {}
    func setNeedsUpdateConfiguration() { _needsConfiguration = true }
    func updateConfiguration(using state: UICellConfigurationState) {}
    var _usualContent = UIListContentConfiguration.cell()
    func defaultContentConfiguration() -> UIListContentConfiguration { _usualContent }
    func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listGroupedCell() }
    func _pinToContent(_ view: UIView) {
      view.translatesAutoresizingMaskIntoConstraints = false
      contentView.addSubview(view)
      let bottom = view.bottomAnchor.constraint(equalTo: contentView.bottomAnchor)
      bottom.priority = 999
      NSLayoutConstraint.activate([
        view.leftAnchor.constraint(equalTo: contentView.leftAnchor),
        view.rightAnchor.constraint(equalTo: contentView.rightAnchor),
        view.topAnchor.constraint(equalTo: contentView.topAnchor), bottom,
      ])
    }
    func _addContentView() {
      contentView.frame = bounds
      contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      _insert(contentView, at: 0)
    }
    override func _willLayOut() {
      guard _needsConfiguration else { return }
      _needsConfiguration = false
      _attempt {
        updateConfiguration(using: configurationState)
        _runUpdateHandler()
      }
    }
    /// Constraints to the view itself reach through its content view, which then follows it by autoresizing.
    func _contentSize(fitting size: CGSize, across: UILayoutPriority, down: UILayoutPriority) -> CGSize {
      _willLayOut()
      _updateTraitsInTree()
      guard _constraints.isEmpty else { return _size(fitting: size, across: across.rawValue, down: down.rawValue) }
      let beside = bounds.width - contentView.bounds.width
      let inner = contentView._size(
        fitting: CGSize(width: size.width - beside, height: size.height), across: across.rawValue, down: down.rawValue)
      return CGSize(width: inner.width + beside, height: inner.height)
    }
    """

  /// The members of a cell of either kind that can be selected. The cell gives `_selectionColour`.
  static func selection(of cell: String) -> String {
    """
    var isSelected = false { didSet { _showSelection() } }
    var isHighlighted = false { didSet { _showSelection() } }
    var selectedBackgroundView: UIView? = nil { didSet { _showSelection() } }
    var configurationUpdateHandler: ((\(cell), UICellConfigurationState) -> Void)? = nil
    var _selectionView: UIView? = nil
    var configurationState: UICellConfigurationState {
      var state = UICellConfigurationState()
      state.isSelected = isSelected
      state.isHighlighted = isHighlighted
      return state
    }
    func _runUpdateHandler() { configurationUpdateHandler?(self, configurationState) }
    func _showSelection() {
      setNeedsUpdateConfiguration()
      _selectionView?.removeFromSuperview()
      guard _known(isSelected, or: false) || _known(isHighlighted, or: false) else { return }
      let view = selectedBackgroundView ?? UIView(frame: .zero)
      if selectedBackgroundView == nil { view.backgroundColor = _selectionColour }
      view.frame = bounds
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      insertSubview(view, belowSubview: contentView)
      _selectionView = view
    }
    """
  }

  /// The members of a row of a table, or of a collection's list: its card, its separator and what stands at its end.
  static let listPlace = """
    var _line: UIView? = nil
    var _hasPlaceInList = false
    var _lineHeight: CGFloat { _line == nil ? 0 : 1 / UIScreen.main.scale }
    override var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(left: _safeArea.left, right: _safeArea.right) }
    func _takePlace(in style: UITableView.Style, isFirst: Bool, isLast: Bool, lineColour: UIColor?) {
      let hasUsualColour = _isKnown(backgroundColor) && backgroundColor == .secondarySystemGroupedBackground
      if !_hasPlaceInList, style == .plain, hasUsualColour { layer._background = .systemBackground }
      _hasPlaceInList = true
      if style == .insetGrouped {
        layer.cornerRadius = _hasRoundLook ? 26 : 10
        layer.maskedCorners = CACornerMask(rawValue: (isFirst ? 3 : 0) + (isLast ? 12 : 0))
        layer.masksToBounds = true
      }
      _line?.removeFromSuperview()
      _line = nil
      guard let lineColour, !(isLast && style == .insetGrouped) else { return }
      let line = _Separator(frame: .zero)
      line.backgroundColor = lineColour
      _line = line
      addSubview(line)
    }
    func _placeLine(inset: UIEdgeInsets) {
      let left = _isRightToLeft ? inset.right : inset.left
      let width = max(0, bounds.width - inset._across)
      _line?.frame = CGRect(x: left, y: bounds.height - _lineHeight, width: width, height: _lineHeight)
    }
    /// Puts views side by side at the trailing edge, and gives the room that is left for the content.
    func _room(beside accessories: [UIView], indentation: CGFloat) -> CGRect {
      var reach = _sideMargin
      for view in accessories.reversed() {
        let size = view.bounds.size
        let left = _isRightToLeft ? reach : bounds.width - reach - size.width
        view.frame = CGRect(origin: CGPoint(x: left, y: (bounds.height - size.height) / 2), size: size)
        reach += size.width + 8
      }
      let taken = NSDirectionalEdgeInsets(leading: indentation, trailing: accessories.isEmpty ? 0 : reach - 8)
      return bounds.inset(by: taken._resolved(isRightToLeft: _isRightToLeft))
    }
    """

  private static let cell = """
    enum CellStyle { case `default`, value1, value2, subtitle }
    enum SeparatorStyle { case none, singleLine }
    enum SelectionStyle { case none, blue, gray, `default` }
    enum AccessoryType: CaseIterable { case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton }
    var _style = CellStyle.default
    var _list: _ListContentView? = nil
    var _storedHeight: CGFloat? { _stored?.number("rowHeight").flatMap { $0 > 0 ? $0 : nil } }
    var _staticHeight: CGFloat? { _stored?.parent?.name == "cells" ? _storedHeight : nil }
    var selectionStyle = SelectionStyle.default
    var isEditing = false
    var indentationLevel = 0
    var indentationWidth: CGFloat = 10
    var accessoryType = AccessoryType.none { didSet { _replaceAccessory() } }
    var accessoryView: UIView? = nil { didSet { _replaceAccessory() } }
    var textLabel: UILabel? { _listContent.title }
    var detailTextLabel: UILabel? { _style == .default ? nil : _listContent.detail }
    var imageView: UIImageView? { _listContent.icon }
    var _listContent: _ListContentView {
      if let _list { return _list }
      let made = _ListContentView(isSideBySide: _style != .subtitle)
      if _style == .value2 { made.putTitleInColumn() }
      _list = made
      _pinToContent(made)
      contentView.sendSubviewToBack(made)
      return made
    }
    required init(style: CellStyle, reuseIdentifier: String?) {
      _style = style
      self.reuseIdentifier = reuseIdentifier
      super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
      if style == .value1 { _usualContent = .valueCell() }
    }
    override convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    convenience init(_standingFor unknown: UIView) {
      self.init(style: .default, reuseIdentifier: nil)
      _pinToContent(UIView._usable(unknown))
    }
    override func _setUp() {
      layer._background = .secondarySystemGroupedBackground
      _addContentView()
      contentView.preservesSuperviewLayoutMargins = true
    }
    var _selectionColour: UIColor? { selectionStyle == .none ? nil : .systemGray4 }
    func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
    func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      let styles: [String: CellStyle] = [
        "IBUITableViewCellStyleSubtitle": .subtitle, "IBUITableViewCellStyleValue1": .value1,
        "IBUITableViewCellStyleValue2": .value2,
      ]
      _style = styles[coder["style"] ?? ""] ?? .default
      reuseIdentifier = coder["reuseIdentifier"]
      accessoryType = coder._case("accessoryType") ?? .none
      if let inset = coder._child("separatorInset") { separatorInset = inset._insets }
      guard let stored = coder._part("contentView") else { return }
      guard coder["style"] != nil else {
        stored._fill(contentView)
        contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        return
      }
      for part in stored._list("subviews") {
        if part["id"] == coder["textLabel"] { part._fill(_listContent.title, keepsLayout: true) }
        if part["id"] == coder["detailTextLabel"] { part._fill(_listContent.detail, keepsLayout: true) }
        if part["id"] == coder["imageView"] { part._fill(_listContent.icon, keepsLayout: true) }
      }
    }
    """

  private static let cellLayout = """
    var _accessory: UIView? = nil
    var _separatorInset: UIEdgeInsets? = nil
    /// What its separator has added to the height of its content.
    var _addedHeight: CGFloat = 0
    var separatorInset: UIEdgeInsets {
      get { _separatorInset ?? UIEdgeInsets(left: _sideMargin) }
      set { _separatorInset = _known(newValue, or: .zero) }
    }
    override var _usualMargins: UIEdgeInsets {
      let vertical: CGFloat = _hasRoundLook ? 15 : 11
      return UIEdgeInsets(top: vertical, left: _sideMargin, bottom: vertical, right: _sideMargin)
    }
    override var _marginsToPassOn: UIEdgeInsets {
      layoutMargins._joined(with: UIEdgeInsets(bottom: _addedHeight)) { $0 + $1 }
    }
    func _replaceAccessory() {
      let looks: [AccessoryType: UICellAccessory] = [
        .disclosureIndicator: .disclosureIndicator(), .checkmark: .checkmark(), .detailButton: .detail(),
        .detailDisclosureButton: .detail(),
      ]
      _accessory?.removeFromSuperview()
      _accessory = _known(accessoryView, or: nil) ?? looks[_known(accessoryType, or: .none)]?._makeView()
      if let _accessory { addSubview(_accessory) }
    }
    override var _touchRole: String? { _onTap == nil ? nil : "row" }
    func _take(placeIn table: UITableView, isFirst: Bool, isLast: Bool) {
      let hasLines = _known(table.separatorStyle, or: .none) != .none
      let colour = hasLines ? table.separatorColor ?? .separator : nil
      _takePlace(in: table.style, isFirst: isFirst, isLast: isLast, lineColour: colour)
      _separatorInset = isLast && table.style == .grouped ? .zero : _separatorInset ?? table._separatorInset
    }
    func _placeParts() {
      // Only the system's own content is indented.
      let level = _list == nil && _configured == nil ? 0 : _known(indentationLevel, or: 0)
      let room = _room(beside: _accessory.map { [$0] } ?? [], indentation: CGFloat(level) * indentationWidth)
      contentView.frame = room.inset(by: UIEdgeInsets(bottom: _addedHeight))
      backgroundView?.frame = bounds
      _placeLine(inset: separatorInset)
    }
    override func layoutSubviews() {
      super.layoutSubviews()
      _placeParts()
    }
    override func systemLayoutSizeFitting(
      _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
      verticalFittingPriority down: UILayoutPriority
    ) -> CGSize {
      _placeParts()
      let size = _contentSize(fitting: targetSize, across: across, down: down)
      _addedHeight = size.height > 0 && _list == nil && _configured == nil ? _lineHeight : 0
      return CGSize(width: size.width, height: size.height > 0 ? size.height + _addedHeight : 44)
    }
    """

  private static let title = """
    var _list: _ListContentView? = nil
    var configurationState: UICellConfigurationState { UICellConfigurationState() }
    func _runUpdateHandler() {}
    var textLabel: UILabel? {
      if _list == nil {
        _list = _ListContentView(isSideBySide: true)
        _list?.leastHeight.constant = 28
        _list?.layoutMargins = UIEdgeInsets(top: 6, left: _sideMargin, bottom: 6, right: _sideMargin)
        _pinToContent(_list!)
      }
      return _list?.title
    }
    required init(reuseIdentifier: String?) {
      self.reuseIdentifier = reuseIdentifier
      super.init(frame: .zero)
    }
    override convenience init(frame: CGRect) { self.init(reuseIdentifier: nil) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    convenience init(_title text: String, isHeader: Bool, isGrouped: Bool) {
      self.init(reuseIdentifier: nil)
      let look = UIListContentConfiguration._title(isHeader: isHeader, isGrouped: isGrouped)
      look.textProperties._apply(to: textLabel!, text: text, attributed: nil)
      if isHeader, isGrouped {
        _list?.layoutMargins = UIEdgeInsets(top: 16, left: _sideMargin, bottom: 6, right: _sideMargin)
      }
    }
    override func _setUp() {
      _addContentView()
      contentView.preservesSuperviewLayoutMargins = true
    }
    override var _usualMargins: UIEdgeInsets { UIEdgeInsets(top: 8, left: _sideMargin, bottom: 8, right: _sideMargin) }
    override func layoutSubviews() {
      super.layoutSubviews()
      contentView.frame = bounds
      backgroundView?.frame = bounds
    }
    override func systemLayoutSizeFitting(
      _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
      verticalFittingPriority down: UILayoutPriority
    ) -> CGSize {
      contentView.frame = bounds
      return _contentSize(fitting: targetSize, across: across, down: down)
    }
    """
}
