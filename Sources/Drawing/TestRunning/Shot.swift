import Interpreter
import Styles
import SwiftProgram

/// What a test hands to a snapshot library for one image: a view, and how it is to be framed.
package struct Shot {
  package enum Frame {
    /// The test frames it with code that could not be run.
    case unknown
    /// The view is offered no room at all, and the picture is as large as the view then is.
    case smallest
    case fixed(width: Double, height: Double, safeArea: Device.SafeArea)
  }

  /// A window, its controller, a navigation controller and a hosting controller are the most that tests stack.
  private static let deepestHosting = 8

  /// It may be unknown, or be no SwiftUI view.
  package let subject: TypedValue
  package private(set) var frame = Frame.unknown
  /// Each trait is nil where the test leaves it to the simulator.
  package let isDark: Bool?
  package let isRightToLeft: Bool?
  package let textSize: TextSize?
  package let isPad: Bool
  /// Whether it is drawn as the screen shows it, in the app's own window.
  package let isInKeyWindow: Bool
  /// How long the view has been in a window, in seconds. It is nil if the picture is taken as soon as it is there.
  package let timeOnScreen: Double?

  /// Reads a `_Shot`.
  init(_ written: TypedValue) throws {
    var shot = written
    for _ in 0..<Self.deepestHosting {
      guard case .object = try shot.get("subject").content?.value, let inner = try shot.get("_inner").content else {
        break
      }
      shot = inner
    }
    func known(_ name: String) -> TypedValue? {
      (try? shot.get(name))?.content.flatMap { $0.value.unknown == nil ? $0 : nil }
    }
    func number(_ name: String) -> Double? { try? known(name)?.value.asDouble }

    subject = try shot.get("subject")
    isDark = try known("isDark")?.value.asBool
    isRightToLeft = try known("isRightToLeft")?.value.asBool
    textSize = try (known("textSize")?.value.asInt).flatMap(TextSize.init(rawValue:))
    isPad = try known("isPad")?.value.asBool == true
    isInKeyWindow = try known("isInKeyWindow")?.value.asBool == true
    timeOnScreen = number("timeOnScreen")
    if let width = number("width"), let height = number("height") {
      let safeArea = Device.SafeArea(top: number("top") ?? 0, bottom: number("bottom") ?? 0, sides: number("left") ?? 0)
      frame = .fixed(width: width, height: height, safeArea: safeArea)
    } else if try known("isSmallest")?.value.asBool == true {
      frame = .smallest
    }
  }
}

extension Shot {
  static let table = LibraryTable("struct _Shot", module: "XCTest", [.source(members), showing])

  /// The second shot is for when the strategy could not be run.
  private static let showing = LibraryTable.Entry.native(
    "static func show(_ shot: _Shot, orElse plain: _Shot)", .storesArguments
  ) { call in
    let known = call[0].unknown == nil ? call[0] : call[1]
    try call.recorder?.show(Result { try Shot(TypedValue(known, call.type(of: 0))) })
    return .void
  }

  private static let members = """
    var subject: Any
    var config = ViewImageConfig()
    var isSmallest = false
    var isInKeyWindow = false
    var timeOnScreen: Double? = nil
    init(_ subject: Any) { self.subject = subject }
    /// A finished picture keeps its size, even beside a recording of another.
    init(image: UIImage) {
      let view = UIImageView(image: image)
      view.contentMode = .topLeft
      subject = view
      config.size = image.size
    }
    init(_ subject: Any, on config: ViewImageConfig, size: CGSize? = nil, traits: UITraitCollection, inKeyWindow: Bool) {
      self.subject = subject
      isInKeyWindow = inKeyWindow
      // The library moves a controller into a window of its own.
      if let controller = subject as? UIViewController, controller._swiftUI == nil {
        controller.viewIfLoaded?.removeFromSuperview()
      }
      self.config = config
      self.config.size = size ?? config.size
      self.config.traits = UITraitCollection(traitsFrom: [config.traits, traits])
    }
    /// The shot of what a controller, a view or a window of UIKit holds.
    var _inner: _Shot? {
      var inner = self
      if let controller = subject as? UIViewController { return controller._unwrap(&inner) ? inner : nil }
      return (subject as? UIView)?._unwrap(&inner) == true ? inner : nil
    }
    var width: Double? { config.size.map { Double($0.width) } }
    var height: Double? { config.size.map { Double($0.height) } }
    var top: Double { Double(config.safeArea.top) }
    var bottom: Double { Double(config.safeArea.bottom) }
    var left: Double { Double(config.safeArea.left) }
    var isDark: Bool? {
      config.traits.userInterfaceStyle == .unspecified ? nil : config.traits.userInterfaceStyle == .dark
    }
    var isRightToLeft: Bool? {
      config.traits.layoutDirection == .unspecified ? nil : config.traits.layoutDirection == .rightToLeft
    }
    var isPad: Bool { config.traits.userInterfaceIdiom == .pad && config.traits.horizontalSizeClass != .compact }
    var textSize: Int? {
      (config.traits._others["preferredContentSizeCategory"] as? UIContentSizeCategory)?._position
    }
    """
}
