import Interpreter

/// The cells, headers and footers of tables, and the configurations that fill them.
enum TableCells {
  static let tables: [LibraryTable] = [
    .uiKit("class UITableViewCell: UIView", content, cell, cellLayout),
    .uiKit("class UITableViewHeaderFooterView: UIView", content, title),
    .uiKit("final class _ListContentView: UIView", listContent),
    .uiKit("final class _Row: UIStackView"), .uiKit("final class _Separator: UIView"),
    .uiKit("protocol UIConfigurationState"),
    .uiKit(
      "struct UICellConfigurationState: UIConfigurationState",
      "var isSelected = false\nvar isHighlighted = false\nvar isEditing = false\ninit() {}"),
    .uiKit("protocol UIContentConfiguration", "func makeContentView() -> UIView"),
    .uiKit("struct UIListContentConfiguration: UIContentConfiguration", listConfiguration),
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
    var backgroundConfiguration: UIBackgroundConfiguration? = nil { didSet { backgroundColor = backgroundConfiguration?.backgroundColor } }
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
    func defaultContentConfiguration() -> UIListContentConfiguration { .cell() }
    func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listGroupedCell() }
    func _pinToContent(_ view: UIView) {
      view.translatesAutoresizingMaskIntoConstraints = false
      contentView.addSubview(view)
      let bottom = view.bottomAnchor.constraint(equalTo: contentView.bottomAnchor)
      bottom.priority = 999
      NSLayoutConstraint.activate([
        view.leftAnchor.constraint(equalTo: contentView.leftAnchor), view.rightAnchor.constraint(equalTo: contentView.rightAnchor),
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
      _attempt { updateConfiguration(using: UICellConfigurationState()) }
    }
    /// Constraints to the view itself reach through its content view, which then follows it by autoresizing.
    func _contentSize(fitting size: CGSize, across: UILayoutPriority, down: UILayoutPriority) -> CGSize {
      _willLayOut()
      _updateTraitsInTree()
      guard _constraints.isEmpty else { return _size(fitting: size, across: across.rawValue, down: down.rawValue) }
      let beside = bounds.width - contentView.bounds.width
      let inner = contentView._size(fitting: CGSize(width: size.width - beside, height: size.height), across: across.rawValue, down: down.rawValue)
      return CGSize(width: inner.width + beside, height: inner.height)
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
    var selectedBackgroundView: UIView? = nil
    var isSelected = false
    var isHighlighted = false
    var isEditing = false
    var indentationLevel = 0
    var accessoryType = AccessoryType.none { didSet { _replaceAccessory() } }
    var accessoryView: UIView? = nil { didSet { _replaceAccessory() } }
    var textLabel: UILabel? { _listContent.title }
    var detailTextLabel: UILabel? { _style == .default ? nil : _listContent.detail }
    var imageView: UIImageView? { _listContent.icon }
    var _listContent: _ListContentView {
      if let _list { return _list }
      let made = _ListContentView(isSideBySide: _style != .subtitle)
      _list = made
      _pinToContent(made)
      contentView.sendSubviewToBack(made)
      return made
    }
    required init(style: CellStyle, reuseIdentifier: String?) {
      _style = style
      self.reuseIdentifier = reuseIdentifier
      super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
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
    func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
    func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      let styles: [String: CellStyle] = ["IBUITableViewCellStyleSubtitle": .subtitle, "IBUITableViewCellStyleValue1": .value1, "IBUITableViewCellStyleValue2": .value2]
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
    var _line: UIView? = nil
    var _hasPlaceInTable = false
    var separatorInset: UIEdgeInsets {
      get { _separatorInset ?? UIEdgeInsets(left: _sideMargin) }
      set { _separatorInset = _known(newValue, or: .zero) }
    }
    override var _usualMargins: UIEdgeInsets {
      let vertical: CGFloat = _hasRoundLook ? 15 : 11
      return UIEdgeInsets(top: vertical, left: _sideMargin, bottom: vertical, right: _sideMargin)
    }
    override var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(left: _safeArea.left, right: _safeArea.right) }
    func _replaceAccessory() {
      let symbols: [AccessoryType: String] = [
        .disclosureIndicator: "chevron.forward", .checkmark: "checkmark", .detailButton: "info.circle", .detailDisclosureButton: "info.circle",
      ]
      _accessory?.removeFromSuperview()
      _accessory = _known(accessoryView, or: nil) ?? symbols[_known(accessoryType, or: .none)].map { name in
        let isChevron = accessoryType == .disclosureIndicator
        let icon = UIImageView(image: UIImage(systemName: name, withConfiguration: .init(pointSize: isChevron ? 13 : 17, weight: .semibold)))
        if isChevron { icon.tintColor = .tertiaryLabel }
        return icon
      }
      if let _accessory { addSubview(_accessory) }
    }
    func _take(placeIn table: UITableView, isFirst: Bool, isLast: Bool) {
      if !_hasPlaceInTable, table.style == .plain, _isKnown(backgroundColor), backgroundColor == .secondarySystemGroupedBackground {
        layer._background = .systemBackground
      }
      _hasPlaceInTable = true
      if table.style == .insetGrouped {
        layer.cornerRadius = _hasRoundLook ? 26 : 10
        layer.maskedCorners = CACornerMask(rawValue: (isFirst ? 3 : 0) + (isLast ? 12 : 0))
        layer.masksToBounds = true
      }
      _line?.removeFromSuperview()
      _line = nil
      guard _known(table.separatorStyle, or: .none) != .none, !(isLast && table.style == .insetGrouped) else { return }
      _separatorInset = isLast && table.style == .grouped ? .zero : _separatorInset ?? table._separatorInset
      let line = _Separator(frame: .zero)
      line.backgroundColor = table.separatorColor ?? .separator
      _line = line
      addSubview(line)
    }
    var _lineHeight: CGFloat { _line == nil ? 0 : 1 / UIScreen.main.scale }
    func _placeParts() {
      var room = bounds
      if let _accessory {
        let size = _accessory.bounds.size
        let left = _isRightToLeft ? _sideMargin : bounds.width - _sideMargin - size.width
        _accessory.frame = CGRect(origin: CGPoint(x: left, y: (bounds.height - size.height) / 2), size: size)
        room = room.inset(by: NSDirectionalEdgeInsets(trailing: _sideMargin + size.width)._resolved(isRightToLeft: _isRightToLeft))
      }
      contentView.frame = room
      backgroundView?.frame = bounds
      let inset = separatorInset
      _line?.frame = CGRect(
        x: _isRightToLeft ? inset.right : inset.left, y: bounds.height - _lineHeight, width: max(0, bounds.width - inset._across), height: _lineHeight)
    }
    override func layoutSubviews() {
      super.layoutSubviews()
      _placeParts()
    }
    override func systemLayoutSizeFitting(
      _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority, verticalFittingPriority down: UILayoutPriority
    ) -> CGSize {
      _placeParts()
      let size = _contentSize(fitting: targetSize, across: across, down: down)
      return CGSize(width: size.width, height: size.height > 0 ? size.height + (_list == nil && _configured == nil ? _lineHeight : 0) : 44)
    }
    """

  private static let title = """
    var _list: _ListContentView? = nil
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
      textLabel?.text = isHeader && isGrouped && !_hasRoundLook ? text.uppercased() : text
      textLabel?.font = isGrouped ? .preferredFont(forTextStyle: .footnote) : .systemFont(ofSize: 15, weight: .semibold)
      textLabel?.textColor = .secondaryLabel
      textLabel?.numberOfLines = 0
      if isHeader, isGrouped { _list?.layoutMargins = UIEdgeInsets(top: 16, left: _sideMargin, bottom: 6, right: _sideMargin) }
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
      _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority, verticalFittingPriority down: UILayoutPriority
    ) -> CGSize {
      contentView.frame = bounds
      return _contentSize(fitting: targetSize, across: across, down: down)
    }
    """

  private static let listContent = """
    let icon = UIImageView(frame: .zero)
    let title = UILabel(frame: .zero)
    let detail = UILabel(frame: .zero)
    lazy var leastHeight: NSLayoutConstraint = heightAnchor.constraint(greaterThanOrEqualToConstant: 44)
    convenience init(isSideBySide: Bool) {
      self.init(frame: .zero)
      let texts = _Row(arrangedSubviews: [title, detail])
      let row = _Row(arrangedSubviews: [icon, texts])
      texts.axis = isSideBySide ? .horizontal : .vertical
      texts.spacing = isSideBySide ? 6 : 3
      row.spacing = 15
      row.alignment = .center
      title.font = .preferredFont(forTextStyle: .body)
      detail.font = .preferredFont(forTextStyle: isSideBySide ? .body : .caption1)
      if isSideBySide { detail.textColor = .secondaryLabel }
      for view in [icon, detail] as [UIView] { view.setContentHuggingPriority(.defaultHigh, for: .horizontal) }
      row.translatesAutoresizingMaskIntoConstraints = false
      addSubview(row)
      preservesSuperviewLayoutMargins = true
      insetsLayoutMarginsFromSafeArea = false
      let margins = layoutMarginsGuide
      let top = row.topAnchor.constraint(greaterThanOrEqualTo: margins.topAnchor)
      top.priority = 749
      leastHeight.priority = 749
      NSLayoutConstraint.activate([
        row.leadingAnchor.constraint(equalTo: margins.leadingAnchor), row.trailingAnchor.constraint(equalTo: margins.trailingAnchor),
        row.centerYAnchor.constraint(equalTo: margins.centerYAnchor), top, leastHeight,
      ])
    }
    override var _usualMargins: UIEdgeInsets { UIEdgeInsets(top: 11, left: 16, bottom: 11, right: 8) }
    /// It is called before each solving, which is when its parts may have been given content.
    override func updateConstraintsIfNeeded() {
      icon.isHidden = _isKnown(icon.image) && icon.image == nil
      detail.isHidden = _isKnown(detail.text) && detail.text == nil
    }
    """

  private static let listConfiguration = """
    struct TextProperties {
      var font: UIFont
      var color: UIColor
      var numberOfLines = 0
      var adjustsFontForContentSizeCategory = true
      init(font: UIFont, color: UIColor) {
        self.font = font
        self.color = color
      }
      func _apply(to label: UILabel, text: String?, attributed: NSAttributedString?) {
        label.font = font
        label.textColor = color
        label.numberOfLines = numberOfLines
        if let attributed { label.attributedText = attributed } else { label.text = text }
      }
    }
    struct ImageProperties {
      var tintColor: UIColor? = nil
      init() {}
    }
    var text: String? = nil
    var attributedText: NSAttributedString? = nil
    var secondaryText: String? = nil
    var secondaryAttributedText: NSAttributedString? = nil
    var image: UIImage? = nil
    var textProperties = TextProperties(font: .preferredFont(forTextStyle: .body), color: .label)
    var secondaryTextProperties = TextProperties(font: .preferredFont(forTextStyle: .subheadline), color: .label)
    var imageProperties = ImageProperties()
    var prefersSideBySideTextAndSecondaryText = false
    init() {}
    static func cell() -> Self { Self() }
    static func subtitleCell() -> Self { Self() }
    static func valueCell() -> Self {
      var made = Self()
      made.prefersSideBySideTextAndSecondaryText = true
      made.secondaryTextProperties = TextProperties(font: made.textProperties.font, color: .secondaryLabel)
      return made
    }
    func updated(for state: any UIConfigurationState) -> Self { self }
    func makeContentView() -> UIView {
      let view = _ListContentView(isSideBySide: prefersSideBySideTextAndSecondaryText)
      textProperties._apply(to: view.title, text: text, attributed: attributedText)
      secondaryTextProperties._apply(to: view.detail, text: secondaryText, attributed: secondaryAttributedText)
      view.icon.image = image
      view.icon.tintColor = imageProperties.tintColor
      return view
    }
    """
}
