import Interpreter

/// `UIControl` and `UIImageView`.
enum Controls {
  static let tables: [LibraryTable] = [
    .uiKit("class UIControl: UIView", control), .uiKit("class UIImageView: UIView", imageView),
  ]

  private static let control = """
    struct State: OptionSet, Hashable {
      \(optionMembers(["normal": 0, "highlighted": 1, "disabled": 2, "selected": 4, "focused": 8]))
      init() { rawValue = 0 }
    }
    struct Event: OptionSet, Hashable {
      \(optionMembers([
        "touchDown": 1, "touchDownRepeat": 2, "touchDragInside": 4, "touchDragOutside": 8, "touchDragEnter": 16,
        "touchDragExit": 32, "touchUpInside": 64, "touchUpOutside": 128, "touchCancel": 256, "valueChanged": 1 << 12,
        "primaryActionTriggered": 1 << 13, "menuActionTriggered": 1 << 14, "editingDidBegin": 1 << 16,
        "editingChanged": 1 << 17, "editingDidEnd": 1 << 18, "editingDidEndOnExit": 1 << 19, "allTouchEvents": 4095,
        "allEditingEvents": 15 << 16, "allEvents": 0xFFFF_FFFF,
      ]))
    }
    enum ContentHorizontalAlignment: CaseIterable { case center, left, right, fill, leading, trailing }
    enum ContentVerticalAlignment: CaseIterable { case center, top, bottom, fill }
    \(observed("var isEnabled = true\nvar isSelected = false\nvar isHighlighted = false", by: "_stateDidChange()"))
    \(observed("""
      var contentHorizontalAlignment = ContentHorizontalAlignment.center
      var contentVerticalAlignment = ContentVerticalAlignment.center
      """, by: "setNeedsLayout()"))
    var showsMenuAsPrimaryAction = false
    var isTracking: Bool { false }
    var isTouchInside: Bool { false }
    var toolTip: String? = nil
    var _actions: [(events: Event, run: () -> Void)] = []
    var state: State {
      let flags = (_known(isHighlighted, or: false), _known(isEnabled, or: true), _known(isSelected, or: false))
      return State(rawValue: (flags.0 ? 1 : 0) + (flags.1 ? 0 : 2) + (flags.2 ? 4 : 0))
    }
    func _stateDidChange() {}
    func addTarget(_ target: Any?, action: Selector, for events: Event) {
      guard _isKnown(target), _isKnown(events), let object = target as? NSObject else { return }
      _actions.append((events, { [weak object, unowned self] in _ = object?.perform(action, with: self) }))
    }
    func removeTarget(_ target: _Outside, action: _Outside, for events: Event) {
      _actions.removeAll { events.isSuperset(of: $0.events) }
    }
    func addAction(_ action: UIAction, for events: Event) { _actions.append((events, { action._handler?(action) })) }
    func sendActions(for events: Event) {
      for action in _actions where !action.events.isDisjoint(with: events) { action.run() }
    }
    override var _touchRole: String? { _known(isEnabled, or: true) ? "button" : nil }
    override func _tap() {
      super._tap()
      for event in [Event.touchDown, .touchUpInside, .primaryActionTriggered] { sendActions(for: event) }
    }
    /// A look-alike's binding, which tells the control's targets of each new value.
    func _changing<Value>(_ value: Value, _ set: @escaping (Value) -> Void) -> Binding<Value> {
      let change: (Value) -> Void = { [unowned self] next in
        set(next)
        sendActions(for: [.valueChanged, .primaryActionTriggered])
      }
      return Binding(get: { value }, set: change)
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      if coder._flag("enabled") == false { isEnabled = false }
      if coder._flag("selected") == true { isSelected = true }
      contentHorizontalAlignment = coder._case("contentHorizontalAlignment") ?? .center
      contentVerticalAlignment = coder._case("contentVerticalAlignment") ?? .center
    }
    """

  private static let imageView = """
    \(observed("""
      var image: UIImage? = nil
      var highlightedImage: UIImage? = nil
      var isHighlighted = false
      var preferredSymbolConfiguration: UIImage.SymbolConfiguration? = nil
      """, by: "invalidateIntrinsicContentSize()"))
    var adjustsImageSizeForAccessibilityContentSizeCategory = false
    var animationImages: [UIImage]? = nil
    var animationDuration: TimeInterval = 0
    var animationRepeatCount = 0
    var _tintsByDefault = false
    /// A button fades its image with this, and leaves `alpha` to the app.
    var _imageOpacity: CGFloat = 1
    override init(frame: CGRect) { super.init(frame: frame) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    init(image: UIImage?, highlightedImage: UIImage? = nil) {
      super.init(frame: .zero)
      self.image = image
      self.highlightedImage = highlightedImage
      layer._bounds.size = _ready?.size ?? .zero
      layer._position = CGPoint(x: layer._bounds.midX, y: layer._bounds.midY)
    }
    func startAnimating() {}
    func stopAnimating() {}
    var _ready: _ReadyImage? {
      let shown = _known(isHighlighted, or: false) ? highlightedImage ?? image : image
      guard !_isKnown(shown) || shown != nil else { return nil }
      var ready: _ReadyImage? = nil
      _withOwnTraits {
        ready = _ReadyImage(
          shown!, tint: tintColor, tintsByDefault: _tintsByDefault, configuration: preferredSymbolConfiguration,
          isRightToLeft: _isRightToLeft)
      }
      return ready
    }
    override var alignmentRectInsets: UIEdgeInsets {
      guard _isKnown(image), let image else { return .zero }
      return _known(image.alignmentRectInsets, or: .zero)
    }
    override var intrinsicContentSize: CGSize {
      guard let size = _ready?.size else { return super.intrinsicContentSize }
      return alignmentRect(forFrame: CGRect(origin: .zero, size: size)).size
    }
    override func sizeThatFits(_ size: CGSize) -> CGSize { _ready?.size ?? .zero }
    override var _marks: [_Mark] {
      guard let mark = _ready?.mark(in: bounds, mode: _known(contentMode, or: .scaleAspectFit)) else { return [] }
      return [_imageOpacity < 1 ? mark.faded(to: _imageOpacity) : mark]
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      image = coder._image("image")
      preferredSymbolConfiguration = coder._child("preferredSymbolConfiguration")?._symbolConfiguration
    }
    """
}
