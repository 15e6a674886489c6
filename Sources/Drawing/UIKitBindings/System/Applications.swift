import Interpreter

/// `UIApplication`. The app is active, and has one scene with one window, which fills the screen.
enum Applications {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class UIApplication: UIResponder", of: "UIKit",
      """
      enum State: Int { case active, inactive, background }
      static let shared = UIApplication()
      static var openSettingsURLString: String { "app-settings:" }
      let _scene = UIWindowScene()
      var applicationState: State { .active }
      var connectedScenes: Set<UIScene> { [_scene] }
      var windows: [UIWindow] { _scene.windows }
      var keyWindow: UIWindow? { _scene.keyWindow }
      var isIdleTimerDisabled = false
      var applicationIconBadgeNumber = 0
      var alternateIconName: String? { nil }
      var isProtectedDataAvailable: Bool { true }
      var isRegisteredForRemoteNotifications: Bool { false }
      var preferredContentSizeCategory: UIContentSizeCategory {
        UIContentSizeCategory(EnvironmentValues().dynamicTypeSize)
      }
      var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        EnvironmentValues().layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
      }
      func canOpenURL(_ url: URL) -> Bool {
        if url.scheme == "https" || url.scheme == "http" || url.scheme == "app-settings" { return true }
        return _unknown("whether an app can open a URL is not known")
      }
      func open(_ url: URL, options: _Outside = 0, completionHandler: ((Bool) -> Void)? = nil) {}
      func registerForRemoteNotifications() {}
      func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: Any?) -> Bool { false }
      """),
    LibraryTable(
      "class UIScene: NSObject", of: "UIKit",
      """
      enum ActivationState { case unattached, foregroundActive, foregroundInactive, background }
      var activationState: ActivationState { .foregroundActive }
      """),
    LibraryTable(
      "class UIWindowScene: UIScene", of: "UIKit",
      """
      lazy var windows = [UIWindow(frame: UIScreen.main.bounds)]
      var keyWindow: UIWindow? { windows.first }
      var screen: UIScreen { .main }
      var traitCollection: UITraitCollection { .current }
      """),
    LibraryTable(
      "class UIWindow: UIView", of: "UIKit",
      """
      var windowLevel: _Outside? = nil
      var isKeyWindow: Bool { true }
      var screen: UIScreen { .main }
      var windowScene: UIWindowScene? { UIApplication.shared._scene }
      var rootViewController: UIViewController? = nil {
        didSet {
          oldValue?.viewIfLoaded?.removeFromSuperview()
          guard let view = rootViewController?.view else { return }
          view.translatesAutoresizingMaskIntoConstraints = true
          view.frame = bounds
          view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
          addSubview(view)
        }
      }
      override init(frame: CGRect) { super.init(frame: frame) }
      required init?(coder: NSCoder) { super.init(coder: coder) }
      init(windowScene: _Outside) { super.init(frame: UIScreen.main.bounds) }
      override func _setUp() { if bounds.isEmpty { layer.frame = UIScreen.main.bounds } }
      override var window: UIWindow? { self }
      override var safeAreaInsets: UIEdgeInsets { screen._safeAreaInsets._covering(_plainFrame, within: screen.bounds) }
      func makeKeyAndVisible() {}
      func makeKey() {}
      """),
    LibraryTable("enum UIUserInterfaceLayoutDirection: Int", of: "UIKit", "case leftToRight, rightToLeft"),
    LibraryTable(
      "enum UISemanticContentAttribute: Int", of: "UIKit",
      "case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft"),
  ]
}
