import Interpreter

/// How code asks for the size of a text. The answer is that of a `Text` with the same attributes.
enum TextMeasuring {
  static let tables: [LibraryTable] =
    [
      LibraryTable(
        "struct NSStringDrawingOptions: OptionSet", of: "UIKit",
        """
        let rawValue: Int
        init(rawValue: Int) { self.rawValue = rawValue }
        static var usesLineFragmentOrigin: Self { Self(rawValue: 1) }
        static var usesFontLeading: Self { Self(rawValue: 2) }
        static var truncatesLastVisibleLine: Self { Self(rawValue: 32) }
        """),
      LibraryTable(
        "extension NSAttributedString", of: "UIKit",
        """
        func size() -> CGSize { boundingRect(with: .zero, context: nil).size }
        func boundingRect(with room: CGSize, options: NSStringDrawingOptions = [], context: _Outside) -> CGRect {
          let text = Text(AttributedString(self)).font(.system(size: 12))
          let width = options.contains(.usesLineFragmentOrigin) ? room.width : 0
          return CGRect(origin: .zero, size: _size(of: AnyView(text), width: width))
        }
        """),
    ] + ["String", "NSString"].map(measuring)

  private static func measuring(_ type: String) -> LibraryTable {
    LibraryTable(
      "extension \(type)", of: "UIKit",
      """
      func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        NSAttributedString(string: self as String, attributes: attributes).size()
      }
      func boundingRect(
        with room: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: _Outside
      ) -> CGRect {
        NSAttributedString(string: self as String, attributes: attributes)
          .boundingRect(with: room, options: options, context: nil)
      }
      """)
  }
}
