import Interpreter

/// `UILabel`, and the text that it has in common with fields and text views.
enum Labels {
  static let tables: [LibraryTable] = [
    .uiKit("class UILabel: UIView, UIContentSizeCategoryAdjusting", text(usualSize: 17), settings, label),
    .uiKit("enum UIBaselineAdjustment", "case alignBaselines, alignCenters, none"),
  ]

  /// The members of a view that shows a text. The view gives `_style` and `_styledForShowing(_:)`.
  ///
  /// A font or a colour that is set after an attributed text replaces those of all its parts.
  static func text(usualSize: Int, type: String = "String?") -> String {
    """
    var _plain: String? = nil
    var _attributed: AttributedString? = nil
    var _font = UIFont.systemFont(ofSize: \(usualSize))
    var _colour = UIColor.label
    var _alignment: NSTextAlignment? = nil
    var _keptText: _SetText? = nil
    var adjustsFontForContentSizeCategory = false { didSet { _traitsDidChange() } }
    var text: \(type) {
      get { _attributed?._text ?? _plain\(type == "String!" ? " ?? \"\"" : "") }
      set {
        _plain = newValue
        _attributed = nil
        _textDidChange()
      }
    }
    var attributedText: NSAttributedString\(type.suffix(1)) {
      get {
        _attributed.map { NSAttributedString($0) }
          ?? _plain.map { NSAttributedString(string: $0, attributes: [.font: _font, .foregroundColor: _colour]) }
      }
      set {
        _plain = _isKnown(newValue) ? nil : newValue?.string
        _attributed = _isKnown(newValue) ? newValue?._content : nil
        if _isKnown(_attributed), _attributed?._attribute("paragraphStyle") != nil { _alignment = nil }
        _textDidChange()
      }
    }
    var font: UIFont! {
      get { _font }
      set {
        _font = _known(newValue, or: nil) ?? UIFont.systemFont(ofSize: \(usualSize))
        _attributed?._set("font", to: nil)
        _traitsDidChange()
      }
    }
    var textColor: UIColor! {
      get { _colour }
      set {
        _colour = newValue ?? .label
        _attributed?._set("foregroundColor", to: nil)
        _keptText = nil
      }
    }
    var textAlignment: NSTextAlignment {
      get { _alignment ?? .natural }
      set {
        if _known(newValue, or: .natural) == .justified { _passOver("the justifying of a text is not drawn") }
        _alignment = newValue
        _keptText = nil
      }
    }
    /// It is not known if the text is not.
    var _content: Any { _attributed.map { _styledForShowing($0) as Any } ?? _plain ?? "" }
    var _setText: _SetText {
      if let _keptText { return _keptText }
      _keptText = _SetText(_content, style: _style)
      return _keptText!
    }
    var _plainStyle: _TextStyle {
      _TextStyle(font: _font, colour: _colour, alignment: _alignment, isRightToLeft: _isRightToLeft, isDark: _isDark)
    }
    func _textDidChange() {
      _keptText = nil
      invalidateIntrinsicContentSize()
    }
    override func _traitsDidChange() {
      if _known(adjustsFontForContentSizeCategory, or: false) {
        _font = _font._scaled(for: _heardTraits)
        if let own = _attributed?._attribute("font") as? UIFont { _attributed?._set("font", to: own._scaled(for: _heardTraits)) }
      }
      _textDidChange()
    }
    func _decodeText(_ coder: NSCoder) {
      if let given = coder._child("fontDescription")?._font { font = given }
      if let given = coder._colour("textColor") { textColor = given }
      if let given: NSTextAlignment = coder._case("textAlignment") { textAlignment = given }
      adjustsFontForContentSizeCategory = coder._flag("adjustsFontForContentSizeCategory") ?? false
      // A subclass's observers are not called while it is decoded, when its outlets are still nil.
      _attributed = coder._child("attributedText")?._attributedText._content
      _plain = _attributed == nil ? coder._text("text") : nil
      if _attributed?._attribute("paragraphStyle") != nil { _alignment = nil }
    }
    """
  }

  private static let settings = observed(
    """
    var numberOfLines = 1
    var lineBreakMode = NSLineBreakMode.byTruncatingTail
    var adjustsFontSizeToFitWidth = false
    var minimumScaleFactor: CGFloat = 0
    var preferredMaxLayoutWidth: CGFloat = 0
    var isEnabled = true
    var isHighlighted = false
    var highlightedTextColor: UIColor? = nil
    """, by: "_textDidChange()")

  private static let label = """
    var baselineAdjustment = UIBaselineAdjustment.alignBaselines
    var allowsDefaultTighteningForTruncation = false
    var lineBreakStrategy = NSParagraphStyle.LineBreakStrategy.standard
    var showsExpansionTextWhenTruncated = false
    var shadowColor: UIColor? = nil
    var shadowOffset = CGSize(width: 0, height: -1)
    var _style: _TextStyle {
      var style = _plainStyle
      style.lineLimit = numberOfLines
      style.breakMode = lineBreakMode
      if _known(adjustsFontSizeToFitWidth, or: false) { style.leastScale = minimumScaleFactor }
      if !_known(isEnabled, or: true) { style.colour = .tertiaryLabel }
      if _known(isHighlighted, or: false) { style.colour = highlightedTextColor ?? style.colour }
      return style
    }
    func _styledForShowing(_ text: AttributedString) -> AttributedString { text }
    var _hasSeveralLines: Bool { _known(numberOfLines, or: 0) != 1 }
    override var _wraps: Bool { _hasSeveralLines && _known(preferredMaxLayoutWidth, or: 0) == 0 }
    override var _firstBaseline: CGFloat? { _setText.firstBaseline }
    override var _lastBaseline: CGFloat? { _setText.descent }
    override var intrinsicContentSize: CGSize {
      let preferred = _known(preferredMaxLayoutWidth, or: 0)
      return _fittingSize(atWidth: preferred > 0 ? preferred : _wrapWidth)
    }
    override func sizeThatFits(_ size: CGSize) -> CGSize { _fittingSize(atWidth: size.width) }
    func _fittingSize(atWidth width: CGFloat) -> CGSize {
      let room = CGRect(x: 0, y: 0, width: _hasSeveralLines && width > 0 ? min(width, 1e6) : 1e6, height: 1e6)
      return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
    }
    func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
      CGRect(origin: bounds.origin, size: _setText.size(atWidth: bounds.width))
    }
    func drawText(in rect: CGRect) { UIGraphicsGetCurrentContext()?._add(_setText.mark(in: rect, isCentred: true)) }
    override func draw(_ rect: CGRect) { drawText(in: bounds) }
    /// A label paints its background with its text, so round corners cut it only if it clips.
    override var _roundsBackground: Bool { false }
    override var _marks: [_Mark] {
      let marks = _drawing { draw(bounds) }
      guard let shadow = _known(shadowColor, or: nil) else { return marks }
      return marks.map { $0.shadowed(by: shadow.cgColor, blur: 0, offset: shadowOffset) }
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      _decodeText(coder)
      numberOfLines = Int(coder._number("numberOfLines") ?? 1)
      lineBreakMode = coder._breakMode ?? .byWordWrapping
      minimumScaleFactor =
        coder._number("minimumScaleFactor") ?? (coder._number("minimumFontSize") ?? 0) / _font.pointSize
      adjustsFontSizeToFitWidth = coder._flag("adjustsFontSizeToFit") ?? (minimumScaleFactor > 0)
      preferredMaxLayoutWidth = coder._number("preferredMaxLayoutWidth") ?? 0
      isEnabled = coder._flag("enabled") ?? true
      shadowColor = coder._colour("shadowColor")
      shadowOffset = coder._child("shadowOffset")?._size ?? shadowOffset
    }
    """
}
