/// What a font request comes to: the face that draws it, and the widths and heights that it is set with.
struct Typeface {
  enum Source {
    case custom(Face)
    case installed(InstalledFont)
  }

  enum Widths {
    /// The face's own advances, times a factor.
    case own(stretch: Double)
    case sanFrancisco(SanFrancisco, stretch: Double)
  }

  let font: FontRequest
  let source: Source
  let widths: Widths
  let metrics: FontMetrics
  /// Glyphs are drawn this much taller than the face has them, to match the letters that they stand in for.
  var heightFactor = 1.0

  /// Whether it is the system font, whose fallbacks have sizes of their own.
  var isSystem: Bool { font.name == nil }
}

extension Typeface {
  /// At this share of its size, Inter has San Francisco's letter heights.
  static let interHeight = 0.967

  init(system request: FontRequest) {
    var font = request
    font.name = nil
    let family: InstalledFont.Family
    switch font.design {
    case .default, .rounded:
      let sanFrancisco = SanFrancisco(size: font.size, weight: font.weight, isRounded: font.design == .rounded)
      family = sanFrancisco.displayShare < 0.5 ? .inter : .interDisplay
      widths = .sanFrancisco(sanFrancisco, stretch: font.width.stretch)
      heightFactor = Self.interHeight
    case .monospaced:
      // SF Mono's advance is 1266 where DejaVu's is 1233.
      family = .dejaVuMono
      widths = .own(stretch: 1266.0 / 1233)
      heightFactor = Self.interHeight
    case .serif:
      // New York is a larger and wider face than Times.
      family = .liberationSerif
      widths = .own(stretch: 1.12)
      heightFactor = 1.07
    }
    var metrics = SanFrancisco.metrics.scaled(by: font.size)
    metrics.pitch = font.pitch ?? metrics.pitch
    self.font = font
    self.metrics = metrics
    source = .installed(InstalledFont(family, weight: font.weight, isItalic: font.isItalic))
  }
}

extension FontRequest.Width {
  /// These are estimates of how the system font's widths compare.
  fileprivate var stretch: Double {
    switch self {
    case .standard: 1
    case .condensed: 0.85
    case .compressed: 0.7
    case .expanded: 1.18
    }
  }
}
