import Interpreter

/// `UIToolbar`, and the items that it has in common with other bars.
enum Toolbars {
  static let tables: [LibraryTable] = [
    .uiKit("class UIToolbar: UIView", toolbar), .uiKit("class UIBarItem: NSObject", barItem, Interaction.accessible),
    .uiKit("class UIBarButtonItem: UIBarItem", buttonItem),
  ]

  private static let toolbar = """
    var items: [UIBarButtonItem]? = nil { didSet { setNeedsLayout() } }
    var barTintColor: UIColor? = nil { didSet { backgroundColor = barTintColor } }
    var isTranslucent = true
    var barStyle: _Outside? = nil
    func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }
    override var intrinsicContentSize: CGSize { CGSize(width: -1, height: 44) }
    override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: 44) }
    override func layoutSubviews() {
      for view in _subviews { view.removeFromSuperview() }
      let all = (_known(items, or: nil) ?? []).filter { _isKnownOrPassedOver($0) }
      if _hasRoundLook, !all.isEmpty { _passOver("the glass of a bar's buttons is not drawn") }
      let views = all.map { $0._makeSizedView() }
      let gap: CGFloat = 8
      let used = views.reduce(2 * _sideMargin - gap) { $0 + $1.frame.width + gap }
      let flexibles = all.filter { $0._systemItem == .flexibleSpace }.count
      var start = _sideMargin
      for (item, view) in zip(all, views) {
        let size = view.frame.size
        let left = _isRightToLeft ? bounds.width - start - size.width : start
        view.frame.origin = CGPoint(x: left, y: (bounds.height - size.height) / 2)
        addSubview(view)
        start += size.width + gap
        if item._systemItem == .flexibleSpace { start += max(0, bounds.width - used) / CGFloat(flexibles) }
      }
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      if let colour = coder._colour("barTintColor") { barTintColor = colour }
      items = coder._list("items").map { UIBarButtonItem(_decoding: $0) }
    }
    """

  private static let barItem = """
    var title: String? = nil
    var image: UIImage? = nil
    var isEnabled = true
    var tag = 0
    func _decode(_ coder: NSCoder) {
      coder._introduce(self)
      title = coder._text("title")
      image = coder._image("image")
    }
    """

  private static let buttonItem = """
    enum Style: CaseIterable { case plain, done }
    enum SystemItem: CaseIterable {
      case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks, search
      case refresh, stop, camera, trash, play, pause, undo, redo, close
    }
    var style = Style.plain
    var tintColor: UIColor? = nil
    var customView: UIView? = nil
    var menu: UIMenu? = nil
    weak var target: AnyObject? = nil
    var action: Selector? = nil
    var primaryAction: UIAction? = nil
    var _name: String? = nil
    var width: CGFloat = 0
    var _systemItem: SystemItem? = nil
    convenience init(
      title: String? = nil, image: UIImage? = nil, style: Style = .plain, target: Any? = nil, action: Selector? = nil,
      primaryAction: UIAction? = nil, menu: _Outside = 0
    ) {
      self.init()
      self.title = title ?? primaryAction?.title
      self.image = image ?? primaryAction?.image
      self.style = style
      self.primaryAction = primaryAction
      _aim(at: target, action: action)
    }
    func _aim(at target: Any?, action: Selector?) {
      self.target = _known(target, or: nil) as? NSObject
      self.action = action
    }
    func _tap() {
      if let primaryAction { primaryAction._handler?(primaryAction) }
      if let action { (target as? NSObject)?.perform(action, with: self) }
    }
    convenience init(customView: UIView) {
      self.init()
      self.customView = UIView._usable(customView)
    }
    convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
      self.init(systemItem: item)
      _aim(at: target, action: action)
    }
    convenience init(systemItem item: SystemItem, primaryAction: UIAction? = nil, menu: _Outside = 0) {
      self.init()
      self.primaryAction = primaryAction
      _become(item)
    }
    convenience init(_decoding coder: NSCoder) {
      self.init()
      _decode(coder)
      tintColor = coder._colour("tintColor")
      style = coder._case("style") ?? .plain
      width = coder._number("width") ?? 0
      isEnabled = coder._flag("enabled") ?? true
      customView = coder._child("customView")?._makeView()
      if let item: SystemItem = coder._case("systemItem") { _become(item) }
    }
    func _become(_ item: SystemItem) {
      let titles: [SystemItem: String] = [
        .done: "Done", .cancel: "Cancel", .edit: "Edit", .save: "Save", .undo: "Undo", .redo: "Redo",
      ]
      let symbols: [SystemItem: String] = [
        .add: "plus", .compose: "square.and.pencil", .reply: "arrowshape.turn.up.left", .action: "square.and.arrow.up",
        .organize: "folder", .bookmarks: "book", .search: "magnifyingglass", .refresh: "arrow.clockwise",
        .stop: "xmark",
        .camera: "camera", .trash: "trash", .play: "play.fill", .pause: "pause.fill", .close: "xmark.circle.fill",
      ]
      _systemItem = item
      title = titles[item]
      image = symbols[item].flatMap { UIImage(systemName: $0) }
      if item == .done || item == .save { style = .done }
    }
    static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }
    static func fixedSpace(_ width: CGFloat) -> UIBarButtonItem {
      let item = UIBarButtonItem(systemItem: .fixedSpace)
      item.width = width
      return item
    }
    /// Makes its view at the size that it has in a bar.
    func _makeSizedView() -> UIView {
      let view = _makeView()
      let size = view._hasOwnFrame && !view.bounds.isEmpty ? view.bounds.size : view.systemLayoutSizeFitting(.zero)
      view.translatesAutoresizingMaskIntoConstraints = true
      view.frame.size = size
      return view
    }
    func _makeView() -> UIView {
      if _systemItem == .fixedSpace || _systemItem == .flexibleSpace {
        return UIView(frame: CGRect(x: 0, y: 0, width: width, height: 0))
      }
      if let customView { return customView }
      let button = UIButton(type: .system)
      button._label.font = .systemFont(ofSize: 17, weight: style == .done ? .semibold : .regular)
      button._icon.preferredSymbolConfiguration = UIImage.SymbolConfiguration(scale: .large)
      button.contentEdgeInsets = UIEdgeInsets(top: 1, bottom: 1)
      button.setTitle(title, for: .normal)
      button.setImage(image, for: .normal)
      button.tintColor = tintColor ?? (_hasRoundLook ? .label : nil)
      button.isEnabled = isEnabled
      button._touchName = _name ?? _systemItem.map { title ?? String(describing: $0).capitalized }
      button._onTap = { self._tap() }
      return button
    }
    """
}
