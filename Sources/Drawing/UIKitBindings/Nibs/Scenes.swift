import Catalog
import Interpreter
import Styles
import SwiftUIBindings
import XML

/// Makes the view of one scene of a storyboard or a xib, when no story says how.
package struct SceneMaker {
  private let interpreter: Interpreter
  private let screen: SizeClasses

  package init(_ interpreter: Interpreter, on device: Device) {
    self.interpreter = interpreter
    screen = SizeClasses(of: device)
  }

  /// - Parameters:
  ///   - object: A storyboard's controller, or a view at the top of a xib.
  ///   - width: The width of a view that is as tall as it needs. It is nil for one that fills the picture.
  package func view(of object: XMLTree.Element, in path: String, width: Double?, runsCode: Bool) throws -> TypedValue {
    try call(
      "view(of:width:runsCode:)", element(object, in: path), .optional(width.map(Value.double)), .bool(runsCode))
  }

  private func element(_ xml: XMLTree.Element, in path: String) -> Value {
    .wrapping(NibElement(xml, path: path, on: screen))
  }

  private func call(_ name: String, _ first: Value, _ second: Value, _ third: Value) throws -> TypedValue {
    let type = interpreter.libraryType("_Scene")
    return TypedValue(try type.call(name, on: .type(type), first, second, third), interpreter.libraryType("_Embedded"))
  }
}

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
      guard _isKnown(subject) else { return _Embedded(subject) }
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
    static func ownClass(of coder: NSCoder) -> AnyClass? {
      guard runsCode, let name = coder["customClass"] else { return nil }
      guard let found = _class(named: name, inModule: coder["customModule"]) else {
        return _unknown("the class `" + name + "` is not among its Swift sources")
      }
      return found
    }
    static func controller(at element: _Element) -> NSObject {
      let stored = ownClass(of: NSCoder()._at(element))
      guard _isKnown(stored) else { return stored as! NSObject }
      var failure: NSObject? = nil
      let controller = UIStoryboard(_root: element.root)._controller(at: element) { coder in
        guard let stored else { return nil }
        let own = make(stored, with: coder, decodes: true)
        if _isKnown(own), let usable = own as? UIViewController { return usable }
        failure = _isKnown(own) ? _unknown("its class inherits from one that is not known") : own
        return UIViewController()
      }
      return _isKnown(failure) && failure == nil ? controller : failure!
    }
    static func object(inXibAt element: _Element) -> NSObject {
      let owner = owner(ofXibAt: element)
      guard _isKnown(owner) else { return owner! }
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
      let own = ownClass(of: NSCoder()._at(stored))
      guard _isKnown(own) else { return own as! NSObject }
      if let own { return make(own, with: NSCoder(), decodes: false) }
      guard element.isOwnersView, element.name != "tableViewCell" else { return nil }
      let controller = UIViewController()
      UINib(_root: element.root).instantiate(withOwner: controller)
      return controller
    }
    static func checked(_ view: UIView, at element: _Element) -> NSObject {
      let own = ownClass(of: NSCoder()._at(element))
      guard _isKnown(own) else { return own as! NSObject }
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
    }
    var fittedSize: CGSize {
      let content = _subviews[0]
      let wanted = CGSize(width: width ?? stored.width, height: 0)
      bounds.size.width = wanted.width
      layoutIfNeeded()
      let fitted = content.systemLayoutSizeFitting(
        wanted, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel)
      let height = _known(fitted.height, or: 0)
      let sizesItself = content is UITableViewCell && height != 44 || content is UITableViewHeaderFooterView
      return CGSize(width: wanted.width, height: sizesItself && height > 20 ? height : max(height, stored.height))
    }
    """
}
