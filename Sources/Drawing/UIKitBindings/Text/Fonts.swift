import Interpreter
import Styles
import SwiftUIBindings
import Typesetting

/// What UIKit's fonts and colours have beyond their values, and how code measures and draws a text by itself.
enum Fonts {
  static let tables: [LibraryTable] =
    [
      .uiKit(
        "extension UIFont",
        """
        static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection?) -> UIFont {
          preferredFont(forTextStyle: style)._scaled(for: traits)
        }
        func _scaled(for traits: UITraitCollection?) -> UIFont {
          _scaled(toSizeAt: (traits ?? .current).preferredContentSizeCategory._position)
        }
        """, natives: metrics),
      .uiKit(
        "extension UIFontMetrics",
        """
        func scaledFont(for font: UIFont, maximumPointSize: CGFloat = 0, compatibleWith traits: UITraitCollection?) -> UIFont {
          scaledFont(for: font, maximumPointSize: maximumPointSize)._scaled(for: traits)
        }
        """),
      .uiKit(
        "extension UIColor", "static var tintColor: UIColor { UIColor(Color.accentColor) }",
        natives: [
          .native("static func _system(named name: String) -> UIColor?") { call in
            let name = try call[0].asString
            return .optional(
              Colour(system: name.hasSuffix("Color") ? String(name.dropLast(5)) : name, of: "UIColor").map(
                Value.wrapping))
          },
          .native("var description: String") { call in
            let colour = try call.receiver.asNative(Colour.self)
            return .string("UIColor \(colour.light.channels) \(colour.dark.channels)")
          },
        ]),
      .uiKit("extension CGColor", "var alpha: CGFloat { UIColor(cgColor: self)._channels(byHue: false)[3] }"),
      .uiKitOptions(
        "NSStringDrawingOptions",
        ["usesLineFragmentOrigin": 1, "usesFontLeading": 2, "usesDeviceMetrics": 8, "truncatesLastVisibleLine": 32]),
      .uiKit("extension _Attributed", "var uiKit: Self {\nget { self }\nset { self = newValue }\n}"),
      .uiKit("class NSTextAttachment: NSObject", attachment),
      .uiKit("extension NSAttributedString", attributed),
    ] + ["String", "NSString"].map { .uiKit("extension \($0)", plain) }

  private static let metrics: [LibraryTable.Entry] = [
    metric("ascender") { $0.ascender }, metric("descender") { -$0.descender }, metric("capHeight") { $0.capHeight },
    metric("xHeight") { $0.xHeight }, metric("lineHeight") { $0.lineHeight },
    metric("leading") { $0.pitch - $0.lineHeight },
  ]

  private static func metric(_ name: String, _ read: @escaping @Sendable (FontMetrics) -> Double) -> LibraryTable.Entry
  {
    .native("var \(name): CGFloat") { .double(read(try Easel($0).metrics(ofFont: $0.receiver))) }
  }

  private static let attachment = """
    var image: UIImage? = nil
    var bounds = CGRect.zero
    convenience init(image: UIImage) {
      self.init()
      self.image = image
    }
    """

  private static let attributed = #"""
    convenience init(attachment: NSTextAttachment) {
      self.init(string: "\u{FFFC}", attributes: [.attachment: attachment])
    }
    var _set: _SetText {
      _SetText(
        _content,
        style: _TextStyle(
          font: .systemFont(ofSize: 12), colour: .black, isDark: UITraitCollection.current.userInterfaceStyle == .dark))
    }
    func size() -> CGSize { _set.size(atWidth: 0) }
    func boundingRect(with room: CGSize, options: NSStringDrawingOptions = [], context: _Outside) -> CGRect {
      CGRect(origin: .zero, size: _set.size(atWidth: options.contains(.usesLineFragmentOrigin) ? room.width : 0))
    }
    func draw(in rect: CGRect) { UIGraphicsGetCurrentContext()?._add(_set.mark(in: rect, isCentred: false)) }
    func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: _Outside) { draw(in: rect) }
    func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size())) }
    """#

  private static let plain = """
    func _attributed(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
      NSAttributedString(string: self as String, attributes: attributes)
    }
    func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
      _attributed(attributes).size()
    }
    func boundingRect(
      with room: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
      context: _Outside
    ) -> CGRect {
      _attributed(attributes).boundingRect(with: room, options: options, context: nil)
    }
    func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
      _attributed(attributes).draw(in: rect)
    }
    func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
      _attributed(attributes).draw(at: point)
    }
    """
}
