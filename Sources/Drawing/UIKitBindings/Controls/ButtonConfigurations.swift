import Interpreter

/// `UIButton.Configuration`, and how a button follows one.
enum ButtonConfigurations {
  static let tables: [LibraryTable] = [
    .uiKit("struct UIBackgroundConfiguration", background),
    .uiKit(
      "struct UIConfigurationTextAttributesTransformer",
      """
      let transform: (AttributeContainer) -> AttributeContainer
      init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }
      """),
    .uiKit(
      "struct UIConfigurationColorTransformer",
      """
      let transform: (UIColor) -> UIColor
      init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }
      """),
  ]

  static let members = [configuration, updating, layout].joined(separator: "\n")

  private static let styles = [
    "plain": "plain", "borderless": "plain", "gray": "gray", "bordered": "gray", "tinted": "tinted",
    "borderedTinted": "tinted", "filled": "filled", "borderedProminent": "filled", "glass": "gray",
    "prominentGlass": "filled",
  ]

  private static let background = """
    var backgroundColor: UIColor? = nil
    var backgroundColorTransformer: UIConfigurationColorTransformer? = nil
    var _cornerRadius: CGFloat? = nil
    var cornerRadius: CGFloat {
      get { _cornerRadius ?? 0 }
      set { _cornerRadius = newValue }
    }
    var strokeColor: UIColor? = nil
    var strokeWidth: CGFloat = 0
    var backgroundInsets = NSDirectionalEdgeInsets.zero
    var strokeOutset: CGFloat = 0
    var image: UIImage? = nil
    var imageContentMode = UIView.ContentMode.scaleToFill
    var customView: UIView? = nil
    init(_colour: UIColor?) { backgroundColor = _colour }
    static func clear() -> Self { Self(_colour: nil) }
    static func listCell() -> Self { Self(_colour: .secondarySystemGroupedBackground) }
    static func listPlainCell() -> Self { Self(_colour: .systemBackground) }
    static func listGroupedCell() -> Self { Self(_colour: .secondarySystemGroupedBackground) }
    func updated(for state: any UIConfigurationState) -> Self { self }
    func _marks(in bounds: CGRect, colour usual: UIColor?, radius: CGFloat) -> [_Mark] {
      let box = bounds.inset(by: backgroundInsets._resolved(isRightToLeft: false))
      let colour = (backgroundColor ?? usual).map { backgroundColorTransformer?.transform($0) ?? $0 }
      let outline = Path(roundedRect: box, cornerRadius: radius)
      var marks = [_Mark.fill(outline, with: colour)]
      if let image { marks.append(_ReadyImage(image).mark(in: box, mode: imageContentMode).clipped(to: outline)) }
      if let customView {
        customView.frame = box
        customView.layoutIfNeeded()
        let placing = CGAffineTransform(translationX: box.minX, y: box.minY)
        marks.append(_Mark.layer(customView.layer).applying(placing).clipped(to: outline))
      }
      guard strokeWidth > 0 else { return marks }
      let inset = strokeWidth / 2 - strokeOutset
      let edge = Path(roundedRect: box.insetBy(dx: inset, dy: inset), cornerRadius: max(0, radius - inset))
      return marks + [_Mark.stroke(edge, with: strokeColor, style: StrokeStyle(lineWidth: strokeWidth))]
    }
    """

  private static let configuration = """
    struct Configuration {
      enum _Style: CaseIterable { case plain, gray, tinted, filled }
      enum Size: CaseIterable { case mini, small, medium, large }
      enum CornerStyle: CaseIterable { case fixed, dynamic, small, medium, large, capsule }
      enum TitleAlignment { case automatic, leading, center, trailing }
      let _style: _Style
      var _title: AttributedString? = nil
      var _subtitle: AttributedString? = nil
      var _insets: NSDirectionalEdgeInsets? = nil
      var image: UIImage? = nil
      var imagePlacement = NSDirectionalRectEdge.leading
      var imagePadding: CGFloat = 0
      var titlePadding: CGFloat = 1
      var buttonSize = Size.medium
      var cornerStyle = CornerStyle.dynamic
      var titleAlignment = TitleAlignment.automatic
      var titleLineBreakMode = NSLineBreakMode.byWordWrapping
      var baseForegroundColor: UIColor? = nil
      var baseBackgroundColor: UIColor? = nil
      var background = UIBackgroundConfiguration.clear()
      var showsActivityIndicator = false
      var automaticallyUpdateForSelection = true
      var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration? = nil
      var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer? = nil
      var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer? = nil
      var imageColorTransformer: UIConfigurationColorTransformer? = nil
      var activityIndicatorColorTransformer: UIConfigurationColorTransformer? = nil
      init(_style: _Style) { self._style = _style }
      init(_decoding coder: NSCoder) {
        _style = coder._case("style") ?? .plain
        title = coder._text("title")
        subtitle = coder._text("subtitle")
        image = coder._image("image")
        imagePadding = coder._number("imagePadding") ?? 0
        buttonSize = coder._case("buttonSize") ?? .medium
        cornerStyle = coder._case("cornerStyle") ?? .dynamic
        baseForegroundColor = coder._colour("baseForegroundColor")
        baseBackgroundColor = coder._colour("baseBackgroundColor")
        _insets = coder._child("contentInsets")?._directionalInsets
        if let font = coder._child("titleFontDescription")?._font { _title?._set("font", to: font) }
      }
      \(styles.sorted { $0.key < $1.key }.map { "static func \($0)() -> Self { Self(_style: .\($1)) }" }.joined(separator: "\n"))
      \(["title", "subtitle"].map(titleMembers).joined(separator: "\n"))
      var contentInsets: NSDirectionalEdgeInsets {
        get {
          let (down, across): (CGFloat, CGFloat) = buttonSize == .large ? (15, 20) : buttonSize == .medium ? (7, 12) : (5, 10)
          return _insets ?? NSDirectionalEdgeInsets(top: down, leading: across, bottom: down, trailing: across)
        }
        set { _insets = _known(newValue, or: .zero) }
      }
      mutating func setDefaultContentInsets() { _insets = nil }
      func updated(for button: UIButton) -> Self { self }
      var _isSmall: Bool { buttonSize == .mini || buttonSize == .small }
      var _stacksImage: Bool { imagePlacement == .top || imagePlacement == .bottom }
      func _radius(atHeight height: CGFloat) -> CGFloat {
        switch cornerStyle {
        case .fixed: background._cornerRadius ?? 5.95
        case .dynamic: background._cornerRadius ?? (_hasRoundLook || _isSmall ? height / 2 : min(height, 50) * 0.175)
        case .small: height * 0.125
        case .medium: height * 0.175
        case .large: height * 0.25
        case .capsule: height / 2
        }
      }
    }
    """

  private static func titleMembers(_ name: String) -> String {
    """
    var \(name): String? {
      get { _\(name)?._text }
      set { _\(name) = newValue.map { AttributedString($0) } }
    }
    var attributed\(name.prefix(1).uppercased() + name.dropFirst()): AttributedString? {
      get { _\(name) }
      set { _\(name) = newValue }
    }
    """
  }

  private static let updating = """
    typealias ConfigurationUpdateHandler = (UIButton) -> Void
    var _configuration: Configuration? = nil
    var configuration: Configuration? {
      get { _configuration }
      set {
        _configuration = _isKnownOrPassedOver(newValue) ? newValue : .plain()
        _showContent()
      }
    }
    var configurationUpdateHandler: ConfigurationUpdateHandler? = nil { didSet { setNeedsUpdateConfiguration() } }
    var automaticallyUpdatesConfiguration = true
    var _needsConfiguration = true
    /// It takes the place of the image.
    var _spinner: UIActivityIndicatorView? = nil
    lazy var _subtitle: UILabel = {
      let label = UILabel(frame: .zero)
      label.numberOfLines = 0
      _insert(label, at: 2)
      return label
    }()
    var subtitleLabel: UILabel? { _configuration?._subtitle == nil ? nil : _subtitle }
    convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
      self.init(type: .system, primaryAction: primaryAction)
      self.configuration = configuration
    }
    func updateConfiguration() {}
    func setNeedsUpdateConfiguration() {
      _needsConfiguration = true
      invalidateIntrinsicContentSize()
    }
    func _updateConfigurationIfNeeded() {
      guard _needsConfiguration, _configuration != nil || configurationUpdateHandler != nil else { return }
      _needsConfiguration = false
      _attempt {
        updateConfiguration()
        configurationUpdateHandler?(self)
      }
      _needsConfiguration = false
    }
    func _fill(
      _ label: UILabel, with text: AttributedString?, style: UIFont.TextStyle, colour: UIColor,
      by transformer: UIConfigurationTextAttributesTransformer?
    ) {
      label.font = UIFont.preferredFont(forTextStyle: style, compatibleWith: _heardTraits)
      label.textColor = colour
      guard _isKnown(text) else {
        label.text = text?._text
        return
      }
      var shown = text
      if let transformer {
        shown?.mergeAttributes(
          transformer.transform(AttributeContainer([.font: label._font, .foregroundColor: colour])))
      }
      if let own = shown?._attribute("font") as? UIFont { shown?._set("font", to: own._scaled(for: _heardTraits)) }
      label.attributedText = shown.map { NSAttributedString($0) }
    }
    func _showConfiguredContent() {
      guard let look = _configuration else { return }
      let usual: UIColor = look._style == .filled ? .white : tintColor
      let colour =
        state.contains(.disabled) ? UIColor.tertiaryLabel : _titleColors[0]?.value ?? look.baseForegroundColor ?? usual
      let title = currentAttributedTitle?._content ?? currentTitle.map { AttributedString($0) } ?? look._title
      _label.numberOfLines = look.titleLineBreakMode == .byWordWrapping ? 0 : 1
      _label.lineBreakMode = look.titleLineBreakMode
      _fill(
        _label, with: title, style: look._isSmall ? .subheadline : .body, colour: colour,
        by: look.titleTextAttributesTransformer)
      if look.titleAlignment == .center { _label.textAlignment = .center }
      if look._subtitle != nil {
        _fill(
          _subtitle, with: look._subtitle, style: .footnote, colour: colour, by: look.subtitleTextAttributesTransformer)
      }
      _showSpinner(of: look, in: colour)
      _icon.image = _spinner == nil ? currentImage ?? look.image : nil
      _icon._imageOpacity = 1
      _icon._tintsByDefault = false
      _icon._ownTint = look.imageColorTransformer?.transform(colour) ?? colour
      let symbols = UIImage.SymbolConfiguration(font: _label._font, scale: look._isSmall ? .medium : .large)
      _icon.preferredSymbolConfiguration = symbols.applying(look.preferredSymbolConfigurationForImage)
    }
    func _showSpinner(of look: Configuration, in colour: UIColor) {
      _spinner?.removeFromSuperview()
      _spinner = nil
      guard _known(look.showsActivityIndicator, or: false) else { return }
      let spinner = UIActivityIndicatorView(style: .medium)
      spinner.color = look.activityIndicatorColorTransformer?.transform(colour) ?? colour
      spinner.startAnimating()
      _insert(spinner, at: 0)
      _spinner = spinner
    }
    var _backgroundMarks: [_Mark] {
      guard let look = _configuration else { return [] }
      var colour: UIColor? = nil
      switch look._style {
      case .plain: break
      case .gray: colour = look.baseBackgroundColor ?? .secondarySystemFill
      case .tinted: colour = (look.baseBackgroundColor ?? tintColor).withAlphaComponent(_isDark ? 0.25 : 0.18)
      case .filled: colour = look.baseBackgroundColor ?? tintColor
      }
      if state.contains(.disabled), colour != nil { colour = .tertiarySystemFill }
      var marks: [_Mark] = []
      _withOwnTraits {
        marks = look.background._marks(in: bounds, colour: colour, radius: look._radius(atHeight: bounds.height))
      }
      return marks
    }
    """

  /// A symbol takes the height of a line of the title, however tall it is.
  private static let layout = """
    func _configuredParts(atWidth width: CGFloat) -> (
      image: CGSize, title: CGSize, subtitle: CGSize, text: CGSize, gap: CGFloat, whole: CGSize
    ) {
      let look = _configuration!
      var image = _spinner?.bounds.size ?? _icon.sizeThatFits(.zero)
      if _icon._ready?.isSymbol == true, look.preferredSymbolConfigurationForImage?._font == nil {
        image.height = _roundedUp(_label._font.lineHeight)
      }
      let insets = look.contentInsets
      let beside = look._stacksImage || image.width == 0 ? 0 : image.width + look.imagePadding
      let room = CGSize(width: width > 0 ? max(1, width - insets.leading - insets.trailing - beside) : 0, height: 0)
      var title = _label.sizeThatFits(room)
      if room.width > 0 { title.width = min(title.width, room.width) }
      let subtitle = subtitleLabel?.sizeThatFits(room) ?? .zero
      let text = CGSize(
        width: max(title.width, subtitle.width),
        height: title.height + (subtitle.height > 0 ? subtitle.height + look.titlePadding : 0))
      let gap = image.width > 0 && text.width > 0 ? look.imagePadding : 0
      let whole =
        look._stacksImage
        ? CGSize(width: max(image.width, text.width), height: image.height + gap + text.height)
        : CGSize(width: image.width + gap + text.width, height: max(image.height, text.height))
      return (image, title, subtitle, text, gap, whole)
    }
    func _configuredSize(atWidth width: CGFloat) -> CGSize {
      let whole = _configuredParts(atWidth: width).whole
      let insets = _configuration!.contentInsets._resolved(isRightToLeft: false)
      return CGSize(width: whole.width + insets._across, height: whole.height + insets._down)
    }
    func _layOutConfiguredContent() {
      let look = _configuration!
      let parts = _configuredParts(atWidth: bounds.width)
      let room = bounds.inset(by: look.contentInsets._resolved(isRightToLeft: _isRightToLeft))
      let whole = _frame(of: parts.whole, in: room, before: 0, total: parts.whole.width)
      var image = CGPoint(x: whole.midX, y: whole.midY)
      var text = CGPoint(x: whole.midX - parts.text.width / 2, y: whole.midY - parts.text.height / 2)
      if look._stacksImage {
        let isAbove = look.imagePlacement == .top
        image.y = isAbove ? whole.minY + parts.image.height / 2 : whole.maxY - parts.image.height / 2
        text.y = isAbove ? whole.maxY - parts.text.height : whole.minY
      } else {
        let isLeft = (look.imagePlacement == .leading) != _isRightToLeft
        image.x = isLeft ? whole.minX + parts.image.width / 2 : whole.maxX - parts.image.width / 2
        text.x = isLeft ? whole.maxX - parts.text.width : whole.minX
      }
      _icon.bounds.size = _icon.sizeThatFits(.zero)
      _icon.center = image
      _spinner?.center = image
      let side: CGFloat =
        look.titleAlignment == .center || look._stacksImage
        ? 0.5 : (look.titleAlignment == .trailing) != _isRightToLeft ? 1 : 0
      _label.frame = CGRect(
        origin: CGPoint(x: text.x + side * (parts.text.width - parts.title.width), y: text.y), size: parts.title)
      let below = CGPoint(
        x: text.x + side * (parts.text.width - parts.subtitle.width),
        y: text.y + parts.text.height - parts.subtitle.height)
      subtitleLabel?.frame = CGRect(origin: below, size: parts.subtitle)
    }
    """
}
