import Interpreter

/// The configurations that fill the cells of tables and collections, and the view of the system's own.
enum ListContent {
  static let tables: [LibraryTable] = [
    .uiKit("protocol UIConfigurationState"), .uiKit("struct UICellConfigurationState: UIConfigurationState", state),
    .uiKit("protocol UIContentConfiguration", "func makeContentView() -> UIView"),
    .uiKit("protocol UIContentView: AnyObject"),
    .uiKit("struct UIListContentConfiguration: UIContentConfiguration", properties, configuration),
    .uiKit("class _ListContentView: UIView", view), .uiKit("final class _Row: UIStackView"),
    .uiKit(
      "final class UIListContentView: _ListContentView",
      """
      convenience init(configuration: UIListContentConfiguration) {
        self.init(isSideBySide: configuration.prefersSideBySideTextAndSecondaryText)
        configuration._fill(self)
      }
      """),
  ]

  private static let state = """
    var isSelected = false
    var isHighlighted = false
    var isEditing = false
    var isDisabled = false
    var isFocused = false
    var isExpanded = false
    var isSwiped = false
    init() {}
    """

  private static let view = """
    let icon = UIImageView(frame: .zero)
    let title = UILabel(frame: .zero)
    let detail = UILabel(frame: .zero)
    lazy var texts = _Row(arrangedSubviews: [title, detail])
    lazy var row = _Row(arrangedSubviews: [icon, texts])
    lazy var leastHeight: NSLayoutConstraint = heightAnchor.constraint(greaterThanOrEqualToConstant: 44)
    convenience init(isSideBySide: Bool) {
      self.init(frame: .zero)
      texts.axis = isSideBySide ? .horizontal : .vertical
      texts.spacing = isSideBySide ? 6 : 3
      row.spacing = 15
      row.alignment = .center
      title.font = .preferredFont(forTextStyle: .body)
      detail.font = .preferredFont(forTextStyle: isSideBySide ? .body : .caption1)
      if isSideBySide {
        detail.textColor = .secondaryLabel
        detail.setContentHuggingPriority(.defaultHigh, for: .horizontal)
      }
      icon.contentMode = .scaleAspectFit
      icon.setContentHuggingPriority(900, for: .horizontal)
      row.translatesAutoresizingMaskIntoConstraints = false
      addSubview(row)
      preservesSuperviewLayoutMargins = true
      insetsLayoutMarginsFromSafeArea = false
      let margins = layoutMarginsGuide
      let top = row.topAnchor.constraint(greaterThanOrEqualTo: margins.topAnchor)
      top.priority = 749
      leastHeight.priority = 749
      NSLayoutConstraint.activate([
        row.leadingAnchor.constraint(equalTo: margins.leadingAnchor),
        row.trailingAnchor.constraint(equalTo: margins.trailingAnchor),
        row.centerYAnchor.constraint(equalTo: margins.centerYAnchor), top, leastHeight,
      ])
    }
    /// In the second style of values, a tinted title ends at a fixed place, and the value follows it.
    func putTitleInColumn() {
      title.font = .preferredFont(forTextStyle: .footnote)
      title.textColor = .tintColor
      title.textAlignment = _isRightToLeft ? .left : .right
      title.widthAnchor.constraint(equalToConstant: 91).isActive = true
      detail.font = title.font
      detail.textColor = .label
      detail.setContentHuggingPriority(.defaultLow, for: .horizontal)
    }
    override var _usualMargins: UIEdgeInsets { UIEdgeInsets(top: 11, left: 16, bottom: 11, right: 8) }
    /// It is called before each solving, which is when its parts may have been given content.
    override func updateConstraintsIfNeeded() {
      icon.isHidden = _isKnown(icon.image) && icon.image == nil
      detail.isHidden = _isKnown(detail.text) && detail.text == nil
    }
    """

  private static let properties = """
    struct TextProperties {
      enum TextAlignment { case natural, center, justified }
      enum TextTransform { case none, uppercase, lowercase, capitalized }
      var font: UIFont
      var color: UIColor
      var alignment = TextAlignment.natural
      var transform = TextTransform.none
      var lineBreakMode = NSLineBreakMode.byTruncatingTail
      var numberOfLines = 0
      var adjustsFontForContentSizeCategory = true
      init(font: UIFont, color: UIColor) {
        self.font = font
        self.color = color
      }
      func _transformed(_ text: String?) -> String? {
        switch transform {
        case .none: text
        case .uppercase: text?.uppercased()
        case .lowercase: text?.lowercased()
        case .capitalized: text?.capitalized
        }
      }
      func _apply(to label: UILabel, text: String?, attributed: NSAttributedString?) {
        label.font = font
        label.textColor = color
        label.numberOfLines = numberOfLines
        label.lineBreakMode = lineBreakMode
        if let attributed { label.attributedText = attributed } else { label.text = _transformed(text) }
        if alignment == .center { label.textAlignment = .center }
      }
    }
    struct ImageProperties {
      var tintColor: UIColor? = nil
      var preferredSymbolConfiguration: UIImage.SymbolConfiguration? = nil
      var cornerRadius: CGFloat = 0
      var maximumSize = CGSize.zero
      var reservedLayoutSize = CGSize.zero
      init() {}
      /// Symbols are centred in a column of one width, so that the texts of a list line up.
      func _apply(to icon: UIImageView, image: UIImage?) {
        icon.image = image
        icon.tintColor = tintColor
        icon.preferredSymbolConfiguration = preferredSymbolConfiguration ?? UIImage.SymbolConfiguration(scale: .large)
        icon.layer.cornerRadius = cornerRadius
        icon.clipsToBounds = cornerRadius > 0
        let isSymbol = icon._ready?.isSymbol == true
        if isSymbol { icon.contentMode = .center }
        if case let width = max(reservedLayoutSize.width, isSymbol ? 24 : 0), width > 0 {
          icon.widthAnchor.constraint(equalToConstant: width).isActive = true
        } else if maximumSize.width > 0 {
          icon.widthAnchor.constraint(lessThanOrEqualToConstant: maximumSize.width).isActive = true
        }
        if maximumSize.height > 0 {
          icon.heightAnchor.constraint(lessThanOrEqualToConstant: maximumSize.height).isActive = true
        }
      }
    }
    """

  private static let configuration = """
    var text: String? = nil
    var attributedText: NSAttributedString? = nil
    var secondaryText: String? = nil
    var secondaryAttributedText: NSAttributedString? = nil
    var image: UIImage? = nil
    var textProperties = TextProperties(font: .preferredFont(forTextStyle: .body), color: .label)
    var secondaryTextProperties = TextProperties(font: .preferredFont(forTextStyle: .subheadline), color: .label)
    var imageProperties = ImageProperties()
    var prefersSideBySideTextAndSecondaryText = false
    var imageToTextPadding: CGFloat = 16
    var textToSecondaryTextHorizontalPadding: CGFloat = 8
    var textToSecondaryTextVerticalPadding: CGFloat = 3
    var directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 8, bottom: 11, trailing: 8)
    var _leastHeight: CGFloat = 44
    init() {}
    static func cell() -> Self { Self() }
    static func subtitleCell() -> Self { Self() }
    static func sidebarCell() -> Self { Self() }
    static func valueCell() -> Self {
      var made = Self()
      made.prefersSideBySideTextAndSecondaryText = true
      made.secondaryTextProperties = TextProperties(font: made.textProperties.font, color: .secondaryLabel)
      return made
    }
    static func _title(isHeader: Bool, isGrouped: Bool) -> Self {
      var made = Self()
      let font: UIFont =
        isGrouped ? .preferredFont(forTextStyle: .footnote) : .systemFont(ofSize: 15, weight: .semibold)
      made.textProperties = TextProperties(font: font, color: .secondaryLabel)
      if isHeader, isGrouped, !_hasRoundLook { made.textProperties.transform = .uppercase }
      made.directionalLayoutMargins.top = isHeader && isGrouped ? 16 : 6
      made.directionalLayoutMargins.bottom = 6
      made._leastHeight = 28
      return made
    }
    static func plainHeader() -> Self { _title(isHeader: true, isGrouped: false) }
    static func plainFooter() -> Self { _title(isHeader: false, isGrouped: false) }
    static func groupedHeader() -> Self { _title(isHeader: true, isGrouped: true) }
    static func groupedFooter() -> Self { _title(isHeader: false, isGrouped: true) }
    func updated(for state: any UIConfigurationState) -> Self { self }
    func makeContentView() -> UIView { UIListContentView(configuration: self) }
    func _fill(_ view: _ListContentView) {
      textProperties._apply(to: view.title, text: text, attributed: attributedText)
      secondaryTextProperties._apply(to: view.detail, text: secondaryText, attributed: secondaryAttributedText)
      imageProperties._apply(to: view.icon, image: image)
      view.row.spacing = imageToTextPadding
      view.texts.spacing =
        prefersSideBySideTextAndSecondaryText
        ? textToSecondaryTextHorizontalPadding : textToSecondaryTextVerticalPadding
      view.directionalLayoutMargins = directionalLayoutMargins
      view.leastHeight.constant = _leastHeight
    }
    """
}
