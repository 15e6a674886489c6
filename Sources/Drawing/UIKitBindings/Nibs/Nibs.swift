import Interpreter

/// `UINib` and `UIStoryboard`, which make the objects of a file, constrain and connect them, and wake them.
///
/// An object whose class is not known, or whose initialiser crashes, is made as the system's class, with a note.
enum Nibs {
  static let tables: [LibraryTable] = [
    .uiKit("class UINib: NSObject", nib), .uiKit("class UIStoryboard: NSObject", storyboard),
    .uiKit("final class _NibLoad", load),
    .uiKit("extension NSObject", "func awakeFromNib() {}\nfunc prepareForInterfaceBuilder() {}"),
    .uiKit(
      "extension Bundle",
      """
      @discardableResult func loadNibNamed(_ name: String, owner: Any?, options: _Outside = 0) -> [Any]? {
        UINib(nibName: name, bundle: self).instantiate(withOwner: owner)
      }
      """),
  ]

  /// The system's class for each of these elements has its name, after `UI`.
  private static let views = [
    "label", "button", "imageView", "stackView", "textField", "textView", "scrollView", "tableView", "tableViewCell",
    "collectionView", "collectionViewCell", "collectionReusableView", "activityIndicatorView", "switch", "slider",
    "segmentedControl", "stepper", "pageControl", "datePicker", "progressView", "searchBar", "visualEffectView",
    "navigationBar", "tabBar", "view",
  ]
  private static let controllers = [
    "viewController", "tableViewController", "navigationController", "tabBarController",
  ]

  private static func classes(_ elements: [String]) -> String {
    elements.map { "\"\($0)\": UI\($0.prefix(1).uppercased() + $0.dropFirst()).self" }.joined(separator: ", ")
  }

  private static let nib = """
    let _root: _Element?
    init(nibName name: String, bundle: Bundle?) {
      _root = _Element.root(ofFile: name + ".xib", near: _known(bundle?._owner, or: nil) ?? "")
      super.init()
    }
    var _firstView: UIView? { instantiate(withOwner: nil).first { $0 is UIView } as? UIView }
    @discardableResult func instantiate(withOwner owner: Any?, options: _Outside = 0) -> [Any] {
      guard let _root else { return _unknown("a xib is not in the repository") }
      var made: [Any] = []
      let top = NSCoder()._at(_root)
      for stored in top._list("objects") {
        if stored["id"] == "-1", let object = owner as? NSObject { stored._introduce(object, wakes: false) }
        if stored._child("frame") != nil { made.append(stored._makeView()) }
      }
      top._load.finish()
      return made
    }
    """

  private static let storyboard = """
    let _root: _Element?
    init(name: String, bundle: Bundle?) {
      _root = _Element.root(ofFile: name + ".storyboard", near: _known(bundle?._owner, or: nil) ?? "")
      super.init()
    }
    func instantiateInitialViewController() -> UIViewController? { _controller(at: _root?.element(withID: _root?["initialViewController"])) }
    func instantiateInitialViewController<Controller: UIViewController>(creator: ((NSCoder) -> Controller?)?) -> Controller? {
      _controller(at: _root?.element(withID: _root?["initialViewController"])) { creator?($0) } as? Controller
    }
    func instantiateViewController(withIdentifier identifier: String) -> UIViewController { _controller(at: _scene(identifier)) }
    func instantiateViewController<Controller: UIViewController>(identifier: String, creator: ((NSCoder) -> Controller?)? = nil) -> Controller {
      _controller(at: _scene(identifier)) { creator?($0) } as! Controller
    }
    func _scene(_ identifier: String) -> _Element? {
      (_root?.child("scenes")?.children ?? []).flatMap { $0.child("objects")?.children ?? [] }.first { $0["storyboardIdentifier"] == identifier }
    }
    func _controller(at element: _Element?, creator: (NSCoder) -> UIViewController? = { _ in nil }) -> UIViewController {
      guard let element else { return _unknown("a scene is not in the repository") }
      if element.name == "viewControllerPlaceholder" {
        let other = UIStoryboard(name: element["storyboardName"] ?? "", bundle: Bundle(_owner: element.path))
        return element["referencedIdentifier"].map { other.instantiateViewController(withIdentifier: $0) } ?? other.instantiateInitialViewController()!
      }
      let coder = NSCoder()._at(element)
      coder._load.storyboard = self
      let classes: [String: UIViewController.Type] = [\(classes(controllers))]
      var made = creator(coder)
      if made == nil, let own = coder._customClass as? UIViewController.Type { _attempt { made = _known(own.init(coder: coder), or: nil) } }
      let controller = made ?? (classes[element.name] ?? UIViewController.self).init(coder: coder)!
      coder._load.wakeController(controller)
      return controller
    }
    """

  /// These are members of `NSCoder`.
  static let coderMembers = """
    /// Whether the view that it fills keeps the frame and the priorities that it has.
    var _keepsLayout = false
    static let _viewClasses: [String: UIView.Type] = [\(classes(views)), "containerView": UIView.self]
    var _customClass: AnyClass? {
      guard let name = self["customClass"] else { return nil }
      let found: AnyClass? = _class(named: name, inModule: self["customModule"])
      if found == nil { _passOver("the class `" + name + "` is not known") }
      return found
    }
    func _introduce(_ object: NSObject, wakes: Bool = true) {
      guard let id = self["id"] else { return }
      _load.objects[id] = object
      _load.waiting.removeAll { $0.coder["id"] == id }
      _load.waiting.append((object, self, wakes))
    }
    func _makeView() -> UIView {
      var made: UIView? = nil
      if let own = _customClass as? UIView.Type { _attempt { made = _known(own.init(coder: self), or: nil) } }
      if let view = made ?? Self._viewClasses[_element!.name]?.init(coder: self) { return view }
      let box = _UnknownView(coder: self)!
      box.cause = _unknown("`" + _element!.name + "` is a kind of view that is not drawn") as Int
      return box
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
        guard let child = _load.storyboard?._controller(at: _element?.element(withID: segue["destination"])), let view = child.view else { continue }
        parent.addChild(child)
        view.frame = container.bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        container.addSubview(view)
      }
      _load.embeddings = []
    }
    """

  private static let load = """
    var storyboard: UIStoryboard? = nil
    var objects: [String: NSObject] = [:]
    var waiting: [(object: NSObject, coder: NSCoder, wakes: Bool)] = []
    var embeddings: [(container: UIView, segue: NSCoder)] = []
    init() {}
    /// A controller of a storyboard wakes at once, and gets its outlets when its view is loaded.
    func wakeController(_ controller: UIViewController) {
      waiting = waiting.map { ($0.object, $0.coder, $0.wakes && $0.object !== controller) }
      _attempt { controller.awakeFromNib() }
    }
    func finish() {
      let all = waiting
      waiting = []
      for entry in all { if let controller = entry.object as? UIViewController { addGuides(of: entry.coder, to: controller) } }
      for entry in all { if let view = entry.object as? UIView { addConstraints(of: entry.coder, to: view) } }
      for entry in all { connect(entry.object, as: entry.coder) }
      for entry in all where entry.wakes { _attempt { entry.object.awakeFromNib() } }
    }
    /// Older files have a guide above the safe area and one below it.
    func addGuides(of coder: NSCoder, to controller: UIViewController) {
      for stored in coder._list("layoutGuides") {
        objects[stored["id"] ?? ""] = controller._view?._makeGuide { view in
          let area = view.safeAreaInsets
          return stored["type"] == "top" ? UIEdgeInsets(bottom: view.bounds.height - area.top) : UIEdgeInsets(top: view.bounds.height - area.bottom)
        }
      }
    }
    func addConstraints(of coder: NSCoder, to view: UIView) {
      let excluded = (coder._child("default")?._list("constraints") ?? []).filter { $0._element?.name == "exclude" }.map { $0["reference"] }
      func attribute(_ stored: NSCoder, _ name: String) -> NSLayoutConstraint.Attribute {
        stored[name] == "baseline" ? .lastBaseline : stored._case(name) ?? .notAnAttribute
      }
      for stored in coder._list("constraints") where stored._flag("placeholder") != true {
        guard let first = stored["firstItem"] == nil ? view : objects[stored["firstItem"]!] else { continue }
        let second = objects[stored["secondItem"] ?? ""]
        let ratio = (stored["multiplier"] ?? "1").split { $0 == ":" || $0 == "/" }.map { CGFloat(Double($0) ?? 1) }
        let constraint = NSLayoutConstraint(
          item: first, attribute: attribute(stored, "firstAttribute"), relatedBy: stored._case("relation") ?? .equal, toItem: second,
          attribute: attribute(stored, "secondAttribute"), multiplier: ratio[0] / (ratio.count > 1 ? ratio[1] : 1),
          constant: stored._number("constant") ?? 0, _file: stored._element!.path, _line: stored._element!.line)
        constraint.priority = UILayoutPriority(Float(stored._number("priority") ?? 1000))
        constraint.identifier = stored["identifier"]
        constraint.isActive = !excluded.contains(stored["id"]) && (second != nil || stored["secondItem"] == nil)
        objects[stored["id"] ?? ""] = constraint
      }
    }
    func connect(_ object: NSObject, as coder: NSCoder) {
      for link in coder._list("connections") {
        if link["kind"] == "embed", let container = object as? UIView { embeddings.append((container, link)) }
        guard let name = link["property"], let target = objects[link["destination"] ?? ""] else { continue }
        _attempt { _ = _connect(name, of: object, to: target, appends: link._element?.name == "outletCollection") }
      }
      for stored in coder._list("userDefinedRuntimeAttributes") {
        let values: [String: () -> Any?] = [
          "boolean": { stored._flag("value") }, "number": { stored._number("value") }, "string": { stored["value"] },
          "color": { stored._colour("value") }, "image": { stored._image("value") },
        ]
        guard let path = stored["keyPath"], let value = values[stored["type"] ?? ""]?() else { continue }
        _attempt { if !_assign(path, of: object, to: value) { _passOver("a runtime attribute cannot be set") } }
      }
    }
    """
}
