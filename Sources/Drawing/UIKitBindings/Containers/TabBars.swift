import Interpreter

/// `UITabBarController` and its bar, in the look of iOS 18.
enum TabBars {
  static let tables: [LibraryTable] = [
    .uiKit("class UITabBarController: UIViewController", controller), .uiKit("class UITabBar: UIView", bar),
    .uiKit("class UITabBarItem: UIBarItem", item), .uiKit("class UITabBarAppearance: UIBarAppearance"),
  ]

  private static let controller = """
    let tabBar = UITabBar(frame: .zero)
    var delegate: _Outside? = nil
    var selectedIndex = 0 { didSet { _view?.setNeedsLayout() } }
    var viewControllers: [UIViewController]? = nil {
      didSet {
        for child in viewControllers ?? [] { addChild(child) }
        _view?.setNeedsLayout()
      }
    }
    var selectedViewController: UIViewController? {
      get { viewControllers?.dropFirst(selectedIndex).first }
      set { selectedIndex = viewControllers?.firstIndex { $0 === newValue } ?? selectedIndex }
    }
    func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) { viewControllers = controllers }
    override func _willLayOut() {
      super._willLayOut()
      let all = viewControllers ?? []
      for child in all {
        if child !== selectedViewController { child.viewIfLoaded?.removeFromSuperview() }
        if child.tabBarItem.title == nil { child.tabBarItem.title = child.title }
      }
      if tabBar.superview == nil { view.addSubview(tabBar) }
      let height = 49 + view.safeAreaInsets.bottom
      tabBar.items = all.map { $0.tabBarItem! }
      tabBar.selectedItem = selectedViewController?.tabBarItem
      tabBar._choose = { [unowned self] item in selectedViewController = all.first { $0.tabBarItem === item } }
      tabBar.frame = CGRect(x: 0, y: view.bounds.height - height, width: view.bounds.width, height: height)
      guard let shown = selectedViewController, let content = shown.view else { return }
      if content.superview !== view { view.insertSubview(content, at: 0) }
      shown._barInsets.bottom = tabBar.isHidden ? 0 : 49
      content.frame = view.bounds
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      viewControllers = coder._related("viewControllers")
    }
    """

  private static let bar = """
    \(observed("var items: [UITabBarItem]? = nil\nvar selectedItem: UITabBarItem? = nil", by: "setNeedsLayout()"))
    var unselectedItemTintColor: UIColor? = nil
    var _choose: ((UITabBarItem) -> Void)? = nil
    var barTintColor: UIColor? = nil
    var isTranslucent = true
    var standardAppearance = UITabBarAppearance()
    var scrollEdgeAppearance: UITabBarAppearance? = nil {
      didSet { backgroundColor = scrollEdgeAppearance?.backgroundColor }
    }
    override var intrinsicContentSize: CGSize { CGSize(width: -1, height: 49) }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      items = coder._list("items").map { stored in
        let item = UITabBarItem()
        item._decode(stored)
        return item
      }
    }
    override func layoutSubviews() {
      for view in _subviews { view.removeFromSuperview() }
      if _hasRoundLook, !isHidden { _passOver("the glass of a tab bar is not drawn") }
      let all = _isRightToLeft ? Array((items ?? []).reversed()) : items ?? []
      for (position, item) in all.enumerated() {
        let width = bounds.width / CGFloat(all.count)
        let isChosen = item === selectedItem
        let colour: UIColor = isChosen ? tintColor : unselectedItemTintColor ?? .systemGray
        let icon = UIImageView(frame: CGRect(x: CGFloat(position) * width, y: 4, width: width, height: 30))
        icon.image = isChosen ? item.selectedImage ?? item.image : item.image
        icon.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 18, weight: .medium, scale: .large)
        icon.contentMode = .center
        icon._tintsByDefault = true
        icon.tintColor = colour
        icon._touchName = _known(item.title, or: nil)
        if let _choose { icon._onTap = { _choose(item) } }
        let label = UILabel(frame: CGRect(x: icon.frame.minX, y: 35, width: width, height: 12))
        label.text = item.title
        label.font = .systemFont(ofSize: 10, weight: .medium)
        label.textAlignment = .center
        label.textColor = colour
        addSubview(icon)
        addSubview(label)
        if let text = _known(item.badgeValue, or: nil) {
          _addBadge(text, colour: item.badgeColor, at: icon.center.x + 5)
        }
      }
    }
    func _addBadge(_ text: String, colour: UIColor?, at left: CGFloat) {
      let badge = UILabel(frame: .zero)
      badge.text = text
      badge.font = .systemFont(ofSize: 13)
      badge.textColor = .white
      badge.textAlignment = .center
      badge.backgroundColor = colour ?? .systemRed
      badge.frame = CGRect(x: left, y: 2, width: max(18, badge.intrinsicContentSize.width + 10), height: 18)
      badge.layer.cornerRadius = 9
      badge.clipsToBounds = true
      addSubview(badge)
    }
    """

  private static let item = """
    enum SystemItem: CaseIterable {
      case more, favorites, featured, recents, contacts, history, bookmarks, search, downloads
    }
    var selectedImage: UIImage? = nil
    var badgeValue: String? = nil
    var badgeColor: UIColor? = nil
    convenience init(tabBarSystemItem item: SystemItem, tag: Int) {
      self.init(title: nil, image: nil, tag: tag)
      _become(item)
    }
    func _become(_ item: SystemItem) {
      let symbols: [SystemItem: String] = [
        .more: "ellipsis", .favorites: "star.fill", .featured: "star.fill", .recents: "clock.fill",
        .history: "clock.fill",
        .contacts: "person.circle.fill", .bookmarks: "book.fill", .search: "magnifyingglass",
        .downloads: "arrow.down.square.fill",
      ]
      title = String(describing: item).capitalized
      image = UIImage(systemName: symbols[item]!)
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      badgeValue = coder["badgeValue"]
      if let item: SystemItem = coder._case("systemItem") { _become(item) }
    }
    convenience init(title: String?, image: UIImage?, selectedImage: UIImage? = nil, tag: Int = 0) {
      self.init()
      self.title = title
      self.image = image
      self.selectedImage = selectedImage
      self.tag = tag
    }
    """
}
