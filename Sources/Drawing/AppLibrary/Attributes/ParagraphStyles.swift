import Interpreter

/// `NSParagraphStyle` and its mutable subclass.
enum ParagraphStyles {
  static let tables: [LibraryTable] = [
    LibraryTable("class NSParagraphStyle: NSObject", of: "UIKit", members),
    LibraryTable("class NSMutableParagraphStyle: NSParagraphStyle", module: "UIKit"),
    LibraryTable("enum NSWritingDirection: Int", of: "UIKit", "case natural = -1, leftToRight, rightToLeft"),
  ]

  /// Each property, with its type and its first value.
  private static let properties: KeyValuePairs<String, String> = [
    "alignment": "NSTextAlignment = .natural",
    "lineBreakMode": "NSLineBreakMode = .byWordWrapping",
    "lineBreakStrategy": "LineBreakStrategy = []",
    "baseWritingDirection": "NSWritingDirection = .natural",
    "lineSpacing": "CGFloat = 0",
    "paragraphSpacing": "CGFloat = 0",
    "paragraphSpacingBefore": "CGFloat = 0",
    "firstLineHeadIndent": "CGFloat = 0",
    "headIndent": "CGFloat = 0",
    "lineHeightMultiple": "CGFloat = 0",
    "minimumLineHeight": "CGFloat = 0",
    "maximumLineHeight": "CGFloat = 0",
    "hyphenationFactor": "Float = 0",
    "usesDefaultHyphenation": "Bool = false",
    "allowsDefaultTighteningForTruncation": "Bool = false",
  ]

  private static let members = """
    struct LineBreakStrategy: OptionSet {
      \(LibraryTable.optionMembers(rawValue: "UInt", ["pushOut": 1, "hangulWordPriority": 2, "standard": 0xFFFF]))
    }
    \(properties.map { "var \($0): \($1)" }.joined(separator: "\n"))
    static var `default`: NSParagraphStyle { NSParagraphStyle() }
    func setParagraphStyle(_ other: NSParagraphStyle) {
      \(properties.map { "\($0.key) = other.\($0.key)" }.joined(separator: "\n"))
    }
    func copy() -> Any { mutableCopy() }
    func mutableCopy() -> Any {
      let copy = NSMutableParagraphStyle()
      copy.setParagraphStyle(self)
      return copy
    }
    """
}
