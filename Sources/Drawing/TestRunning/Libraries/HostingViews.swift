import Interpreter

/// How a shot finds what to draw in a view, a controller or a window of UIKit.
///
/// One that only hosts a SwiftUI view hands the shot on to that, which is then drawn in the frames that were measured
/// for SwiftUI. The `_unwrap` of each says whether it has done so.
enum HostingViews {
  static let tables: [LibraryTable] = [
    LibraryTable("extension UIView", of: "UIKit", view),
    LibraryTable("extension UIViewController", of: "UIKit", controller),
  ]

  private static let view = """
    func _frame(_ shot: inout _Shot) {
      if shot.config.size == nil, !frame.isEmpty { shot.config.size = frame.size }
      if overrideUserInterfaceStyle != .unspecified { shot.config.traits.userInterfaceStyle = overrideUserInterfaceStyle }
    }
    func _unwrap(_ shot: inout _Shot) -> Bool {
      guard let controller = (self as? UIWindow)?.rootViewController ?? _controller, controller._swiftUI != nil else { return false }
      _frame(&shot)
      shot.subject = controller
      return true
    }
    """

  private static let controller = """
    var _swiftUI: AnyView? {
      if let content = _hostedContent {
        guard _isKnown(view.backgroundColor), let colour = view.backgroundColor, colour != .clear, colour != .systemBackground
        else { return content }
        return AnyView(content.frame(maxWidth: .infinity, maxHeight: .infinity).background(Color(uiColor: colour).ignoresSafeArea()))
      }
      guard let root = (self as? UINavigationController)?.topViewController, let inner = root._swiftUI else { return nil }
      guard let title = root.title else { return AnyView(NavigationStack { inner }) }
      return AnyView(NavigationStack { inner.navigationBarTitle(Text(verbatim: title), displayMode: .inline) })
    }
    func _unwrap(_ shot: inout _Shot) -> Bool {
      if let _appearanceTime, _Scheduler.now > _appearanceTime { shot.timeOnScreen = shot.timeOnScreen ?? _Scheduler.now - _appearanceTime }
      guard let content = _swiftUI else { return false }
      view._frame(&shot)
      if overrideUserInterfaceStyle != .unspecified { shot.config.traits.userInterfaceStyle = overrideUserInterfaceStyle }
      shot.subject = content
      return true
    }
    """
}
