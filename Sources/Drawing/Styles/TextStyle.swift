import Catalog

/// One of the system's text styles, under SwiftUI's name for it. Its sizes are in points.
package enum TextStyle: String, CaseIterable, Sendable {
  case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2

  /// Finds a style by SwiftUI's name for it (`title`) or UIKit's (`title1`).
  package init?(name: String) {
    switch name {
    case "title1": self = .title
    case "caption1": self = .caption
    default: self.init(rawValue: name)
    }
  }

  /// The weight as in CSS, from 100 to 900.
  package var weight: Int { self == .headline ? 600 : 400 }

  /// The weight that `bold()` gives.
  package var boldWeight: Int { [.largeTitle, .title, .title2].contains(self) ? 700 : 600 }

  package func size(at textSize: TextSize) -> Double { sizes[textSize.rawValue] }

  /// The distance from one baseline to the next.
  package func pitch(at textSize: TextSize) -> Double { pitches[textSize.rawValue] }

  /// Scales a custom font's size or a `@ScaledMetric`, as `UIFontMetrics` does. The result is not rounded.
  ///
  /// The curve is that of the style's pitch, which grows more slowly than its size: 17 relative to `body` becomes 48 at
  /// the largest setting, where `body` itself is 53.
  package func scaled(_ value: Double, at textSize: TextSize) -> Double {
    textSize == .large ? value : value * pitch(at: textSize) / pitch(at: .large)
  }

  /// There is one for each `TextSize`, in order.
  private var sizes: [Double] {
    switch self {
    case .largeTitle: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60]
    case .title: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58]
    case .title2: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56]
    case .title3: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55]
    case .headline, .body: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]
    case .callout: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51]
    case .subheadline: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49]
    case .footnote: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44]
    case .caption: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43]
    case .caption2: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40]
    }
  }

  private var pitches: [Double] {
    switch self {
    case .largeTitle: [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70]
    case .title: [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68]
    case .title2: [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66]
    case .title3: [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65]
    case .headline, .body: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62]
    case .callout: [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60]
    case .subheadline: [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58]
    case .footnote: [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52]
    case .caption: [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51]
    case .caption2: [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48]
    }
  }
}

extension DesignToken.Font {
  /// Makes the system font of a text style, from SwiftUI's name for it (`title`) or UIKit's (`title1`).
  package init?(textStyle name: String) {
    guard let style = TextStyle(name: name) else { return nil }
    self.init(size: style.size(at: .large))
    weight = style.weight
    textStyle = style.rawValue
  }
}
