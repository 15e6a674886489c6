import DisplayList
import Styles
import Typesetting

let body = FontRequest(.body, at: .large)

func run(_ text: String, _ font: FontRequest = body) -> TextRun { TextRun(text, font: font, paint: .colour(.black)) }

/// Sets text at three pixels to a point.
func set(
  _ text: String, _ font: FontRequest = body, width: Double? = nil, height: Double? = nil,
  _ change: (inout StyledText) -> Void = { _ in }
) throws -> TextBlock {
  var styled = StyledText([run(text, font)])
  change(&styled)
  return try Typesetter(scale: 3).shape(styled).fit(width: width, height: height)
}

extension TextBlock {
  var glyphs: [PlacedGlyph] {
    items.flatMap { item -> [PlacedGlyph] in
      guard case .glyphs(let glyphs, _) = item else { return [] }
      return glyphs
    }
  }
}
