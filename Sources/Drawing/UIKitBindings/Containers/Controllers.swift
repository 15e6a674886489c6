import Interpreter

/// `UIViewController`: its view, its life cycle, its children and what it presents.
enum Controllers {
  static let tables: [LibraryTable] = [
    .uiKit("class UIViewController: UIResponder, _Embeddable", loading, lifeCycle, family, settings),
    .uiKit("enum UIStatusBarStyle", "case `default`, lightContent, darkContent"),
    .uiKit(
      "enum UIModalPresentationStyle",
      "case automatic, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover, none"
    ),
  ]

  private static let loading = """
    var nibName: String? = nil
    var nibBundle: Bundle? = nil
    var storyboard: UIStoryboard? = nil
    var _view: UIView? = nil
    var _hasLoaded = false
    /// It stands at the controller's element, if that comes from a storyboard.
    var _coder: NSCoder? = nil
    override convenience init() { self.init(nibName: nil, bundle: nil) }
    init(nibName: String?, bundle: Bundle?) {
      self.nibName = nibName
      nibBundle = bundle
      super.init()
    }
    required init?(coder: NSCoder) {
      super.init()
      coder._introduce(self)
      _decode(coder)
    }
    func _decode(_ coder: NSCoder) {
      _coder = coder
      storyboard = coder._load.storyboard
      title = coder._text("title")
      if let item = coder._child("navigationItem") { navigationItem._decode(item) }
      toolbarItems = coder._child("toolbarItems").map { _ in
        coder._list("toolbarItems").map { UIBarButtonItem(_decoding: $0) }
      }
      if let item = coder._child("tabBarItem") { tabBarItem._decode(item) }
    }
    var isViewLoaded: Bool { _view != nil }
    var viewIfLoaded: UIView? { _view }
    var view: UIView! {
      get {
        loadViewIfNeeded()
        return _view
      }
      set {
        _view = newValue.map { UIView._usable($0) }
        _view?._controller = self
      }
    }
    func loadViewIfNeeded() {
      guard !_hasLoaded else { return }
      _hasLoaded = true
      if _view == nil { _attempt { loadView() } }
      if _view == nil { view = _makeView() }
      _attempt { _coder?._embedChildren(in: self) }
      _attempt { viewDidLoad() }
    }
    func _makeView() -> UIView { UIView(frame: UIScreen.main.bounds) }
    func loadView() {
      if let stored = _coder?._child("view") {
        view = stored._makeView()
        for other in _coder!._element!.parent!.children { _ = _coder?._at(other)._makeObject() }
        _coder?._load.finish()
      } else {
        let own = String(describing: type(of: self))
        let names = _known(nibName, or: nil).map { [$0] } ?? [own, String(own.dropLast("Controller".count))]
        _ = names.map { UINib(nibName: $0, bundle: Bundle(for: type(of: self))) }.first { $0._root != nil }?
          .instantiate(withOwner: self)
      }
      if _view == nil { view = _makeView() }
      _view?.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }
    """

  /// A view has appeared one turn of the main queue after it has entered a window, unless somebody says so sooner.
  private static let lifeCycle = """
    enum _Appearance { case hidden, announced, laidOut, shown }
    var _appearance = _Appearance.hidden
    var _appearanceTime: Double? = nil
    func viewDidLoad() {}
    \(each(of: "WillAppear", "IsAppearing", "DidAppear", "WillDisappear", "DidDisappear") {
      "func view\($0)(_ animated: Bool) {}"
    })
    func viewWillLayoutSubviews() {}
    func viewDidLayoutSubviews() {}
    func viewSafeAreaInsetsDidChange() {}
    func updateViewConstraints() {}
    func didReceiveMemoryWarning() {}
    func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
      loadViewIfNeeded()
      if isAppearing { _beginAppearing() }
    }
    func endAppearanceTransition() {
      guard _appearance == .announced || _appearance == .laidOut else { return }
      _willLayOutFirst()
      _appearance = .shown
      _attempt { viewDidAppear(false) }
      for child in children { child.endAppearanceTransition() }
    }
    func _beginAppearing() {
      guard _appearance == .hidden else { return }
      _appearance = .announced
      _appearanceTime = _Scheduler.now
      _attempt { viewWillAppear(false) }
      DispatchQueue.main.async { self.endAppearanceTransition() }
    }
    func _willLayOutFirst() {
      guard _appearance == .announced else { return }
      _appearance = .laidOut
      _attempt { viewIsAppearing(false) }
    }
    func _willLayOut() {
      _willLayOutFirst()
      _attempt { viewWillLayoutSubviews() }
    }
    """

  /// What it presents is kept, and not drawn.
  private static let family = """
    var children: [UIViewController] = []
    weak var parent: UIViewController? = nil
    var presentedViewController: UIViewController? = nil
    weak var presentingViewController: UIViewController? = nil
    var traitOverrides = UITraitCollection()
    var _traitsFromParent = UITraitCollection()
    var additionalSafeAreaInsets = UIEdgeInsets.zero
    /// What the bars of its container cover.
    var _barInsets = UIEdgeInsets.zero
    var _addedSafeArea: UIEdgeInsets {
      _known(additionalSafeAreaInsets, or: .zero)._joined(with: _barInsets) { $0 + $1 }
    }
    var _allOverrides: [UITraitCollection] { [_traitsFromParent, traitOverrides] }
    /// The SwiftUI view of a hosting controller.
    var _hostedContent: AnyView? { nil }
    var traitCollection: UITraitCollection {
      _view?.traitCollection ?? UITraitCollection(traitsFrom: [_Screen.state.traits] + _allOverrides)
    }
    var overrideUserInterfaceStyle: UIUserInterfaceStyle {
      get { traitOverrides.userInterfaceStyle }
      set { traitOverrides.userInterfaceStyle = _known(newValue, or: .unspecified) }
    }
    override var next: UIResponder? { _view?.superview }
    var navigationController: UINavigationController? {
      parent as? UINavigationController ?? parent?.navigationController
    }
    var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }
    func setOverrideTraitCollection(_ collection: UITraitCollection?, forChild child: UIViewController) {
      child._traitsFromParent = collection ?? UITraitCollection()
    }
    func addChild(_ child: UIViewController) {
      guard _isKnownOrPassedOver(child), child.parent !== self else { return }
      child.removeFromParent()
      child.willMove(toParent: self)
      children.append(child)
      child.parent = self
    }
    func removeFromParent() {
      parent?.children.removeAll { $0 === self }
      parent = nil
    }
    func willMove(toParent parent: UIViewController?) {}
    func didMove(toParent parent: UIViewController?) {}
    func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
      _passOver("a controller that is presented is not drawn")
      presentedViewController = controller
      completion?()
    }
    func dismiss(animated: Bool, completion: (() -> Void)? = nil) {
      presentedViewController = nil
      completion?()
    }
    """

  private static let settings = """
    var title: String? = nil { didSet { navigationController?._view?.setNeedsLayout() } }
    lazy var navigationItem = UINavigationItem()
    lazy var tabBarItem: UITabBarItem! = UITabBarItem()
    var toolbarItems: [UIBarButtonItem]? = nil
    func setToolbarItems(_ items: [UIBarButtonItem]?, animated: Bool) { toolbarItems = items }
    var preferredContentSize = CGSize.zero
    var viewRespectsSystemMinimumLayoutMargins = true
    var edgesForExtendedLayout = UIRectEdge.all
    var extendedLayoutIncludesOpaqueBars = false
    var definesPresentationContext = false
    var hidesBottomBarWhenPushed = false
    var isEditing = false
    lazy var editButtonItem = UIBarButtonItem(systemItem: .edit)
    func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
    var isModalInPresentation = false
    var isMovingToParent: Bool { false }
    var isBeingPresented: Bool { false }
    var modalPresentationStyle = UIModalPresentationStyle.automatic
    var modalTransitionStyle: _Outside? = nil
    var transitioningDelegate: _Outside? = nil
    var preferredStatusBarStyle: UIStatusBarStyle { .default }
    var prefersStatusBarHidden: Bool { false }
    var splitViewController: UIViewController? { nil }
    func setNeedsStatusBarAppearanceUpdate() {}
    """
}
