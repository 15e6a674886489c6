import Catalog
import Styles
import Typesetting

/// The part of the environment that decides how text is set.
struct TextSettings {
  enum Case {
    case upper, lower
  }

  /// An underline or a strikethrough. Without a fill, it has that of the text.
  struct Line {
    var fill: Fill?
  }

  /// This is nil for the font that the surroundings suggest, which is `body` unless a control or a list says otherwise.
  var font: DesignToken.Font?
  var defaultFont: DesignToken.Font?
  var weight: Int?
  var isBold = false
  var isItalic = false
  var design: FontRequest.Design?
  var width = FontRequest.Width.standard
  var hasMonospacedDigits = false
  var kerning = 0.0
  var baselineOffset = 0.0
  var underline: Line?
  var strikethrough: Line?
  var letterCase: Case?

  var alignment = StyledText.Alignment.leading
  var lineLimit: Int?
  var minimumLines = 0
  var truncation = StyledText.Truncation.tail
  var minimumScaleFactor = 1.0
  var lineSpacing = 0.0
}

extension DesignToken.Font {
  /// The system font of a text style.
  init(_ style: TextStyle, weight: Int? = nil) {
    self.init(size: style.size(at: .large))
    self.weight = weight ?? style.weight
    textStyle = style.rawValue
  }
}

extension Environment {
  /// The font of text here as code would write it, with what modifiers such as `bold` have added.
  var writtenFont: DesignToken.Font {
    var font = text.font ?? text.defaultFont ?? DesignToken.Font(.body)
    if text.weight != nil || text.isBold { font.weight = self.font.weight }
    font.isItalic = font.isItalic || text.isItalic
    font.design = text.design?.rawValue ?? font.design
    return font
  }

  /// The font of text here, at the reader's text size.
  var font: FontRequest {
    let font = text.font ?? text.defaultFont ?? DesignToken.Font(.body)
    let style = font.textStyle.flatMap(TextStyle.init(name:))
    let textSize = font.textSize.flatMap(TextSize.init) ?? textSize
    var request = FontRequest(size: font.size(at: textSize))
    if let style, font.name == nil, request.size == style.size(at: textSize) {
      request = FontRequest(style, at: textSize)
    }
    request.name = font.name
    request.weight = text.weight ?? font.weight ?? request.weight
    if text.isBold { request.weight = max(request.weight, font.name == nil ? style?.boldWeight ?? 700 : 700) }
    request.isItalic = text.isItalic || font.isItalic
    request.design = text.design ?? font.design.flatMap(FontRequest.Design.init) ?? .default
    request.width = text.width
    request.hasMonospacedDigits = text.hasMonospacedDigits
    return request
  }
}
