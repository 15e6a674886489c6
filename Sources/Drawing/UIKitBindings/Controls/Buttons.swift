import Interpreter

/// `UIButton`, with a title and an image for each state or with a configuration.
enum Buttons {
  static let tables: [LibraryTable] = [
    .uiKit("class UIButton: UIControl", button, states, plainLayout, ButtonConfigurations.members, decoding)
  ]

  private static let button = """
    enum ButtonType { case custom, system, detailDisclosure, infoLight, infoDark, contactAdd, close, roundedRect }
    var buttonType = ButtonType.custom
    let _label = UILabel(frame: .zero)
    let _icon = UIImageView(frame: .zero)
    var titleLabel: UILabel? { _label }
    var imageView: UIImageView? { _icon }
    var menu: UIMenu? = nil
    var role: _Outside? = nil
    var adjustsImageWhenHighlighted = true
    var adjustsImageWhenDisabled = true
    var adjustsImageSizeForAccessibilityContentSizeCategory = false
    var isPointerInteractionEnabled = false
    var showsTouchWhenHighlighted = false
    var changesSelectionAsPrimaryAction = false
    convenience init(type: ButtonType, primaryAction: UIAction? = nil) {
      self.init(frame: .zero)
      _become(_known(type, or: .system))
      _take(primaryAction)
    }
    convenience init(primaryAction: UIAction?) { self.init(type: .system, primaryAction: primaryAction) }
    convenience init(frame: CGRect, primaryAction: UIAction?) {
      self.init(frame: frame)
      _take(primaryAction)
    }
    override func _setUp() {
      _label.font = .systemFont(ofSize: 18)
      _label.lineBreakMode = .byTruncatingMiddle
      _insert(_icon, at: 0)
      _insert(_label, at: 1)
    }
    func _become(_ type: ButtonType) {
      let symbols: [ButtonType: String] = [
        .detailDisclosure: "info.circle", .infoLight: "info.circle", .infoDark: "info.circle",
        .contactAdd: "plus.circle",
        .close: "xmark.circle.fill",
      ]
      buttonType = type
      if type != .custom { _label.font = .systemFont(ofSize: 15) }
      if let name = symbols[type] { setImage(UIImage(systemName: name), for: .normal) }
      if type == .close { _ownTint = .systemGray2 }
    }
    func _take(_ action: UIAction?) {
      guard let action else { return }
      if !action.title.isEmpty { setTitle(action.title, for: .normal) }
      if let image = action.image { setImage(image, for: .normal) }
      addAction(action, for: .primaryActionTriggered)
    }
    override var forLastBaselineLayout: UIView { self }
    override var _firstBaseline: CGFloat? {
      (intrinsicContentSize.height - _label._font.lineHeight) / 2 + _label._font.ascender
    }
    override var _lastBaseline: CGFloat? {
      (intrinsicContentSize.height - _label._font.lineHeight) / 2 - _label._font.descender
    }
    override var _wraps: Bool { configuration != nil }
    override var intrinsicContentSize: CGSize { _fittingSize(atWidth: _wrapWidth) }
    override func sizeThatFits(_ size: CGSize) -> CGSize { _fittingSize(atWidth: size.width) }
    func _fittingSize(atWidth width: CGFloat) -> CGSize {
      _updateConfigurationIfNeeded()
      return configuration == nil ? _plainSize : _configuredSize(atWidth: width)
    }
    override func _traitsDidChange() { _stateDidChange() }
    override func tintColorDidChange() { _showContent() }
    override func _stateDidChange() {
      _needsConfiguration = true
      _showContent()
    }
    func _showContent() {
      if configuration == nil { _showPlainContent() } else { _showConfiguredContent() }
      invalidateIntrinsicContentSize()
    }
    override func layoutSubviews() {
      super.layoutSubviews()
      _updateConfigurationIfNeeded()
      if configuration == nil { _layOutPlainContent() } else { _layOutConfiguredContent() }
    }
    override var _marks: [_Mark] {
      if configuration != nil { return _backgroundMarks + super._marks }
      if buttonType == .system, _known(isSelected, or: false) { _passOver("a system button's selection is not drawn") }
      guard _isKnownOrPassedOver(currentBackgroundImage) else {
        // Its title is often white, and could not be read on nothing.
        return [_Mark.fill(Path(roundedRect: bounds, cornerRadius: 6), with: UIColor.systemGray3)] + super._marks
      }
      guard let image = currentBackgroundImage else { return super._marks }
      let mark = _ReadyImage(image, tint: tintColor).mark(in: backgroundRect(forBounds: bounds))
      return [mark.faded(to: _opacity(ofImageAmong: _backgroundImages))] + super._marks
    }
    """

  private static let parts = [
    (name: "Title", type: "String", getter: "title"), (name: "TitleColor", type: "UIColor", getter: "titleColor"),
    (name: "AttributedTitle", type: "NSAttributedString", getter: "attributedTitle"),
    (name: "Image", type: "UIImage", getter: "image"),
    (name: "BackgroundImage", type: "UIImage", getter: "backgroundImage"),
  ]

  /// Each value is in a `_Storage`, so that one which is not known leaves the others known.
  private static let states =
    parts.map { part in
      """
      var _\(part.getter)s: [UInt: _Storage<\(part.type)?>] = [:]
      func \(part.getter)(for state: State) -> \(part.type)? { (_\(part.getter)s[state.rawValue] ?? _\(part.getter)s[0])?.value }
      func set\(part.name)(_ value: \(part.type)?, for state: State) {
        let isNil = _isKnown(value) && value == nil
        _\(part.getter)s[_known(state, or: .normal).rawValue] = isNil ? nil : _Storage(value)
        _showContent()
      }
      """
    }.joined(separator: "\n") + """

      var currentTitle: String? { title(for: state) }
      var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
      var currentImage: UIImage? { image(for: state) }
      var currentBackgroundImage: UIImage? { backgroundImage(for: state) }
      /// A disabled button fades an image that was not made for that state.
      func _opacity(ofImageAmong images: [UInt: _Storage<UIImage?>]) -> CGFloat {
        let fades = state.contains(.disabled) && images[state.rawValue] == nil
        return fades && _known(adjustsImageWhenDisabled, or: true) ? 0.5 : 1
      }
      var currentTitleColor: UIColor {
        if buttonType != .custom, state.contains(.disabled), _titleColors[state.rawValue] == nil { return .tertiaryLabel }
        return titleColor(for: state) ?? (buttonType == .custom ? .white : tintColor)
      }
      func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
        _icon.preferredSymbolConfiguration = configuration
      }
      """

  /// A button without insets keeps 6 points above and below its title.
  private static let plainLayout = """
    \(observed("""
      var contentEdgeInsets = UIEdgeInsets.zero
      var titleEdgeInsets = UIEdgeInsets.zero
      var imageEdgeInsets = UIEdgeInsets.zero
      """, by: "invalidateIntrinsicContentSize()"))
    func _showPlainContent() {
      _label.textColor = currentTitleColor
      if (_attributedTitles[state.rawValue] ?? _attributedTitles[0]) == nil {
        _label.text = currentTitle
      } else {
        _label.attributedText = currentAttributedTitle
      }
      _icon._imageOpacity = _opacity(ofImageAmong: _images)
      _icon._tintsByDefault = buttonType != .custom
      _icon.image = currentImage
    }
    var _plainSize: CGSize {
      let title = _label.sizeThatFits(.zero)
      let image = _icon.sizeThatFits(.zero)
      let insets = _known(contentEdgeInsets, or: .zero)
      var size = CGSize(
        width: title.width.rounded(.up) + image.width, height: max(title.height.rounded(.up), image.height))
      if size.height == 0 { size.height = _label._font.lineHeight.rounded(.up) }
      if insets != .zero { return CGSize(width: size.width + insets._across, height: size.height + insets._down) }
      if image.width == 0 { size = CGSize(width: max(size.width, 30), height: size.height + 12) }
      return size
    }
    func contentRect(forBounds bounds: CGRect) -> CGRect { bounds.inset(by: _known(contentEdgeInsets, or: .zero)) }
    /// The share of the spare width that lies to the left of the content.
    var _side: CGFloat {
      switch contentHorizontalAlignment {
      case .left: 0
      case .right: 1
      case .leading: _isRightToLeft ? 1 : 0
      case .trailing: _isRightToLeft ? 0 : 1
      default: 0.5
      }
    }
    func _frame(of size: CGSize, in room: CGRect, before: CGFloat, total: CGFloat) -> CGRect {
      let share: CGFloat = contentVerticalAlignment == .top ? 0 : contentVerticalAlignment == .bottom ? 1 : 0.5
      return CGRect(
        origin: CGPoint(
          x: room.minX + _side * (room.width - total) + before, y: room.minY + share * (room.height - size.height)),
        size: size)
    }
    func backgroundRect(forBounds bounds: CGRect) -> CGRect { bounds }
    func imageRect(forContentRect room: CGRect) -> CGRect { _plainFrames(in: room).image }
    func titleRect(forContentRect room: CGRect) -> CGRect { _plainFrames(in: room).title }
    func _layOutPlainContent() {
      let room = contentRect(forBounds: bounds)
      _icon.frame = imageRect(forContentRect: room)
      _label.frame = titleRect(forContentRect: room)
    }
    func _plainFrames(in room: CGRect) -> (image: CGRect, title: CGRect) {
      let imageRoom = room.inset(by: imageEdgeInsets)
      let titleRoom = room.inset(by: titleEdgeInsets)
      var image = _icon.sizeThatFits(.zero)
      image = CGSize(width: min(image.width, imageRoom.width), height: min(image.height, imageRoom.height))
      if contentHorizontalAlignment == .fill, contentVerticalAlignment == .fill { image = imageRoom.size }
      let widest = max(0, titleRoom.width - image.width)
      var title = _label.sizeThatFits(CGSize(width: widest, height: 0))
      title.width = min(title.width, widest)
      let total = image.width + title.width
      let beforeImage = _isRightToLeft ? title.width : 0
      return (
        _frame(of: image, in: imageRoom, before: beforeImage, total: min(total, imageRoom.width)),
        _frame(of: title, in: titleRoom, before: _isRightToLeft ? 0 : image.width, total: total)
      )
    }
    """

  private static let decoding = """
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      let types: [String: ButtonType] = [
        "system": .system, "roundedRect": .system, "detailDisclosure": .detailDisclosure, "infoLight": .infoLight,
        "infoDark": .infoDark, "contactAdd": .contactAdd, "close": .close,
      ]
      _become(types[coder["buttonType"] ?? ""] ?? .custom)
      if let font = coder._child("fontDescription")?._font { _label.font = font }
      if let mode = coder._breakMode { _label.lineBreakMode = mode }
      contentEdgeInsets = coder._child("contentEdgeInsets")?._insets ?? .zero
      titleEdgeInsets = coder._child("titleEdgeInsets")?._insets ?? .zero
      imageEdgeInsets = coder._child("imageEdgeInsets")?._insets ?? .zero
      for (key, state) in [
        ("normal", State.normal), ("highlighted", .highlighted), ("selected", .selected), ("disabled", .disabled),
      ] {
        guard let stored = coder._child(key) else { continue }
        setTitle(stored._text("title"), for: state)
        setTitleColor(stored._colour("titleColor"), for: state)
        setAttributedTitle(stored._child("attributedTitle")?._attributedText, for: state)
        setBackgroundImage(stored._image("backgroundImage"), for: state)
        if let image = stored._image("image") { setImage(image, for: state) }
      }
      guard let stored = coder._child("configuration") else { return }
      // Xcode keeps a title of the old kind beside a configuration, for systems that have none.
      setTitle(nil, for: .normal)
      configuration = Configuration(_decoding: stored)
    }
    """
}
