import Interpreter

/// `_NibLoad`, which holds the objects of one loading of a file, and then constrains, connects and wakes them.
enum NibLoads {
  static let tables: [LibraryTable] = [.uiKit("final class _NibLoad", objects, constraints, connections)]

  private static let objects = """
    var storyboard: UIStoryboard? = nil
    var objects: [String: NSObject] = [:]
    var waiting: [(object: NSObject, coder: NSCoder, wakes: Bool)] = []
    var embeddings: [(container: UIView, segue: NSCoder)] = []
    /// Whether its views are made without what they contain.
    var isShallow = false
    init() {}
    /// A controller of a storyboard wakes at once, and gets its outlets when its view is loaded.
    func wakeController(_ controller: UIViewController) {
      waiting = waiting.map { ($0.object, $0.coder, $0.wakes && $0.object !== controller) }
      _attempt { controller.awakeFromNib() }
    }
    func finish() {
      let all = waiting
      waiting = []
      for entry in all {
        if let controller = entry.object as? UIViewController { addGuides(of: entry.coder, to: controller) }
      }
      for entry in all {
        if let view = entry.object as? UIView { addConstraints(of: entry.coder, to: view) }
      }
      for entry in all {
        connect(entry.object, as: entry.coder)
        setRuntimeAttributes(of: entry.object, from: entry.coder)
      }
      for entry in all where entry.wakes { _attempt { entry.object.awakeFromNib() } }
    }
    """

  private static let constraints = """
    /// Older files have a guide above the safe area and one below it.
    func addGuides(of coder: NSCoder, to controller: UIViewController) {
      for stored in coder._list("layoutGuides") {
        objects[stored["id"] ?? ""] = controller._view?._makeGuide { view in
          let area = view.safeAreaInsets
          if stored["type"] == "top" { return UIEdgeInsets(bottom: view.bounds.height - area.top) }
          return UIEdgeInsets(top: view.bounds.height - area.bottom)
        }
      }
    }
    /// A placeholder is taken out when the app is built, since its code makes the real one.
    func addConstraints(of coder: NSCoder, to view: UIView) {
      for stored in coder._list("constraints") where stored._flag("placeholder") != true || !_Scene.runsCode {
        guard let first = stored["firstItem"] == nil ? view : objects[stored["firstItem"]!] else { continue }
        let second = objects[stored["secondItem"] ?? ""]
        let constraint = NSLayoutConstraint(
          item: first, attribute: stored._attribute("firstAttribute"), relatedBy: stored._case("relation") ?? .equal,
          toItem: second, attribute: stored._attribute("secondAttribute"), multiplier: stored._multiplier,
          constant: stored._number("constant") ?? 0, _file: stored._element!.path, _line: stored._element!.line)
        constraint.priority = UILayoutPriority(Float(stored._number("priority") ?? 1000))
        constraint.identifier = stored["identifier"]
        objects[stored["id"] ?? ""] = constraint
        let hasBothItems = isInstalled(stored["firstItem"]) && isInstalled(stored["secondItem"])
        constraint.isActive = stored._element!.isInstalled && hasBothItems
      }
    }
    func isInstalled(_ id: String?) -> Bool {
      guard let id else { return true }
      var element = (objects[id] as? UIView)?._stored
      while let part = element, part.isInstalled { element = part.parent }
      return objects[id] != nil && element == nil
    }
    """

  private static let connections = """
    func connect(_ object: NSObject, as coder: NSCoder) {
      for link in coder._list("connections") {
        if link["kind"] == "embed", let container = object as? UIView { embeddings.append((container, link)) }
        if let selector = link["selector"] { addAction(Selector(selector), of: object, as: link) }
        guard let name = link["property"], let target = objects[link["destination"] ?? ""] else { continue }
        _attempt { _connect(name, of: object, to: target, as: link._element!) }
      }
    }
    func addAction(_ action: Selector, of object: NSObject, as link: NSCoder) {
      guard _Scene.shown == nil || _Scene.runsCode, let target = objects[link["destination"] ?? ""] else { return }
      let events: [String: UIControl.Event] = [
        "touchUpInside": .touchUpInside, "touchDown": .touchDown, "valueChanged": .valueChanged,
        "editingChanged": .editingChanged, "primaryActionTriggered": .primaryActionTriggered,
      ]
      if let event = events[link["eventType"] ?? ""] { (object as? UIControl)?.addTarget(target, action: action, for: event) }
      (object as? UIBarButtonItem)?._aim(at: target, action: action)
    }
    func setRuntimeAttributes(of object: NSObject, from coder: NSCoder) {
      for stored in coder._list("userDefinedRuntimeAttributes") {
        let values: [String: () -> Any?] = [
          "boolean": { stored._flag("value") }, "number": { stored._number("value") }, "string": { stored["value"] },
          "color": { stored._colour("value") }, "image": { stored._image("value") },
          "size": { stored._child("value")?._size }, "point": { stored._child("value")?._rect.origin },
          "rect": { stored._child("value")?._rect },
        ]
        guard let path = stored["keyPath"], let value = values[stored["type"] ?? ""]?() else { continue }
        _attempt {
          if _assign(path, of: object, to: value) { return }
          // Without its code, the usual inspectables are taken to lead to the layer.
          if !_Scene.runsCode, _assign("layer." + path, of: object, to: value) { return }
          if _Scene.runsCode { _passOver("the runtime attribute `" + path + "` cannot be set") }
        }
      }
    }
    """
}
