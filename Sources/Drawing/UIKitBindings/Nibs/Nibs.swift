import Interpreter

/// `UINib` and `UIStoryboard`, which give the objects of a file.
enum Nibs {
  static let tables: [LibraryTable] = [
    .uiKit("class UINib: NSObject", nib), .uiKit("class UIStoryboard: NSObject", storyboard),
    .uiKit("extension NSObject", "func awakeFromNib() {}\nfunc prepareForInterfaceBuilder() {}"),
    .uiKit(
      "extension Bundle",
      """
      @discardableResult func loadNibNamed(_ name: String, owner: Any?, options: _Outside = 0) -> [Any]? {
        UINib(nibName: name, bundle: self).instantiate(withOwner: owner)
      }
      """),
  ]

  private static let nib = """
    /// The paths of the xibs that are being loaded. A view may load its own xib once, if it takes care.
    static var _open: [String] = []
    let _root: _Element?
    init(nibName name: String, bundle: Bundle?) {
      _root = _Element.root(ofFile: name + ".xib", near: _known(bundle?._owner, or: nil) ?? "")
      super.init()
    }
    init(_root: _Element) {
      self._root = _root
      super.init()
    }
    var _firstView: UIView? { instantiate(withOwner: nil).first { $0 is UIView } as? UIView }
    @discardableResult func instantiate(withOwner owner: Any?, options: _Outside = 0) -> [Any] {
      guard let _root else { return _unknown("a xib is not in the repository, or cannot be read") }
      guard UINib._open.filter({ $0 == _root.path }).count < 3 else {
        return _unknown("a xib loads itself without end")
      }
      UINib._open.append(_root.path)
      defer { UINib._open.removeLast() }
      let top = NSCoder()._at(_root)
      var made: [Any] = []
      for stored in top._list("objects") {
        if stored["id"] == "-1", let object = owner as? NSObject { stored._introduce(object, wakes: false) }
        if let object = stored._makeObject() { made.append(object) }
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
    init(_root: _Element) {
      self._root = _root
      super.init()
    }
    var _initialScene: _Element? { _root?.element(withID: _root?["initialViewController"]) }
    func instantiateInitialViewController() -> UIViewController? { _controller(at: _initialScene) }
    func instantiateInitialViewController<Controller: UIViewController>(
      creator: ((NSCoder) -> Controller?)?
    ) -> Controller? {
      _controller(at: _initialScene) { creator?($0) } as? Controller
    }
    func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
      _controller(at: _scene(identifier))
    }
    func instantiateViewController<Controller: UIViewController>(
      identifier: String, creator: ((NSCoder) -> Controller?)? = nil
    ) -> Controller {
      _controller(at: _scene(identifier)) { creator?($0) } as! Controller
    }
    func _scene(_ identifier: String) -> _Element? {
      let scenes = _root?.child("scenes")?.children ?? []
      return scenes.flatMap { $0.child("objects")?.children ?? [] }.first { $0["storyboardIdentifier"] == identifier }
    }
    func _controller(at element: _Element?, creator: (NSCoder) -> UIViewController? = { _ in nil }) -> UIViewController
    {
      guard let element else { return _unknown("a scene is not in the repository") }
      if element.name == "viewControllerPlaceholder" {
        let other = UIStoryboard(name: element["storyboardName"] ?? "", bundle: Bundle(_owner: element.path))
        return other._controller(at: element["referencedIdentifier"].map { other._scene($0) } ?? other._initialScene)
      }
      let coder = NSCoder()._at(element)
      coder._load.storyboard = self
      let controller = creator(coder) ?? coder._makeController()
      coder._load.wakeController(controller)
      return controller
    }
    """
}
