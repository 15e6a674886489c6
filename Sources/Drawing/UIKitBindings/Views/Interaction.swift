import Interpreter

/// Responders, gestures, actions and accessibility. Of the gestures, only a tap is ever recognised.
enum Interaction {
  private static let gestures = ["Tap", "LongPress", "Pan", "Swipe", "Pinch", "Rotation", "Hover", "ScreenEdgePan"]

  /// These only hear of what a user does.
  private static let delegates = [
    "GestureRecognizer", "SearchBar", "NavigationController", "TabBarController",
    "AdaptivePresentationController",
  ]

  static let tables: [LibraryTable] =
    [
      .uiKit("class UIResponder: NSObject", responder, accessible),
      .uiKit("class UIEvent: NSObject"), .uiKit("class UITouch: NSObject"),
      .uiKit("class UIGestureRecognizer: NSObject", recogniser),
      .uiKit("class UIMenuElement: NSObject", "var title = \"\"\nvar image: UIImage? = nil"),
      .uiKit("class UIAction: UIMenuElement", action),
      .uiKit(
        "class UIMenu: UIMenuElement",
        "convenience init(title: String = \"\", image: UIImage? = nil, options: _Outside = 0, children: _Outside) { self.init() }"
      ),
      .uiKit("enum UIAccessibility", settings),
      .uiKit("enum UIAccessibilityContainerType", "case none, dataTable, list, landmark, semanticGroup"),
      .uiKitOptions(
        "UIAccessibilityTraits",
        [
          "none": 0, "button": 1, "link": 2, "image": 4, "selected": 8, "playsSound": 16, "keyboardKey": 32,
          "staticText": 64, "summaryElement": 128, "notEnabled": 256, "updatesFrequently": 512, "searchField": 1024,
          "startsMediaSession": 2048, "adjustable": 4096, "allowsDirectInteraction": 8192, "header": 65536,
          "tabBar": 32768, "toggleButton": 131072,
        ]),
    ] + delegates.map { .uiKit("@objc protocol UI\($0)Delegate: NSObjectProtocol") }
    + gestures.map { .uiKit("class UI\($0)GestureRecognizer: UIGestureRecognizer") }

  private static let responder = """
    var _traitWatchers: [(UITraitCollection) -> Void] = []
    var next: UIResponder? { nil }
    var isFirstResponder: Bool { false }
    var canBecomeFirstResponder: Bool { false }
    var restorationIdentifier: String? = nil
    @discardableResult func becomeFirstResponder() -> Bool { true }
    @discardableResult func resignFirstResponder() -> Bool { true }
    func reloadInputViews() {}
    \(each(of: "Began", "Moved", "Ended", "Cancelled") {
      "func touches\($0)(_ touches: Set<UITouch>, with event: UIEvent?) {}"
    })
    \(each(of: "WillShow", "DidShow", "WillHide", "DidHide", "WillChangeFrame", "DidChangeFrame") {
      notification("keyboard" + $0)
    })
    """

  static let accessible = """
    var isAccessibilityElement = false
    var _spokenLabel: String? = nil
    var accessibilityLabel: String? {
      get { _spokenLabel }
      set { _spokenLabel = newValue }
    }
    var accessibilityHint: String? = nil
    var accessibilityValue: String? = nil
    var accessibilityIdentifier: String? = nil
    var accessibilityTraits: UIAccessibilityTraits = []
    var accessibilityElements: [Any]? = nil
    var accessibilityCustomActions: _Outside? = nil
    var accessibilityContainerType = UIAccessibilityContainerType.none
    var accessibilityElementsHidden = false
    var accessibilityViewIsModal = false
    var shouldGroupAccessibilityChildren = false
    var accessibilityAttributedLabel: NSAttributedString? = nil
    var accessibilityUserInputLabels: [String]! = nil
    var accessibilityLanguage: String? = nil
    var accessibilityRespondsToUserInteraction = false
    """

  static let viewMembers = """
    var isUserInteractionEnabled = true
    var isMultipleTouchEnabled = false
    var isExclusiveTouch = false
    var accessibilityIgnoresInvertColors = false
    var showsLargeContentViewer = false
    var largeContentTitle: String? = nil
    var largeContentImage: UIImage? = nil
    var scalesLargeContentImage = false
    var isFocused: Bool { false }
    var canBecomeFocused: Bool { false }
    var gestureRecognizers: [UIGestureRecognizer]? = nil
    /// This is `button`, `row`, `field`, `editor` or `scroller`, or nil for a view that takes no touch itself.
    var _touchRole: String? { _onTap == nil && _tapRecognisers.isEmpty ? nil : "button" }
    var _touchName: String? = nil
    var _onTap: (() -> Void)? = nil
    var _tapRecognisers: [UIGestureRecognizer] {
      guard _isKnown(gestureRecognizers), let all = gestureRecognizers else { return [] }
      return all.filter { _isKnown($0) && $0 is UITapGestureRecognizer && _known($0.isEnabled, or: true) }
    }
    func _tap() {
      _onTap?()
      for recogniser in _tapRecognisers {
        recogniser.view = self
        recogniser.state = .ended
        for action in recogniser._actions { action() }
      }
    }
    func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
      gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
    }
    func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
      gestureRecognizers?.removeAll { $0 === recognizer }
    }
    func addInteraction(_ interaction: _Outside) {}
    func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }
    @discardableResult func endEditing(_ force: Bool) -> Bool { true }
    """

  private static let recogniser = """
    enum State { case possible, began, changed, ended, cancelled, failed }
    struct Direction: OptionSet { \(optionMembers(["right": 1, "left": 2, "up": 4, "down": 8])) }
    var state = State.possible
    var delegate: _Outside? = nil
    var isEnabled = true
    var cancelsTouchesInView = true
    var delaysTouchesBegan = false
    var delaysTouchesEnded = true
    var numberOfTapsRequired = 1
    var numberOfTouchesRequired = 1
    var minimumPressDuration: TimeInterval = 0.5
    var direction: Direction = []
    override init() { super.init() }
    weak var view: UIView? = nil
    var _actions: [() -> Void] = []
    init(target: Any?, action: Selector?) {
      super.init()
      if _isKnown(action), let action { addTarget(target, action: action) }
    }
    func addTarget(_ target: Any?, action: Selector) {
      guard _isKnown(target), let object = target as? NSObject else { return }
      _actions.append { [weak object, unowned self] in _ = object?.perform(action, with: self) }
    }
    func require(toFail other: _Outside) {}
    """

  private static let action = """
    var _handler: ((UIAction) -> Void)? = nil
    convenience init(
      title: String = "", image: UIImage? = nil, identifier: _Outside = 0, attributes: _Outside = 0,
      state: _Outside = 0,
      handler: @escaping (UIAction) -> Void
    ) {
      self.init()
      self.title = title
      self.image = image
      _handler = handler
    }
    """

  private static let switches = [
    "isVoiceOverRunning", "isBoldTextEnabled", "isReduceMotionEnabled", "isReduceTransparencyEnabled",
    "isDarkerSystemColorsEnabled", "isInvertColorsEnabled", "isSwitchControlRunning", "buttonShapesEnabled",
    "shouldDifferentiateWithoutColor", "isGrayscaleEnabled", "isOnOffSwitchLabelsEnabled",
  ]

  private static let settings =
    (switches.map { "static var \($0): Bool { false }" }
    + ["voiceOver", "boldText", "reduceMotion", "reduceTransparency", "buttonShapesEnabled"].map {
      notification($0 + "StatusDidChange")
    } + ["static func post(notification: _Outside, argument: _Outside) {}"]).joined(separator: "\n")

  /// The system never posts it.
  static func notification(_ name: String) -> String {
    "static var \(name)Notification: Notification.Name { .init(\"UI \(name)\") }"
  }
}
