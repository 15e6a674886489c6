import Interpreter

/// As much of UIKit as a test needs to host a SwiftUI view: controllers, with their views and windows.
///
/// The `_unwrap` of each hands a shot on to what it holds.
enum HostingViews {
  static let tables: [LibraryTable] = [
    LibraryTable("extension UIView", of: "UIKit", view),
    LibraryTable("extension UIWindow", of: "UIKit", window),
    LibraryTable("class UIViewController: NSObject", of: "UIKit", controller),
    LibraryTable("class UIHostingController<Content: View>: UIViewController", of: "UIKit", hostingController),
    LibraryTable("class UINavigationController: UIViewController", of: "UIKit", navigationController),
  ]

  private static let view = """
    func _frame(_ shot: inout _Shot) {
      if shot.config.size == nil, _isKnown(frame.width + frame.height), !frame.isEmpty { shot.config.size = frame.size }
      if overrideUserInterfaceStyle != .unspecified { shot.config.traits.userInterfaceStyle = overrideUserInterfaceStyle }
    }
    func _unwrap(_ shot: inout _Shot) -> Bool {
      guard let _controller else { return false }
      _frame(&shot)
      shot.subject = _controller
      return true
    }
    """

  private static let window = """
    var rootViewController: UIViewController? {
      get { _controller as? UIViewController }
      set {
        _controller = newValue
        newValue?._appearance = _Moment()
      }
    }
    func makeKeyAndVisible() {}
    """

  private static let controller = """
    lazy var view: UIView! = {
      let made = UIView(frame: UIScreen.main.bounds)
      made._controller = self
      return made
    }()
    var title: String? = nil
    var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified
    /// When it was put into a window.
    var _appearance: _Moment? = nil
    var _content: Any? { nil }
    override init() { super.init() }
    func loadViewIfNeeded() {}
    func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {}
    func endAppearanceTransition() {}
    func _unwrap(_ shot: inout _Shot) -> Bool {
      guard let _content else { return false }
      view._frame(&shot)
      if overrideUserInterfaceStyle != .unspecified { shot.config.traits.userInterfaceStyle = overrideUserInterfaceStyle }
      shot.timeOnScreen = shot.timeOnScreen ?? _appearance?.timeSince
      shot.subject = _content
      return true
    }
    """

  private static let hostingController = """
    var rootView: Content
    init(rootView: Content) {
      self.rootView = rootView
      super.init()
    }
    override var _content: Any? {
      guard _isKnown(view.backgroundColor), let colour = view.backgroundColor, colour != .clear else { return rootView }
      return rootView.frame(maxWidth: .infinity, maxHeight: .infinity).background(Color(uiColor: colour).ignoresSafeArea())
    }
    """

  private static let navigationController = """
    let _root: UIViewController
    init(rootViewController: UIViewController) {
      _root = rootViewController
      super.init()
    }
    override var _content: Any? {
      guard let inner = _root._content as? any View else { return nil }
      guard let title = _root.title else { return NavigationStack { AnyView(inner) } }
      return NavigationStack { AnyView(inner).navigationBarTitle(Text(verbatim: title), displayMode: .inline) }
    }
    """
}
