import Interpreter

/// `UINavigationController` and its bar. A bar is drawn as it is while its content is at the top.
enum NavigationBars {
  static let tables: [LibraryTable] = [
    .uiKit("class UINavigationController: UIViewController", controller),
    .uiKit("class UINavigationBar: UIView", bar), .uiKit("class UINavigationItem: NSObject", item),
    .uiKit("class UIBarAppearance: NSObject", appearance),
    .uiKit(
      "class UINavigationBarAppearance: UIBarAppearance",
      """
      var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
      var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
      """),
  ]

  private static let controller = """
    let navigationBar = UINavigationBar(frame: .zero)
    var delegate: _Outside? = nil
    var interactivePopGestureRecognizer: UIGestureRecognizer? = nil
    var isNavigationBarHidden = false { didSet { _view?.setNeedsLayout() } }
    let toolbar: UIToolbar! = UIToolbar(frame: .zero)
    var isToolbarHidden = true { didSet { _view?.setNeedsLayout() } }
    func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = _known(hidden, or: true) }
    var viewControllers: [UIViewController] = [] {
      didSet {
        for old in oldValue { old.viewIfLoaded?.removeFromSuperview() }
        for child in viewControllers { addChild(child) }
        _view?.setNeedsLayout()
      }
    }
    var topViewController: UIViewController? { viewControllers.last }
    var visibleViewController: UIViewController? { viewControllers.last }
    override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    init(rootViewController root: UIViewController) {
      super.init(nibName: nil, bundle: nil)
      setViewControllers([root], animated: false)
    }
    func setViewControllers(_ controllers: [UIViewController], animated: Bool) {
      viewControllers = controllers.filter { _isKnownOrPassedOver($0) }
    }
    func pushViewController(_ controller: UIViewController, animated: Bool) {
      setViewControllers(viewControllers + [controller], animated: false)
    }
    @discardableResult func popViewController(animated: Bool) -> UIViewController? {
      viewControllers.count > 1 ? viewControllers.removeLast() : nil
    }
    func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = _known(hidden, or: false) }
    override func _willLayOut() {
      super._willLayOut()
      guard let top = topViewController, let content = top.view else { return }
      if content.superview !== view { view.insertSubview(content, at: 0) }
      if navigationBar.superview == nil { view.addSubview(navigationBar) }
      navigationBar._show(top, after: viewControllers.dropLast().last, top: view.safeAreaInsets.top)
      navigationBar.isHidden = isNavigationBarHidden
      navigationBar.frame = CGRect(
        x: 0, y: view.safeAreaInsets.top, width: view.bounds.width, height: navigationBar._height)
      let covered = isNavigationBarHidden ? 0 : navigationBar._height
      let extends = top.edgesForExtendedLayout.contains(.top) || isNavigationBarHidden
      top._barInsets.top = extends ? covered : 0
      content.frame = view.bounds.inset(by: UIEdgeInsets(top: extends ? 0 : navigationBar.frame.maxY))
      _placeToolbar(below: top)
    }
    func _placeToolbar(below top: UIViewController) {
      top._barInsets.bottom = isToolbarHidden ? 0 : 44
      guard !isToolbarHidden else { return toolbar.removeFromSuperview() }
      toolbar.items = top.toolbarItems
      toolbar.frame = CGRect(
        x: 0, y: view.bounds.height - view.safeAreaInsets.bottom - 44, width: view.bounds.width, height: 44)
      if toolbar.superview == nil { view.addSubview(toolbar) }
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      _decodeBar(coder)
      setViewControllers(coder._related("rootViewController"), animated: false)
    }
    func _decodeBar(_ coder: NSCoder) {
      isNavigationBarHidden = coder._flag("navigationBarHidden") ?? false
      isToolbarHidden = coder._flag("toolbarHidden") ?? true
      coder._child("navigationBar").map { navigationBar._decodeLook($0) }
    }
    """

  private static let bar = """
    var prefersLargeTitles = false
    var isTranslucent = true
    var barTintColor: UIColor? = nil
    var barStyle: _Outside? = nil
    var shadowImage: UIImage? = nil
    var titleTextAttributes: [NSAttributedString.Key: Any]? = nil
    var largeTitleTextAttributes: [NSAttributedString.Key: Any]? = nil
    var standardAppearance = UINavigationBarAppearance()
    var scrollEdgeAppearance: UINavigationBarAppearance? = nil
    var compactAppearance: UINavigationBarAppearance? = nil
    var topItem: UINavigationItem? = nil
    var _title: String? = nil
    var _backTitle: String? = nil
    var _statusHeight: CGFloat = 0
    var _isLarge: Bool { prefersLargeTitles && topItem?.largeTitleDisplayMode != .never }
    var _rowHeight: CGFloat { _hasRoundLook ? 54 : 44 }
    /// A search bar that hides while scrolling starts out hidden.
    var _searchBar: UISearchBar? {
      topItem?.hidesSearchBarWhenScrolling == false ? _known(topItem?.searchController?.searchBar, or: nil) : nil
    }
    var _height: CGFloat { _rowHeight + (_isLarge ? 52 : 0) + (_searchBar == nil ? 0 : 52) }
    var _appearance: UINavigationBarAppearance? { topItem?.scrollEdgeAppearance ?? scrollEdgeAppearance }
    override var intrinsicContentSize: CGSize { CGSize(width: -1, height: _height) }
    func setBackgroundImage(_ image: UIImage?, for metrics: _Outside) {}
    func _show(_ top: UIViewController, after previous: UIViewController?, top height: CGFloat) {
      topItem = top.navigationItem
      topItem?._bar = self
      _title = top.title
      _backTitle = previous.map { $0.navigationItem.backButtonTitle ?? $0.navigationItem.title ?? $0.title ?? "Back" }
      _statusHeight = height
      setNeedsLayout()
    }
    override var _marks: [_Mark] {
      let area = CGRect(x: 0, y: -_statusHeight, width: bounds.width, height: bounds.height + _statusHeight)
      return _drawing {
        UIGraphicsGetCurrentContext()?._add(_Mark.fill(Path(area), with: _appearance?.backgroundColor))
      }
    }
    /// Returns how far the row of buttons reaches from its edge.
    func _place(_ items: [UIBarButtonItem], isLeft: Bool) -> CGFloat {
      var reach = _sideMargin
      for view in items.map({ UIView._usable($0._makeSizedView()) }) {
        let size = view.frame.size
        view.frame = CGRect(
          origin: CGPoint(x: isLeft ? reach : bounds.width - reach - size.width, y: (44 - size.height) / 2), size: size)
        addSubview(view)
        reach += size.width + 16
      }
      return reach
    }
    override func layoutSubviews() {
      for view in _subviews { view.removeFromSuperview() }
      guard let item = topItem else { return }
      if let bar = _searchBar {
        bar.frame = CGRect(x: _sideMargin - 8, y: _height - 60, width: bounds.width - 2 * _sideMargin + 16, height: 56)
        addSubview(bar)
      }
      var leading = _known(item.leftBarButtonItems, or: nil) ?? []
      if leading.isEmpty, !item.hidesBackButton, let _backTitle {
        let pop = UIAction { [unowned self] _ in _ = (superview?.next as? UINavigationController)?.popViewController(animated: false) }
        let back = UIBarButtonItem(title: _hasRoundLook ? nil : _backTitle, image: UIImage(systemName: "chevron.backward"))
        back.primaryAction = pop
        back._name = "Back"
        leading = [back]
      }
      let trailing = _known(item.rightBarButtonItems, or: nil) ?? []
      if _hasRoundLook, !isHidden, !(leading + trailing).isEmpty {
        _passOver("the glass of a bar's buttons is not drawn")
      }
      let reach = max(_place(leading, isLeft: !_isRightToLeft), _place(trailing, isLeft: _isRightToLeft))
      let row = CGRect(x: reach, y: 0, width: max(0, bounds.width - 2 * reach), height: 44)
      if let view = item.titleView, !_isLarge {
        let size = view.bounds.isEmpty ? view.systemLayoutSizeFitting(.zero) : view.bounds.size
        view.translatesAutoresizingMaskIntoConstraints = true
        view.frame = CGRect(origin: CGPoint(x: row.midX - size.width / 2, y: row.midY - size.height / 2), size: size)
        return addSubview(view)
      }
      let own =
        _isLarge
        ? _appearance?.largeTitleTextAttributes ?? largeTitleTextAttributes
        : _appearance?.titleTextAttributes ?? titleTextAttributes
      let label = UILabel(
        frame: _isLarge ? CGRect(x: _sideMargin, y: _rowHeight, width: bounds.width - 2 * _sideMargin, height: 48) : row
      )
      label.text = item.title ?? _title
      label.font =
        own?[.font] as? UIFont ?? .systemFont(ofSize: _isLarge ? 34 : 17, weight: _isLarge ? .bold : .semibold)
      label.textColor = own?[.foregroundColor] as? UIColor
      label.textAlignment = _isLarge ? .natural : .center
      addSubview(label)
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      _decodeLook(coder)
      guard let stored = coder._list("items").last else { return }
      topItem = UINavigationItem()
      topItem?._decode(stored)
    }
    func _decodeLook(_ coder: NSCoder) {
      prefersLargeTitles = coder._flag("largeTitles") ?? false
      if let colour = coder._colour("tintColor") { tintColor = colour }
    }
    """

  private static let item = """
    enum LargeTitleDisplayMode: CaseIterable { case automatic, always, never }
    weak var _bar: UINavigationBar? = nil
    \(observed("""
      var title: String? = nil
      var titleView: UIView? = nil
      var leftBarButtonItems: [UIBarButtonItem]? = nil
      var rightBarButtonItems: [UIBarButtonItem]? = nil
      var hidesBackButton = false
      var searchController: UISearchController? = nil
      var hidesSearchBarWhenScrolling = true
      var largeTitleDisplayMode = LargeTitleDisplayMode.automatic
      """, by: "_bar?.superview?.setNeedsLayout()"))
    \(undrawn("var prompt: String? = nil", if: "prompt != nil", what: "a navigation bar's prompt"))
    var backButtonTitle: String? = nil
    var backBarButtonItem: UIBarButtonItem? = nil { didSet { backButtonTitle = backBarButtonItem?.title } }
    var backButtonDisplayMode: _Outside? = nil
    var standardAppearance: UINavigationBarAppearance? = nil
    var scrollEdgeAppearance: UINavigationBarAppearance? = nil
    var compactAppearance: UINavigationBarAppearance? = nil
    \(["left", "right"].map(singleItem).joined(separator: "\n"))
    func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
    func _decode(_ coder: NSCoder) {
      coder._introduce(self)
      title = coder._text("title")
      largeTitleDisplayMode = coder._case("largeTitleDisplayMode") ?? .automatic
      func items(_ key: String) -> [UIBarButtonItem]? {
        let stored = coder._child(key).map { [$0] } ?? coder._list(key + "s")
        return stored.isEmpty ? nil : stored.map { UIBarButtonItem(_decoding: $0) }
      }
      leftBarButtonItems = items("leftBarButtonItem")
      rightBarButtonItems = items("rightBarButtonItem")
      titleView = coder._part("titleView")?._makeView()
    }
    """

  private static func singleItem(_ side: String) -> String {
    """
    var \(side)BarButtonItem: UIBarButtonItem? {
      get { \(side)BarButtonItems?.first }
      set { \(side)BarButtonItems = newValue.map { [$0] } }
    }
    func set\(side == "left" ? "Left" : "Right")BarButton(_ item: UIBarButtonItem?, animated: Bool) { \(side)BarButtonItem = item }
    """
  }

  private static let appearance = """
    var backgroundColor: UIColor? = nil
    var backgroundEffect: UIBlurEffect? = nil
    var shadowColor: UIColor? = nil
    var shadowImage: UIImage? = nil
    func configureWithDefaultBackground() { backgroundColor = nil }
    func configureWithTransparentBackground() { backgroundColor = nil }
    func configureWithOpaqueBackground() { backgroundColor = .systemBackground }
    """
}
