import DisplayList

/// Text with all that decides how it is set, but for the room that it gets.
package struct StyledText: Sendable {
  package enum Alignment: Sendable { case leading, centre, trailing }
  package enum Truncation: Sendable { case head, middle, tail }

  package var runs: [TextRun]
  package var alignment = Alignment.leading
  package var lineLimit: Int?
  /// Room is kept for this many lines, however few there are.
  package var minimumLines = 0
  package var truncation = Truncation.tail
  /// Text that would be truncated first shrinks, as far as this share of its size.
  package var minimumScaleFactor = 1.0
  package var lineSpacing = 0.0
  /// This is added to `lineSpacing` between two paragraphs.
  package var paragraphSpacing = 0.0
  /// The lines of each paragraph start this far from the leading edge.
  package var firstLineIndent = 0.0
  package var otherLinesIndent = 0.0
  /// The height of a line is multiplied by this, and then kept within `lineHeights`. The change is above its letters.
  package var lineHeightMultiple = 1.0
  package var lineHeights = 0...Double.infinity
  package var isRightToLeft = false
  /// A language tag, such as `ja` or `zh-Hant`. It chooses among the forms of Chinese characters.
  package var language: String?
  /// Whether it came from a table of translations. In recorded pictures such text breaks between any Japanese letters,
  /// and has no gaps between them and Latin ones.
  package var isTranslated = false
  /// Redacted text is drawn as one bar for each line.
  package var isRedacted = false

  package init(_ runs: [TextRun]) { self.runs = runs }

  package var plainText: String { runs.map(\.text).joined() }

  /// This is nil for a redacted text.
  package var readableText: String? { isRedacted ? nil : plainText }
}

/// A stretch of text in one style.
package struct TextRun: Sendable {
  package var text: String
  package var font: FontRequest
  package var paint: Paint
  /// Points that are added after each character.
  package var kerning = 0.0
  /// A positive offset raises the text.
  package var baselineOffset = 0.0
  package var underline: Paint?
  package var strikethrough: Paint?
  package var background: Paint?
  /// An attachment is drawn in place of the text, which then only describes it.
  package var attachment: TextAttachment?
  /// Marked text is a placeholder for something unknown, and has a dotted underline.
  package var isMarked = false

  package init(_ text: String, font: FontRequest, paint: Paint) {
    self.text = text
    self.font = font
    self.paint = paint
  }
}

/// An image or a symbol that stands in a line of text.
package struct TextAttachment: Sendable {
  package var size: Size
  /// How far it reaches below the baseline.
  package var descent: Double
  /// These are painted with their origin at the attachment's top left corner.
  package var items: [Item]

  package init(size: Size, descent: Double, items: [Item]) {
    self.size = size
    self.descent = descent
    self.items = items
  }
}
