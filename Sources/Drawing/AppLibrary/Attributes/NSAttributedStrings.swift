import Interpreter

/// `NSAttributedString` and its mutable subclass, each of which holds an `AttributedString`.
enum NSAttributedStrings {
  private static let keys = [
    "font", "foregroundColor", "backgroundColor", "underlineStyle", "underlineColor", "strikethroughStyle",
    "strikethroughColor", "link", "kern", "tracking", "baselineOffset", "paragraphStyle", "attachment", "ligature",
  ]

  static let tables: [LibraryTable] = classes + ParagraphStyles.tables + AttributeQueries.tables

  private static let classes: [LibraryTable] = [
    LibraryTable(
      "class NSAttributedString: NSObject", of: "Foundation",
      """
      struct Key: Hashable, RawRepresentable {
        let rawValue: String
        init(rawValue: String) { self.rawValue = rawValue }
        init(_ rawValue: String) { self.rawValue = rawValue }
        \(keys.map { "static var \($0): Key { Key(\"\($0)\") }" }.joined(separator: "\n"))
      }
      var _content = AttributedString()
      override init() { super.init() }
      init(_ content: AttributedString) {
        _content = AttributedString(content)
        super.init()
      }
      convenience init(string: String, attributes: [Key: Any]? = nil) {
        self.init(AttributedString(string, attributes: AttributeContainer(attributes ?? [:])))
      }
      convenience init(attributedString: NSAttributedString) { self.init(attributedString._content) }
      func copy() -> Any { NSAttributedString(_content) }
      func mutableCopy() -> Any { NSMutableAttributedString(_content) }
      var string: String { _content._text }
      var length: Int { string.utf16.count }
      func _range(_ range: NSRange) -> Range<AttributedString.Index> { Range(range, in: _content)! }
      func attributedSubstring(from range: NSRange) -> NSAttributedString {
        NSAttributedString(_content[_range(range)])
      }
      override func isEqual(_ object: Any?) -> Bool { (object as? NSAttributedString)?._content == _content }
      override var hash: Int { string.hashValue }
      """),
    LibraryTable(
      "class NSMutableAttributedString: NSAttributedString", of: "Foundation",
      """
      func append(_ other: NSAttributedString) { _content.append(other._content) }
      func setAttributedString(_ other: NSAttributedString) { _content = other._content }
      func beginEditing() {}
      func endEditing() {}
      func removeAttribute(_ name: Key, range: NSRange) {
        if range.length > 0 { _content[_range(range)]._set(name.rawValue, to: nil) }
      }
      func insert(_ other: NSAttributedString, at location: Int) {
        replaceCharacters(in: NSRange(location: location, length: 0), with: other)
      }
      func replaceCharacters(in range: NSRange, with other: NSAttributedString) {
        _content.replaceSubrange(_range(range), with: other._content)
      }
      func replaceCharacters(in range: NSRange, with text: String) {
        let source = min(range.length > 0 ? range.location : max(range.location - 1, 0), length - 1)
        let kept = source < 0 ? [:] : attributes(at: source, effectiveRange: nil)
        replaceCharacters(in: range, with: NSAttributedString(string: text, attributes: kept))
      }
      func deleteCharacters(in range: NSRange) { _content.removeSubrange(_range(range)) }
      func addAttribute(_ name: Key, value: Any, range: NSRange) { addAttributes([name: value], range: range) }
      func addAttributes(_ attributes: [Key: Any], range: NSRange) {
        guard range.length > 0 else { return }
        let bounds = _range(range)
        _content[bounds].mergeAttributes(AttributeContainer(attributes))
      }
      func setAttributes(_ attributes: [Key: Any]?, range: NSRange) {
        guard range.length > 0 else { return }
        let bounds = _range(range)
        _content[bounds].setAttributes(AttributeContainer(attributes ?? [:]))
      }
      """),
    LibraryTable(
      "enum NSTextAlignment: Int, CaseIterable", of: "UIKit", "case left, center, right, justified, natural"),
    LibraryTable(
      "enum NSLineBreakMode", of: "UIKit",
      "case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle"),
    LibraryTable(
      "extension AttributedString", of: "Foundation",
      "init(_ nsStr: NSAttributedString) { self = nsStr._content }"),
    LibraryTable(
      "extension Range where Bound == AttributedString.Index", of: "Foundation",
      """
      init?(_ range: NSRange, in string: AttributedString) {
        guard let found = Range<String.Index>(range, in: string._text) else { return nil }
        self.init(found, in: string)
      }
      init?(_ range: Range<String.Index>, in string: AttributedString) {
        let text = string._text
        guard range.upperBound <= text.endIndex else { return nil }
        let start = string.index(string.startIndex, offsetByCharacters: text[..<range.lowerBound].count)
        self = start..<string.index(start, offsetByCharacters: text[range].count)
      }
      """),
  ]
}
