import Interpreter

/// UIKit's label, text field and text view, each with a SwiftUI look-alike. None of them is being edited.
enum PlainTextViews {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class _PlainTextView: _PlainControl", of: "UIKit",
      """
      var font: UIFont! = nil
      var textColor: UIColor! = nil
      var textAlignment = NSTextAlignment.natural
      var adjustsFontForContentSizeCategory = false
      var adjustsFontSizeToFitWidth = false
      var _plain: String? = nil
      var _attributed: NSAttributedString? = nil
      var text: String! {
        get { _attributed?.string ?? _plain }
        set {
          _plain = newValue
          _attributed = nil
        }
      }
      var attributedText: NSAttributedString! {
        get { _attributed ?? _plain.map { NSAttributedString(string: $0) } }
        set {
          _plain = nil
          _attributed = newValue
          if let given = _attributed?._alignment, given != .natural { textAlignment = given }
        }
      }
      var _usualSize: CGFloat { 17 }
      var _characters: String { _attributed?.string ?? _plain ?? "" }
      var _text: Text { _attributed.map { Text(AttributedString($0)) } ?? Text(verbatim: _characters) }
      var _side: HorizontalAlignment {
        textAlignment == .center ? .center : textAlignment == .right ? .trailing : .leading
      }
      func _styled(_ text: Text, lines: Int, colour: UIColor? = nil) -> some View {
        let givenFont: UIFont? = font
        let givenColour: UIColor? = textColor
        return text
          .font(Font(givenFont ?? UIFont.systemFont(ofSize: _usualSize)))
          .foregroundColor(Color(uiColor: colour ?? givenColour ?? .label))
          .multilineTextAlignment(_side == .center ? .center : _side == .trailing ? .trailing : .leading)
          .lineLimit(lines > 0 ? lines : nil)
      }
      """),
    LibraryTable(
      "class UILabel: _PlainTextView", of: "UIKit",
      """
      var numberOfLines = 1
      var lineBreakMode = NSLineBreakMode.byTruncatingTail
      var minimumScaleFactor: CGFloat = 0
      var preferredMaxLayoutWidth: CGFloat = 0
      var allowsDefaultTighteningForTruncation = false
      override func sizeThatFits(_ size: CGSize) -> CGSize {
        _size(of: AnyView(_styled(_text, lines: numberOfLines)), width: numberOfLines == 1 ? 0 : size.width)
      }
      var _body: some View {
        let wraps = numberOfLines != 1 && preferredMaxLayoutWidth > 0
        let alignment = Alignment(horizontal: _side, vertical: .center)
        let label = _styled(_text, lines: numberOfLines)
          .minimumScaleFactor(adjustsFontSizeToFitWidth && minimumScaleFactor > 0 ? minimumScaleFactor : 1)
          .frame(maxWidth: wraps ? preferredMaxLayoutWidth : nil, alignment: alignment)
          .fixedSize(horizontal: _keepsWidth, vertical: _keepsHeight)
        return _placed(label, at: alignment)
      }
      """),
    LibraryTable(
      "class _PlainTextInput: _PlainTextView", of: "UIKit",
      """
      var delegate: _Outside? = nil
      var inputView: _Outside? = nil
      var inputAccessoryView: _Outside? = nil
      var keyboardType = UIKeyboardType.default
      var returnKeyType = UIReturnKeyType.default
      var autocapitalizationType = UITextAutocapitalizationType.sentences
      var autocorrectionType = UITextAutocorrectionType.default
      var spellCheckingType = UITextSpellCheckingType.default
      var textContentType: UITextContentType! = nil
      var enablesReturnKeyAutomatically = false
      var isSecureTextEntry = false
      """),
    LibraryTable(
      "class UITextField: _PlainTextInput", of: "UIKit",
      """
      enum BorderStyle { case none, line, bezel, roundedRect }
      enum ViewMode { case never, whileEditing, unlessEditing, always }
      var placeholder: String? = nil
      var attributedPlaceholder: NSAttributedString? = nil
      var borderStyle = BorderStyle.none
      var clearButtonMode = ViewMode.never
      var clearsOnBeginEditing = false
      var minimumFontSize: CGFloat = 0
      var isEditing: Bool { false }
      var _shown: Text {
        if !_characters.isEmpty {
          return isSecureTextEntry ? Text(verbatim: String(repeating: "•", count: _characters.count)) : _text
        }
        return attributedPlaceholder.map { Text(AttributedString($0)) } ?? Text(verbatim: placeholder ?? " ")
      }
      var _body: some View {
        let alignment = Alignment(horizontal: _side, vertical: .center)
        let line = _styled(_shown, lines: 1, colour: _characters.isEmpty ? UIColor.placeholderText : nil)
        if borderStyle == .none { return AnyView(_placed(line.padding(.vertical, 1), at: alignment)) }
        let outline = RoundedRectangle(cornerRadius: borderStyle == .roundedRect ? 5 : 0)
        let field = _placed(line.padding(.horizontal, 7).frame(minHeight: 34), at: alignment)
        return AnyView(field.overlay(outline.strokeBorder(Color(uiColor: .systemGray4), lineWidth: 0.5)))
      }
      """),
    LibraryTable(
      "class NSTextContainer: NSObject", of: "UIKit",
      """
      var lineFragmentPadding: CGFloat = 5
      var maximumNumberOfLines = 0
      var lineBreakMode = NSLineBreakMode.byWordWrapping
      var widthTracksTextView = true
      """),
    LibraryTable(
      "class UITextView: _PlainTextInput", of: "UIKit",
      """
      var isEditable = true
      var isSelectable = true
      var isScrollEnabled = true
      var bounces = true
      var showsVerticalScrollIndicator = true
      var showsHorizontalScrollIndicator = true
      var textContainerInset = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0)
      var linkTextAttributes: [NSAttributedString.Key: Any]! = [:]
      let textContainer = NSTextContainer()
      override var _usualSize: CGFloat { 12 }
      override func sizeThatFits(_ size: CGSize) -> CGSize { _size(of: AnyView(_page), width: size.width) }
      var _page: some View {
        let inset = textContainerInset
        let links: [NSAttributedString.Key: Any]? = linkTextAttributes
        return _styled(_text, lines: textContainer.maximumNumberOfLines)
          .tint((links?[.foregroundColor] as? UIColor).map { Color(uiColor: $0) })
          .fixedSize(horizontal: false, vertical: true)
          .padding(.horizontal, textContainer.lineFragmentPadding)
          .padding(EdgeInsets(top: inset.top, leading: inset.left, bottom: inset.bottom, trailing: inset.right))
      }
      var _body: some View {
        let alignment = Alignment(horizontal: _side, vertical: .top)
        guard isScrollEnabled else { return AnyView(_placed(_page, at: alignment)) }
        return AnyView(_placed(Color.clear.overlay(_page, alignment: alignment).clipped(), at: alignment))
      }
      """),
  ]
}
