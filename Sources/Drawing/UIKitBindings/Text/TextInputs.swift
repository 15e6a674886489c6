import Interpreter

/// `UITextField` and `UITextView`. Neither is being edited.
enum TextInputs {
  static let tables: [LibraryTable] = [
    .uiKit(
      "class UITextField: UIControl, UIContentSizeCategoryAdjusting", Labels.text(usualSize: 17), keyboard, field,
      fieldLayout),
    .uiKit(
      "class UITextView: UIScrollView, UIContentSizeCategoryAdjusting", Labels.text(usualSize: 12, type: "String!"),
      keyboard, textView),
    .uiKit(
      "class NSTextContainer: NSObject",
      """
      var lineFragmentPadding: CGFloat = 5
      var maximumNumberOfLines = 0
      var lineBreakMode = NSLineBreakMode.byWordWrapping
      var widthTracksTextView = true
      var heightTracksTextView = false
      """),
    .uiKit("class UITextPosition: NSObject"), .uiKit("class UITextRange: NSObject"),
    .uiKitOptions(
      "UIDataDetectorTypes", ["phoneNumber": 1, "link": 2, "address": 4, "calendarEvent": 8, "all": 15]),
    .uiKit("class UITextDragInteraction: NSObject", "var isEnabled = true"),
  ]

  private static let keyboard = """
    var inputView: UIView? = nil
    var inputAccessoryView: UIView? = nil
    var keyboardType = UIKeyboardType.default
    var keyboardAppearance = UIKeyboardAppearance.default
    var returnKeyType = UIReturnKeyType.default
    var autocapitalizationType = UITextAutocapitalizationType.sentences
    var autocorrectionType = UITextAutocorrectionType.default
    var spellCheckingType = UITextSpellCheckingType.default
    var smartQuotesType = UITextSmartQuotesType.default
    var smartDashesType = UITextSmartDashesType.default
    var smartInsertDeleteType = UITextSmartInsertDeleteType.default
    var passwordRules: _Outside? = nil
    var allowsEditingTextAttributes = false
    var clearsOnInsertion = false
    var textContentType: UITextContentType! = nil
    var enablesReturnKeyAutomatically = false
    var isSecureTextEntry = false
    var hasText: Bool { _attributed?._text.isEmpty == false || _plain?.isEmpty == false }
    /// Unlike a label's, its natural alignment follows its text and the app's language, and not the view's direction.
    var _editedStyle: _TextStyle {
      var style = _plainStyle
      let firstLetter = _known(_attributed?._text ?? _plain, or: nil)?.first { $0.isLetter }
      let isHebrewOrArabic = firstLetter.map { (0x590...0x8FF).contains($0.unicodeScalars.first!.value) } ?? false
      style.isRightToLeft = isHebrewOrArabic || _Screen.isAppRightToLeft
      return style
    }
    var markedTextRange: UITextRange? { nil }
    func caretRect(for position: UITextPosition) -> CGRect { .zero }
    \(each(of: "DidChange", "DidBeginEditing", "DidEndEditing") { Interaction.notification("text" + $0) })
    """

  private static let field = """
    enum BorderStyle: CaseIterable { case none, line, bezel, roundedRect }
    enum ViewMode { case never, whileEditing, unlessEditing, always }
    weak var delegate: (any UITextFieldDelegate)? = nil
    var _placeholder: NSAttributedString? = nil
    override var _touchRole: String? { _known(isEnabled, or: true) ? "field" : nil }
    func _type(_ typed: String) {
      let line = typed.components(separatedBy: "\\n")[0]
      let edit = (text ?? "")._edit(to: line)
      if line == text || delegate?.textField(self, shouldChangeCharactersIn: edit.range, replacementString: edit.text) ?? true {
        text = line
        sendActions(for: .editingChanged)
      }
      guard line != typed, delegate?.textFieldShouldReturn(self) ?? true else { return }
      sendActions(for: [.editingDidEndOnExit, .editingDidEnd, .primaryActionTriggered])
    }
    var placeholder: String? {
      get { _placeholder?.string }
      set { attributedPlaceholder = newValue.map { NSAttributedString(string: $0) } }
    }
    var attributedPlaceholder: NSAttributedString? {
      get { _placeholder }
      set {
        _placeholder = newValue
        invalidateIntrinsicContentSize()
      }
    }
    var borderStyle = BorderStyle.none {
      didSet {
        layer.cornerRadius = borderStyle == .roundedRect ? 5 : 0
        invalidateIntrinsicContentSize()
      }
    }
    var background: UIImage? = nil
    var disabledBackground: UIImage? = nil
    var clearButtonMode = ViewMode.never
    var clearsOnBeginEditing = false
    var adjustsFontSizeToFitWidth = false
    var minimumFontSize: CGFloat = 0
    var isEditing: Bool { false }
    var _style: _TextStyle {
      var style = _editedStyle
      style.lineLimit = 1
      return style
    }
    var typingAttributes: [NSAttributedString.Key: Any]? = nil
    /// These are the default attributes beside the font and the colour.
    var _otherAttributes: [NSAttributedString.Key: Any] = [:]
    var defaultTextAttributes: [NSAttributedString.Key: Any] {
      get { _otherAttributes.merging([.font: _font, .foregroundColor: _colour]) { $1 } }
      set {
        _otherAttributes = _known(newValue, or: [:])
        if let given = _otherAttributes.removeValue(forKey: .font) as? UIFont { font = given }
        if let given = _otherAttributes.removeValue(forKey: .foregroundColor) as? UIColor { textColor = given }
        _textDidChange()
      }
    }
    func _styledForShowing(_ text: AttributedString) -> AttributedString { text }
    var _shown: _SetText {
      guard _isKnown(hasText) else { return _setText }
      if hasText, !isSecureTextEntry, !_otherAttributes.isEmpty, let _plain {
        return _SetText(AttributedString(_plain, attributes: AttributeContainer(_otherAttributes)), style: _style)
      }
      if hasText {
        return isSecureTextEntry ? _SetText(String(repeating: "•", count: text!.count), style: _style) : _setText
      }
      var style = _style
      style.colour = .placeholderText
      return _SetText(_placeholder?._content as Any? ?? "", style: style)
    }
    override func _setUp() { _priorities[1] = .defaultHigh }
    override var _marks: [_Mark] {
      let isEmpty = _known(hasText, or: true) == false
      let text = _drawing {
        if isEmpty {
          drawPlaceholder(in: placeholderRect(forBounds: bounds))
        } else {
          drawText(in: textRect(forBounds: bounds))
        }
      }
      return _borderMarks + super._marks + text + (isEmpty ? [] : _clearButtonMarks)
    }
    var _clearButtonMarks: [_Mark] {
      guard clearButtonMode == .always || clearButtonMode == .unlessEditing, _shownRightView == nil else { return [] }
      let symbol = _ReadyImage(UIImage(systemName: "xmark.circle.fill")!, tint: .tertiaryLabel, tintsByDefault: true)
      return [symbol.mark(in: clearButtonRect(forBounds: bounds).insetBy(dx: 2, dy: 2), mode: .scaleAspectFit)]
    }
    func drawText(in rect: CGRect) { UIGraphicsGetCurrentContext()?._add(_shown.mark(in: rect, isCentred: true)) }
    func drawPlaceholder(in rect: CGRect) {
      UIGraphicsGetCurrentContext()?._add(_shown.mark(in: rect, isCentred: true))
    }
    var _borderMarks: [_Mark] {
      if borderStyle != .roundedRect, let image = isEnabled ? background : disabledBackground ?? background {
        return [_ReadyImage(image).mark(in: bounds)]
      }
      guard borderStyle != .none else { return [] }
      let isRounded = borderStyle == .roundedRect
      let width: CGFloat = isRounded ? 0.5 : 1
      let outline = Path(roundedRect: bounds.insetBy(dx: width / 2, dy: width / 2), cornerRadius: isRounded ? 5 : 0)
      let ink = UIColor(white: _isDark ? 1 : 0, alpha: isRounded ? 0.2 : 1)
      let plate =
        isRounded && backgroundColor == nil
        ? [_Mark.fill(outline, with: UIColor(white: _isDark ? 0 : 1, alpha: 1))] : []
      return plate + [_Mark.stroke(outline, with: ink, style: StrokeStyle(lineWidth: width))]
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      _decodeText(coder)
      placeholder = coder._text("placeholder")
      borderStyle = coder._case("borderStyle") ?? .none
      isSecureTextEntry = coder._child("textInputTraits")?._flag("secureTextEntry") ?? false
    }
    """

  private static let fieldLayout = """
    var leftView: UIView? = nil { didSet { _replace(oldValue) } }
    var rightView: UIView? = nil { didSet { _replace(oldValue) } }
    \(observed("var leftViewMode = ViewMode.never\nvar rightViewMode = ViewMode.never", by: "setNeedsLayout()"))
    var _shownLeftView: UIView? { leftViewMode == .always || leftViewMode == .unlessEditing ? leftView : nil }
    var _shownRightView: UIView? { rightViewMode == .always || rightViewMode == .unlessEditing ? rightView : nil }
    var _padding: CGFloat { borderStyle == .none ? 0 : borderStyle == .line ? 2 : 7 }
    func _replace(_ old: UIView?) {
      old?.removeFromSuperview()
      invalidateIntrinsicContentSize()
    }
    func _size(of view: UIView?) -> CGSize {
      guard let view else { return .zero }
      let fitted = view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
      return fitted.width > 0 ? fitted : view.bounds.size
    }
    func leftViewRect(forBounds bounds: CGRect) -> CGRect {
      let size = _size(of: leftView)
      return CGRect(origin: CGPoint(x: 0, y: bounds.midY - size.height / 2), size: size)
    }
    func rightViewRect(forBounds bounds: CGRect) -> CGRect {
      let size = _size(of: rightView)
      return CGRect(origin: CGPoint(x: bounds.maxX - size.width, y: bounds.midY - size.height / 2), size: size)
    }
    func clearButtonRect(forBounds bounds: CGRect) -> CGRect {
      CGRect(x: bounds.maxX - 25, y: bounds.midY - 9.5, width: 20, height: 19)
    }
    func borderRect(forBounds bounds: CGRect) -> CGRect { bounds }
    func textRect(forBounds bounds: CGRect) -> CGRect {
      let left = _shownLeftView == nil ? bounds.minX : leftViewRect(forBounds: bounds).maxX
      let right = _shownRightView == nil ? bounds.maxX : rightViewRect(forBounds: bounds).minX
      return CGRect(
        x: left + _padding, y: bounds.minY, width: max(0, right - left - 2 * _padding), height: bounds.height)
    }
    func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    override func layoutSubviews() {
      super.layoutSubviews()
      for (view, isLeft) in [(_shownLeftView, true), (_shownRightView, false)] {
        guard let view else { continue }
        if view.superview !== self { addSubview(view) }
        view.translatesAutoresizingMaskIntoConstraints = true
        view.frame = isLeft ? leftViewRect(forBounds: bounds) : rightViewRect(forBounds: bounds)
      }
    }
    var _height: CGFloat {
      let line = _roundedUp(_font.lineHeight)
      return borderStyle == .roundedRect ? max(34, line + 9.67) : line + (borderStyle == .none ? 1.67 : 5.67)
    }
    override var _firstBaseline: CGFloat? { (_height - _font.lineHeight) / 2 + _font.ascender }
    override var _lastBaseline: CGFloat? { (_height - _font.lineHeight) / 2 - _font.descender }
    override var intrinsicContentSize: CGSize {
      let room = CGRect(x: 0, y: 0, width: 1000, height: 1000)
      let taken = textRect(forBounds: room)
      let around = 1000 - taken.width + (borderStyle == .roundedRect ? 14 : 0)
      return CGSize(width: _shown.size(atWidth: 0).width + around, height: _height + 1000 - taken.height)
    }
    override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
    """

  private static let textView = """
    var isEditable = true
    var isSelectable = true
    \(undrawn(
      "var dataDetectorTypes: UIDataDetectorTypes = []", if: "!dataDetectorTypes.isEmpty",
      what: "a link that the system finds in a text"))
    var selectedRange = NSRange(location: 0, length: 0)
    var typingAttributes: [NSAttributedString.Key: Any] = [:]
    var linkTextAttributes: [NSAttributedString.Key: Any]! = [:] { didSet { _textDidChange() } }
    var textContainerInset = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) { didSet { _textDidChange() } }
    let textContainer = NSTextContainer()
    override var _touchRole: String? { _known(isEditable, or: false) ? "editor" : super._touchRole }
    func _type(_ typed: String) {
      let listener = delegate as? any UITextViewDelegate
      let edit = (text ?? "")._edit(to: typed)
      guard listener?.textView(self, shouldChangeTextIn: edit.range, replacementText: edit.text) ?? true else { return }
      text = typed
      listener?.textViewDidChange(self)
    }
    var textDragInteraction: UITextDragInteraction? { nil }
    init(frame: CGRect, textContainer: NSTextContainer?) { super.init(frame: frame) }
    override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    override func _setUp() {
      super._setUp()
      layer._background = .systemBackground
    }
    var _style: _TextStyle {
      var style = _editedStyle
      style.lineLimit = textContainer.maximumNumberOfLines
      style.linkColour = linkTextAttributes?[.foregroundColor] as? UIColor ?? tintColor
      return style
    }
    func _styledForShowing(_ text: AttributedString) -> AttributedString {
      guard _isKnown(text), let attributes = _known(linkTextAttributes, or: nil) else { return text }
      var shown = text
      for position in shown._runs.indices where shown._runs[position].attributes._attribute("link") != nil {
        shown._runs[position].attributes.merge(AttributeContainer(attributes))
      }
      return shown
    }
    var _textInsets: UIEdgeInsets {
      let padding = textContainer.lineFragmentPadding
      return _known(textContainerInset, or: .zero)._joined(with: UIEdgeInsets(left: padding, right: padding)) {
        $0 + $1
      }
    }
    override var _wraps: Bool { !isScrollEnabled }
    override var _firstBaseline: CGFloat? { _textInsets.top + _setText.firstBaseline }
    override var _lastBaseline: CGFloat? { _textInsets.bottom + _setText.descent }
    override var intrinsicContentSize: CGSize {
      isScrollEnabled ? super.intrinsicContentSize : sizeThatFits(CGSize(width: _wrapWidth, height: 0))
    }
    override func sizeThatFits(_ size: CGSize) -> CGSize {
      let insets = _textInsets
      let text = _setText.size(atWidth: size.width > 0 ? max(size.width - insets._across, 1) : 0)
      return CGSize(
        width: text.width + insets._across, height: max(text.height, _roundedUp(_font.lineHeight)) + insets._down)
    }
    override func layoutSubviews() {
      super.layoutSubviews()
      contentSize = CGSize(width: bounds.width, height: sizeThatFits(bounds.size).height)
    }
    override var _marks: [_Mark] {
      let insets = _textInsets
      let page = CGRect(x: insets.left, y: insets.top, width: bounds.width - insets._across, height: 1)
      return super._marks + [_setText.mark(in: page, isCentred: false)]
    }
    func scrollRangeToVisible(_ range: NSRange) {}
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      _decodeText(coder)
    }
    """
}
