import Interpreter

/// What the plain views of UIKit have in common. Each has a SwiftUI look-alike as its `_body`, which takes
/// the size that SwiftUI gives a representable: along an axis, a view grows unless its hugging priority is at
/// least `defaultHigh`.
enum PlainViews {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class UIView: NSObject", of: "UIKit",
      """
      enum ContentMode {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
        case topLeft, topRight, bottomLeft, bottomRight
      }
      var frame = CGRect.zero
      var backgroundColor: UIColor? = nil
      var tintColor: UIColor! = nil
      var alpha: CGFloat = 1
      var isHidden = false
      var isOpaque = true
      var clipsToBounds = false
      var contentMode = ContentMode.scaleToFill
      var tag = 0
      var isUserInteractionEnabled = true
      var translatesAutoresizingMaskIntoConstraints = true
      var isAccessibilityElement = false
      var accessibilityLabel: String? = nil
      var accessibilityHint: String? = nil
      var accessibilityIdentifier: String? = nil
      let layer = _PlainLayer()
      var _hugsByDefault: Bool { false }
      lazy var _hugsWidth: Bool = _hugsByDefault
      lazy var _hugsHeight: Bool = _hugsByDefault
      var _keepsWidth = true
      var _keepsHeight = true
      var isFirstResponder: Bool { false }
      var semanticContentAttribute = UISemanticContentAttribute.unspecified
      var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified
      /// The controller whose view it is, or a window's root.
      var _controller: AnyObject? = nil
      var bounds: CGRect {
        get { CGRect(origin: .zero, size: frame.size) }
        set { frame.size = newValue.size }
      }
      var traitCollection: UITraitCollection { .current }
      override convenience init() { self.init(frame: .zero) }
      init(frame: CGRect) {
        self.frame = frame
        super.init()
      }
      static func setAnimationsEnabled(_ enabled: Bool) {}
      static func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
        -> UIUserInterfaceLayoutDirection
      {
        guard attribute == .unspecified else { return attribute == .forceRightToLeft ? .rightToLeft : .leftToRight }
        return EnvironmentValues().layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
      }
      func endEditing(_ force: Bool) -> Bool { true }
      func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: _LayoutAxis) {
        let hugs = priority >= .defaultHigh
        if axis == .horizontal { _hugsWidth = hugs } else { _hugsHeight = hugs }
      }
      func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: _LayoutAxis) {
        let resists = priority >= .defaultHigh
        if axis == .horizontal { _keepsWidth = resists } else { _keepsHeight = resists }
      }
      func becomeFirstResponder() -> Bool { true }
      func resignFirstResponder() -> Bool { true }
      func addGestureRecognizer(_ recognizer: _Outside) {}
      func invalidateIntrinsicContentSize() {}
      func setNeedsDisplay() {}
      func setNeedsLayout() {}
      func layoutIfNeeded() {}
      func sizeToFit() { frame = .zero }
      func sizeThatFits(_ size: CGSize) -> CGSize { _unknown("the size that a view of UIKit asks for is not known") }
      var intrinsicContentSize: CGSize { sizeThatFits(.zero) }
      func _placed<Content: View>(_ content: Content, at alignment: Alignment) -> some View {
        let outline = RoundedRectangle(cornerRadius: layer.cornerRadius)
        let width: CGFloat? = _hugsWidth ? nil : CGFloat.infinity
        let height: CGFloat? = _hugsHeight ? nil : CGFloat.infinity
        var view = AnyView(content.frame(maxWidth: width, maxHeight: height, alignment: alignment))
        if let backgroundColor { view = AnyView(view.background(outline.fill(Color(uiColor: backgroundColor)))) }
        if clipsToBounds || layer.masksToBounds { view = AnyView(view.clipShape(outline)) }
        if layer.borderWidth > 0 {
          let colour = layer.borderColor.map { Color(cgColor: $0) } ?? Color.black
          view = AnyView(view.overlay(outline.strokeBorder(colour, lineWidth: layer.borderWidth)))
        }
        return isHidden ? AnyView(view.hidden()) : AnyView(view.opacity(Double(alpha)))
      }
      """),
    LibraryTable(
      "class _PlainLayer", of: "UIKit",
      """
      var cornerRadius: CGFloat = 0
      var masksToBounds = false
      var borderWidth: CGFloat = 0
      var borderColor: CGColor? = nil
      init() {}
      """),
    LibraryTable("enum _LayoutAxis", of: "UIKit", "case horizontal, vertical"),
    LibraryTable(
      "struct UILayoutPriority: RawRepresentable, Hashable, Comparable, ExpressibleByIntegerLiteral", of: "UIKit",
      """
      let rawValue: Float
      init(rawValue: Float) { self.rawValue = rawValue }
      init(_ rawValue: Float) { self.rawValue = rawValue }
      init(integerLiteral value: Int) { rawValue = Float(value) }
      static var required: UILayoutPriority { 1000 }
      static var defaultHigh: UILayoutPriority { 750 }
      static var defaultLow: UILayoutPriority { 250 }
      static var fittingSizeLevel: UILayoutPriority { 50 }
      static func < (lhs: UILayoutPriority, rhs: UILayoutPriority) -> Bool { lhs.rawValue < rhs.rawValue }
      static func + (lhs: UILayoutPriority, rhs: Float) -> UILayoutPriority { UILayoutPriority(lhs.rawValue + rhs) }
      static func - (lhs: UILayoutPriority, rhs: Float) -> UILayoutPriority { UILayoutPriority(lhs.rawValue - rhs) }
      """),
    LibraryTable(
      "class _PlainControl: UIView", of: "UIKit",
      """
      var isEnabled = true
      var isSelected = false
      var isHighlighted = false
      func addTarget(_ target: _Outside, action: _Outside, for events: _ControlEvents) {}
      func removeTarget(_ target: _Outside, action: _Outside, for events: _ControlEvents) {}
      func addAction(_ action: _Outside, for events: _ControlEvents) {}
      """),
    LibraryTable(
      "struct _ControlEvents: OptionSet", of: "UIKit",
      """
      let rawValue: UInt
      init(rawValue: UInt) { self.rawValue = rawValue }
      static var touchDown: _ControlEvents { _ControlEvents(rawValue: 1) }
      static var touchUpInside: _ControlEvents { _ControlEvents(rawValue: 1 << 6) }
      static var valueChanged: _ControlEvents { _ControlEvents(rawValue: 1 << 12) }
      static var primaryActionTriggered: _ControlEvents { _ControlEvents(rawValue: 1 << 13) }
      static var editingDidBegin: _ControlEvents { _ControlEvents(rawValue: 1 << 16) }
      static var editingChanged: _ControlEvents { _ControlEvents(rawValue: 1 << 17) }
      static var editingDidEnd: _ControlEvents { _ControlEvents(rawValue: 1 << 18) }
      static var editingDidEndOnExit: _ControlEvents { _ControlEvents(rawValue: 1 << 19) }
      static var allEditingEvents: _ControlEvents { _ControlEvents(rawValue: 15 << 16) }
      """),
    LibraryTable(
      "class UIActivityIndicatorView: UIView", of: "UIKit",
      #"""
      enum Style { case medium, large, white, whiteLarge, gray }
      var style = Style.medium
      var color: UIColor! = nil
      var hidesWhenStopped = true
      var isAnimating = false
      override var _hugsByDefault: Bool { true }
      convenience init(style: Style) {
        self.init(frame: .zero)
        self.style = style
      }
      func startAnimating() { isAnimating = true }
      func stopAnimating() { isAnimating = false }
      var _body: some View {
        let isLarge = style == .large || style == .whiteLarge
        let usual: Color? = style == .white || style == .whiteLarge ? Color.white : nil
        let given: UIColor? = color
        let tint: Color? = given.map { Color(uiColor: $0) } ?? usual
        let spinner = ProgressView()
          .progressViewStyle(.circular)
          .tint(tint)
          .environment(\.controlSize, isLarge ? ControlSize.large : ControlSize.regular)
        return _placed(isAnimating || !hidesWhenStopped ? AnyView(spinner) : AnyView(spinner.hidden()), at: .center)
      }
      """#),
    LibraryTable(
      "class UISwitch: _PlainControl", of: "UIKit",
      """
      var isOn = false
      var onTintColor: UIColor? = nil
      var thumbTintColor: UIColor? = nil
      override var _hugsByDefault: Bool { true }
      func setOn(_ isOn: Bool, animated: _Outside) { self.isOn = isOn }
      var _body: some View {
        let toggle = Toggle(isOn: .constant(isOn)) { EmptyView() }
          .toggleStyle(.switch)
          .labelsHidden()
          .tint(Color(uiColor: onTintColor ?? .systemGreen))
          .disabled(!isEnabled)
        return _placed(toggle.overlay(_thumb), at: .topLeading)
      }
      /// It covers the thumb, which is round until iOS 26 and then wider.
      var _thumb: some View {
        let colour = thumbTintColor.map { Color(uiColor: $0) } ?? Color.clear
        let isOn = self.isOn
        return GeometryReader { proxy in
          let isWide = proxy.size.width > 55
          let travel: CGFloat = isWide ? 22 : 20
          Capsule().fill(colour).frame(width: isWide ? 37 : 27).padding(2).offset(x: isOn ? travel : 0)
        }
      }
      """),
    LibraryTable(
      "class UIImageView: UIView", of: "UIKit",
      """
      var image: UIImage? = nil
      convenience init(image: UIImage?) {
        self.init(frame: .zero)
        self.image = image
      }
      var _body: some View {
        guard let image else { return AnyView(_placed(Color.clear, at: .center)) }
        let given: UIColor? = tintColor
        let picture = Image(uiImage: image)
        let width: CGFloat? = _hugsWidth ? nil : CGFloat.infinity
        let height: CGFloat? = _hugsHeight ? nil : CGFloat.infinity
        let room = picture.hidden().frame(
          minWidth: _keepsWidth ? nil : 0, maxWidth: width, minHeight: _keepsHeight ? nil : 0, maxHeight: height)
        let shown = room.overlay(_scaled(picture), alignment: _alignment)
        return AnyView(_placed(shown.foregroundColor(given.map { Color(uiColor: $0) } ?? .accentColor), at: .center))
      }
      func _scaled(_ picture: Image) -> AnyView {
        switch contentMode {
        case .scaleToFill, .redraw: AnyView(picture.resizable())
        case .scaleAspectFit: AnyView(picture.resizable().scaledToFit())
        case .scaleAspectFill: AnyView(picture.resizable().scaledToFill())
        default: AnyView(picture)
        }
      }
      var _alignment: Alignment {
        switch contentMode {
        case .top: .top
        case .bottom: .bottom
        case .left: .leading
        case .right: .trailing
        case .topLeft: .topLeading
        case .topRight: .topTrailing
        case .bottomLeft: .bottomLeading
        case .bottomRight: .bottomTrailing
        default: .center
        }
      }
      """),
    LibraryTable("extension _RepresentableContext", of: "SwiftUI", "var transaction: Transaction { Transaction() }"),
  ]
}
