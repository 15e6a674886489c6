import Interpreter
import SwiftUIBindings

/// How a `UIView` inherits its traits, and hears that they have changed.
///
/// A key is a number that stands for the traits that change a picture, so that a pass of layout need not compare them.
enum ViewTraits {
  private static let traitTypes = [
    "UITraitUserInterfaceStyle", "UITraitPreferredContentSizeCategory", "UITraitLayoutDirection",
    "UITraitHorizontalSizeClass", "UITraitVerticalSizeClass", "UITraitDisplayScale", "UITraitAccessibilityContrast",
    "UITraitLegibilityWeight",
  ]

  static let tables: [LibraryTable] =
    [
      .uiKit("enum _Screen", screen, natives: [isSnapshot]), .uiKit("extension UITraitCollection", collection),
      .uiKit("protocol UITraitEnvironment: AnyObject", "var traitCollection: UITraitCollection { get }"),
      .uiKit("extension UIView: UITraitEnvironment"), .uiKit("extension UIViewController: UITraitEnvironment"),
      .uiKit("extension UITraitEnvironment where Self: UIResponder", registering),
      .uiKit(
        "protocol UIContentSizeCategoryAdjusting: AnyObject", "var adjustsFontForContentSizeCategory: Bool { get set }"),
    ] + traitTypes.map { .uiKit("enum \($0)") }

  private static let isSnapshot = LibraryTable.Entry.native("static var isSnapshot: Bool") {
    .bool(try Easel($0).conditions.isSnapshot)
  }

  private static let screen = """
    static var known: (traits: UITraitCollection, key: Int)? = nil
    static var state: (traits: UITraitCollection, key: Int) {
      if let known { return known }
      let traits = UITraitCollection(EnvironmentValues())
      known = (traits, traits._key)
      return known!
    }
    static var knownAtStart: (traits: UITraitCollection, key: Int)? = nil
    /// The traits that a new view has heard of. A test makes its views at the simulator's usual text size, and gives
    /// them that of the snapshot later.
    static var stateAtStart: (traits: UITraitCollection, key: Int) {
      if let knownAtStart { return knownAtStart }
      var traits = state.traits
      if isSnapshot { traits.preferredContentSizeCategory = .large }
      knownAtStart = (traits, traits._key)
      return knownAtStart!
    }
    /// A test overrides the direction of its views, and leaves that of the app alone.
    static var isAppRightToLeft: Bool { !isSnapshot && state.traits.layoutDirection == .rightToLeft }
    static func forgetTraits() {
      known = nil
      knownAtStart = nil
    }
    """

  private static let collection = """
    static var systemTraitsAffectingColorAppearance: [Any] { [UITraitUserInterfaceStyle.self] }
    var _key: Int {
      let flags = [
        userInterfaceStyle == .dark, layoutDirection == .rightToLeft, horizontalSizeClass == .regular,
        verticalSizeClass == .compact,
      ]
      return flags.reversed().reduce(preferredContentSizeCategory._position) { 2 * $0 + ($1 ? 1 : 0) }
    }
    func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
      userInterfaceStyle != other?.userInterfaceStyle
    }
    func containsTraits(in other: UITraitCollection?) -> Bool {
      let joined = UITraitCollection(traitsFrom: [self, other ?? self])
      return joined._key == _key && joined.userInterfaceIdiom == userInterfaceIdiom
    }
    func _differs(from other: UITraitCollection, in trait: Any) -> Bool {
      switch trait {
      case is UITraitUserInterfaceStyle.Type: userInterfaceStyle != other.userInterfaceStyle
      case is UITraitPreferredContentSizeCategory.Type:
        preferredContentSizeCategory != other.preferredContentSizeCategory
      case is UITraitLayoutDirection.Type: layoutDirection != other.layoutDirection
      case is UITraitHorizontalSizeClass.Type: horizontalSizeClass != other.horizontalSizeClass
      case is UITraitVerticalSizeClass.Type: verticalSizeClass != other.verticalSizeClass
      default: false
      }
    }
    func performAsCurrent(_ actions: () -> Void) {
      let outer = _Traits.current
      let wasDark = _exchangeAppearance(isDark: userInterfaceStyle == .dark)
      _Traits.current = self
      _attempt(actions)
      _Traits.current = outer
      _ = _exchangeAppearance(isDark: wasDark)
    }
    """

  private static let registering = """
    @discardableResult
    func registerForTraitChanges(_ traits: [Any], handler: @escaping (Self, UITraitCollection) -> Void) -> Any {
      _traitWatchers.append { [unowned self] previous in
        if traits.contains(where: { self.traitCollection._differs(from: previous, in: $0) }) { handler(self, previous) }
      }
      return 0
    }
    @discardableResult func registerForTraitChanges(_ traits: [Any], action: Selector) -> Any {
      registerForTraitChanges(traits) { (owner: Self, _: UITraitCollection) in _ = owner.perform(action) }
    }
    """

  static let members = """
    /// The traits that it last heard of, and their key.
    var _heardTraits = _Screen.stateAtStart.traits
    var _traitKey = _Screen.stateAtStart.key
    var _overrides: UITraitCollection? = nil
    var traitOverrides: UITraitCollection {
      get { _overrides ?? UITraitCollection() }
      set { _overrides = newValue }
    }
    var overrideUserInterfaceStyle: UIUserInterfaceStyle {
      get { traitOverrides.userInterfaceStyle }
      set { traitOverrides.userInterfaceStyle = _known(newValue, or: .unspecified) }
    }
    var semanticContentAttribute = UISemanticContentAttribute.unspecified { didSet { _invalidateSolution() } }
    var traitCollection: UITraitCollection {
      let inherited = superview?.traitCollection ?? _Screen.state.traits
      guard _overrides != nil || _controller != nil else { return inherited }
      return UITraitCollection(traitsFrom: [inherited] + (_controller?._allOverrides ?? []) + [traitOverrides])
    }
    var _isDark: Bool { _traitKey & 1 != 0 }
    var _isRightToLeft: Bool {
      semanticContentAttribute == .unspecified ? _traitKey & 2 != 0 : semanticContentAttribute == .forceRightToLeft
    }
    var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
      _isRightToLeft ? .rightToLeft : .leftToRight
    }
    static func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
      -> UIUserInterfaceLayoutDirection
    {
      guard attribute == .unspecified else { return attribute == .forceRightToLeft ? .rightToLeft : .leftToRight }
      return _Screen.state.key & 2 != 0 ? .rightToLeft : .leftToRight
    }
    func _withOwnTraits(_ work: () -> Void) { _heardTraits.performAsCurrent(work) }
    /// The system's subclasses follow their new traits here.
    func _traitsDidChange() {}
    func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    func updateTraitsIfNeeded() { _updateTraitsInTree() }
    func _updateTraitsInTree(_ inherited: Int? = nil) {
      _inheritTraits(inherited)
      for view in _subviews { view._updateTraitsInTree(_traitKey) }
    }
    func _inheritTraits(_ inherited: Int?) {
      if inherited == _traitKey, _overrides == nil, _controller == nil { return }
      let traits = _known(traitCollection, or: _heardTraits)
      guard case let key = traits._key, key != _traitKey else { return }
      let previous = _heardTraits
      _heardTraits = traits
      _traitKey = key
      _traitsDidChange()
      invalidateIntrinsicContentSize()
      _withOwnTraits {
        if let _controller {
          _controller.traitCollectionDidChange(previous)
          for tell in _controller._traitWatchers { tell(previous) }
        }
        traitCollectionDidChange(previous)
        for tell in _traitWatchers { tell(previous) }
      }
    }
    """
}
