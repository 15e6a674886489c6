import Interpreter

/// `_Scene`, which loads a scene as the app would, and `_SceneHolder`, which gives a lone view its size.
enum Scenes {
  static let tables: [LibraryTable] = [
    .uiKit("enum _Scene", state, showing, loading), .uiKit("final class _SceneHolder: UIView", holder),
  ]

  private static let state = """
    /// Whether the repository's classes are used. If not, each object is of the system's class.
    static var runsCode = true
    /// The element of the scene that is drawn. It is nil while a story is drawn.
    static var shown: _Element? = nil
    /// The first object that was made of that element.
    static var made: NSObject? = nil
    /// Views refer to their controllers and owners weakly.
    static var kept: [NSObject] = []
    /// The paths of the xibs that stand in for classes around the view that is being made.
    static var openXibs: [String] = []
    /// An initialiser that no story calls is given these.
    static var coder = NSCoder()
    static var nibName: String { shown?.fileStem ?? "" }
    static func notice(_ object: NSObject, madeAt element: _Element) {
      if made == nil, element.path == shown?.path, element["id"] == shown?["id"] { made = object }
    }
    static func make(_ type: AnyClass, with coder: NSCoder, decodes: Bool) -> NSObject {
      self.coder = coder
      return _makeWithoutInputs(type, decodes: decodes)
    }
    """

  private static let showing = """
    static func view(of element: _Element, width: CGFloat?, runsCode: Bool) -> _Embedded {
      self.runsCode = runsCode
      shown = element
      let subject = element.child("frame") == nil ? controller(at: element) : object(inXibAt: element)
      guard _isKnown(subject) else { return failure(subject) }
      let stored = NSCoder()._at(element.child("view") ?? element)._frame.size
      let controller = subject as? UIViewController
      var outermost = UIViewController()
      if let controller, width == nil {
        outermost = inContext(controller, at: element)
      } else {
        outermost.view = _SceneHolder(holding: controller?.view ?? subject as! UIView, stored: stored, width: width)
        if let controller { outermost.addChild(controller) }
      }
      kept.append(outermost)
      outermost.view._ownTint = outermost.view._ownTint ?? NSCoder()._at(element.root)._colour("tintColor")
      return width == nil ? _Embedded(outermost) : _Embedded(outermost.view!)
    }
    /// A screen stands in a navigation controller, whose bar is seen if the screen gives it anything to show.
    static func inContext(_ controller: UIViewController, at element: _Element) -> UIViewController {
      if controller is UINavigationController || controller is UITabBarController { return controller }
      let outer = UINavigationController(rootViewController: controller)
      if let stored = element.navigationController { outer._decodeBar(NSCoder()._at(stored)) }
      controller.loadViewIfNeeded()
      let item = controller.navigationItem
      let hasButtons = !_known((item.leftBarButtonItems ?? []) + (item.rightBarButtonItems ?? []), or: []).isEmpty
      let isPushed = element.child("frame") != nil || element.child("navigationItem") != nil
      let title = item.title ?? (isPushed ? controller.title : nil)
      let hasTitle = !_isKnown(title) || title != nil || !_isKnown(item.titleView) || item.titleView != nil
      if !hasButtons, !hasTitle { outer.isNavigationBarHidden = true }
      return outer
    }
    """

  /// A scene whose own class cannot be made is not known, so that it can be drawn from its file alone.
  private static let loading = """
    /// Passes on why a value is not known, since a cast of an unknown value is unknown for the same reason.
    static func failure<Result>(_ cause: Any) -> Result { cause as! Result }
    static func controller(at element: _Element) -> NSObject {
      let stored = NSCoder()._at(element)._writtenClass
      guard _isKnown(stored) else { return failure(stored) }
      var cause: NSObject? = nil
      let controller = UIStoryboard(_root: element.root)._controller(at: element) { coder in
        guard let stored else { return nil }
        let own = make(stored, with: coder, decodes: true)
        if _isKnown(own), let usable = own as? UIViewController { return usable }
        cause = _isKnown(own) ? _unknown("its class inherits from one that is not known") : own
        return UIViewController()
      }
      return _isKnown(cause) ? controller : failure(cause)
    }
    static func object(inXibAt element: _Element) -> NSObject {
      let owner = owner(ofXibAt: element)
      guard _isKnown(owner) else { return failure(owner) }
      if let owner { kept.append(owner) }
      if let controller = owner as? UIViewController, element.isOwnersView {
        if !controller.isViewLoaded, _known(controller.nibName, or: nil) == nil { controller.nibName = nibName }
        return controller
      }
      if made == nil { UINib(_root: element.root).instantiate(withOwner: owner) }
      guard let view = made as? UIView else { return _unknown("its view cannot be made") }
      guard let outer = owner as? UIView else { return checked(view, at: element) }
      if view.superview == nil, outer.subviews.isEmpty { outer._pin(view) }
      return view.isDescendant(of: outer) ? outer : view
    }
    static func owner(ofXibAt element: _Element) -> NSObject? {
      guard let stored = element.element(withID: "-1") else { return nil }
      let own = NSCoder()._at(stored)._writtenClass
      guard _isKnown(own) else { return failure(own) }
      if let own { return make(own, with: NSCoder(), decodes: false) }
      guard element.isOwnersView, element.name != "tableViewCell" else { return nil }
      let controller = UIViewController()
      UINib(_root: element.root).instantiate(withOwner: controller)
      return controller
    }
    static func checked(_ view: UIView, at element: _Element) -> NSObject {
      let own = NSCoder()._at(element)._writtenClass
      guard _isKnown(own) else { return failure(own) }
      guard let own, ObjectIdentifier(type(of: view)) != ObjectIdentifier(own) else { return view }
      return make(own, with: NSCoder()._at(element), decodes: true)
    }
    """

  /// A cell is as tall as its content asks for, and any other view is at least as tall as it was stored.
  private static let holder = """
    var stored = CGSize.zero
    var width: CGFloat? = nil
    convenience init(holding content: UIView, stored: CGSize, width: CGFloat?) {
      self.init(frame: CGRect(origin: .zero, size: stored))
      self.stored = stored
      self.width = width
      content.removeFromSuperview()
      content.translatesAutoresizingMaskIntoConstraints = true
      content._isPinned = true
      content.frame = bounds
      content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      addSubview(content)
      if width != nil { fillGaps(in: content) }
    }
    /// A view on its own has been given no content, so placeholders show where that goes.
    func fillGaps(in content: UIView) {
      func shownViews(_ view: UIView) -> [UIView] { view.isHidden ? [] : [view] + view._subviews.flatMap(shownViews) }
      func isEmpty(_ text: String?) -> Bool { _isKnown(text) && (text ?? "").isEmpty }
      let views = shownViews(content)
      for case let picture as UIImageView in views where picture._stored != nil && _isKnown(picture.image) {
        if picture.image == nil { picture.image = _unknown("no story gives an image") as UIImage }
      }
      let labels = views.compactMap { $0 as? UILabel }
      guard let first = labels.first, labels.allSatisfy({ isEmpty($0.text) }) else { return }
      if !(first.superview is UIControl) { first.text = _unknown("no story gives `text`") as String }
    }
    var fittedSize: CGSize {
      let content = _subviews[0]
      let wanted = CGSize(width: width ?? stored.width, height: 0)
      bounds.size.width = wanted.width
      layoutIfNeeded()
      let fitted = content.systemLayoutSizeFitting(
        wanted, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel)
      let height = _known(fitted.height, or: 0)
      // A cell whose content asks for no height answers with the usual one, and an empty one may collapse.
      let usualRowHeight: CGFloat = 44
      let leastRowHeight: CGFloat = 20
      let sizesItself = content is UITableViewCell && height != usualRowHeight || content is UITableViewHeaderFooterView
      let isFitted = sizesItself && height > leastRowHeight
      return CGSize(width: wanted.width, height: isFitted ? height : max(height, stored.height))
    }
    """
}
