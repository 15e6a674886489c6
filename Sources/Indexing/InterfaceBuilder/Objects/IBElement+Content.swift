import Foundation
import PlainText
import XML

/// A text that an object shows.
package struct ShownText {
  package let string: String
  /// The text's key in a `.strings` file, such as `a1B-c2-D3e.text`.
  package let key: String

  package init?(_ string: String?, of object: IBElement, at property: String) {
    guard let string else { return nil }
    self.string = string
    key = "\(object.id ?? "").\(property)"
  }
}

extension IBElement {
  /// An AppKit control keeps its content in a cell.
  package var cell: IBElement? { child(key: "cell") }
  /// A button's `<state key="normal">`.
  package var normalState: IBElement? { child(key: "normal") }
  /// A button's `UIButton.Configuration`.
  package var configuration: IBElement? { firstChild { $0.isNamed("buttonConfiguration") } }

  /// The object's main text, from wherever its class keeps that.
  package var shownText: ShownText? {
    if let cell { return ShownText(cell.string("title") ?? cell.string("attributedTitle"), of: cell, at: "title") }
    if let title = configuration.flatMap({ $0.string("title") ?? $0.string("attributedTitle") }) {
      return ShownText(title, of: self, at: "configuration.title")
    }
    if let state = normalState {
      return ShownText(state.string("title") ?? state.string("attributedTitle"), of: self, at: "normalTitle")
    }
    return ShownText(string("text") ?? string("attributedText") ?? string("textStorage"), of: self, at: "text")
      ?? ShownText(string("title"), of: self, at: "title")
      ?? ShownText(string("headerTitle"), of: self, at: "headerTitle")
      ?? ShownText(self["label"], of: self, at: "label")
      ?? ShownText(child(key: "headerCell")?.string("title"), of: self, at: "headerCell.title")
  }

  package var placeholderText: ShownText? {
    cell.flatMap { ShownText($0.string("placeholderString"), of: $0, at: "placeholderString") }
      ?? ShownText(string("placeholder"), of: self, at: "placeholder")
  }

  package var imageName: String? {
    [configuration, normalState, cell, self].lazy.compactMap { $0?["image"] ?? $0?.child(key: "image")?["image"] }.first
  }

  /// The text of a `<string>` or an `<attributedString>`.
  var stringValue: String { isNamed("attributedString") ? children.map(\.fragmentText).joined() : plainStringValue }

  /// The text of one run of an attributed string.
  private var fragmentText: String {
    if let content = self["content"] { return content }
    guard let content = child(key: "content"), !content.isNamed("attributedString") else { return "" }
    return content.plainStringValue
  }

  private var plainStringValue: String {
    guard isOn("base64-UTF8") else { return text }
    // Xcode leaves out the padding.
    let digits = text.filter { !$0.isWhitespace && $0 != "=" }
    let padded = digits + String(repeating: "=", count: (4 - digits.utf8.count % 4) % 4)
    return Data(base64Encoded: padded).map { String(utf8: $0) } ?? ""
  }
}
