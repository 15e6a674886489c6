/// How an `NSCoder` makes the object that its element stands for.
///
/// An object whose class is not known, or whose initialiser crashes, is made as the system's class, with a note.
enum NibObjects {
  /// The system's class for each of these elements has its name, after `UI`.
  private static let views = [
    "label", "button", "imageView", "stackView", "textField", "textView", "scrollView", "tableView", "tableViewCell",
    "collectionView", "collectionViewCell", "collectionReusableView", "activityIndicatorView", "switch", "slider",
    "segmentedControl", "stepper", "pageControl", "datePicker", "progressView", "searchBar", "visualEffectView",
    "navigationBar", "tabBar", "toolbar", "pickerView", "view",
  ]
  private static let controllers = [
    "viewController", "tableViewController", "collectionViewController", "navigationController", "tabBarController",
  ]

  private static func classes(_ elements: [String]) -> String {
    elements.map { "\"\($0)\": UI\($0.prefix(1).uppercased() + $0.dropFirst()).self" }.joined(separator: ", ")
  }

  static let coderMembers = """
    /// Whether the view that it fills keeps the frame and the priorities that it has.
    var _keepsLayout = false
    static let _viewClasses: [String: UIView.Type] = [\(classes(views)), "containerView": UIView.self]
    static let _controllerClasses: [String: UIViewController.Type] = [\(classes(controllers))]
    /// It is nil if the element has no class of the repository's, and not known if that class is not.
    var _writtenClass: AnyClass? {
      guard _Scene.runsCode, let name = self["customClass"] else { return nil }
      return _class(named: name, inModule: self["customModule"])
    }
    var _customClass: AnyClass? { _known(_writtenClass, or: nil) }
    func _introduce(_ object: NSObject, wakes: Bool = true) {
      guard let id = self["id"] else { return }
      _load.objects[id] = object
      _load.waiting.removeAll { $0.coder["id"] == id }
      _load.waiting.append((object, self, wakes))
      _Scene.notice(object, madeAt: _element!)
    }
    /// Makes one of the objects that stand at the top of a xib, or beside a storyboard's controller.
    func _makeObject() -> NSObject? {
      if _child("frame") != nil { return _makeView() }
      var made: NSObject? = nil
      if _element!.name == "barButtonItem" { return UIBarButtonItem(_decoding: self) }
      if _element!.name.hasSuffix("GestureRecognizer") { made = UIGestureRecognizer() }
      if _element!.name == "customObject", let own = _customClass as? NSObject.Type {
        _attempt { made = _known(own.init(), or: nil) }
      }
      if let made { _introduce(made) }
      return made
    }
    func _makeController() -> UIViewController {
      var made: UIViewController? = nil
      if let own = _customClass as? UIViewController.Type {
        _attempt { made = _known(_Scene.make(own, with: self, decodes: true) as? UIViewController, or: nil) }
      }
      return made ?? (Self._controllerClasses[_element!.name] ?? UIViewController.self).init(coder: self)!
    }
    func _makeView() -> UIView {
      var made: UIView? = nil
      if let own = _customClass as? UIView.Type { _attempt { made = _known(own.init(coder: self), or: nil) } }
      if let made { return made }
      let view = Self._viewClasses[_element!.name]?.init(coder: self) ?? _makeBox()
      if let name = self["customClass"], !_isShallow { _standIn(view, forClass: name) }
      return view
    }
    func _makeBox() -> UIView {
      guard !_isShallow else { return UIView(coder: self)! }
      let box = _UnknownView(coder: self)!
      box.cause = _unknown("`" + _element!.name + "` is a kind of view that is not drawn") as Int
      return box
    }
    /// An empty view whose class is not run shows that class's xib, and leans towards the size that Xcode showed.
    func _standIn(_ view: UIView, forClass name: String) {
      guard _element!.name == "view", _child("subviews") == nil else { return }
      if let root = _Element.root(ofFile: name + ".xib", near: _element!.path), !_Scene.openXibs.contains(root.path) {
        _Scene.openXibs.append(root.path)
        defer { _Scene.openXibs.removeLast() }
        if root.path != _element!.path, let content = UINib(_root: root)._firstView { return view._pin(content) }
      }
      let size = _frame.size
      for length in [
        view.widthAnchor.constraint(equalToConstant: size.width),
        view.heightAnchor.constraint(equalToConstant: size.height),
      ] {
        // This is just below the priority with which views hug their content.
        length.priority = .defaultLow - 10
        length.isActive = true
      }
    }
    /// Makes a prototype's view, which finds the objects around the prototype too.
    func _makeCopy() -> UIView {
      let load = _NibLoad()
      load.objects = _load.objects
      defer { load.finish() }
      return _at(_element!, in: load)._makeView()
    }
    func _fill(_ view: UIView, keepsLayout: Bool = false) {
      _keepsLayout = keepsLayout
      _introduce(view)
      view._decode(self)
    }
    func _related(_ relationship: String) -> [UIViewController] {
      _list("connections").filter { $0["relationship"] == relationship }.compactMap {
        _load.storyboard?._controller(at: _element?.element(withID: $0["destination"]))
      }
    }
    func _embedChildren(in parent: UIViewController) {
      for (container, segue) in _load.embeddings {
        let child = _load.storyboard?._controller(at: _element?.element(withID: segue["destination"]))
        guard let child, let view = child.view else { continue }
        parent.addChild(child)
        view.frame = container.bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        container.addSubview(view)
      }
      _load.embeddings = []
    }
    """
}
