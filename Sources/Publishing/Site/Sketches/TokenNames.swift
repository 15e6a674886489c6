import Catalog
import Paths

/// Finds the design token behind a value in a sketch. A drawing keeps only values, so this goes by which tokens have the
/// value, and by which of those the view's code names.
struct TokenNames {
  typealias Place = (file: RepoPath, line: Int)
  /// A token that is not named near the view only has the same value.
  typealias Match = (token: DesignToken, isNamed: Bool)

  private let listing: DesignTokenListing
  private var colours: [RGBA: [DesignToken]] = [:]
  private var fonts: [DesignToken.Font: [DesignToken]] = [:]
  private var lengths: [Double: [DesignToken]] = [:]

  init(_ listing: DesignTokenListing, isDark: Bool) {
    self.listing = listing
    for token in listing.all {
      switch token.value {
      case .colour(let colour, _, _): colours[isDark ? colour.dark : colour.light, default: []].append(token)
      case .font(let font): fonts[font.bare, default: []].append(token)
      case .length(let length): lengths[SketchOverlay.rounded(length), default: []].append(token)
      case .image, .unknown: break
      }
    }
  }

  func token(for colour: RGBA, near places: [Place]) -> Match? { best(of: colours[colour] ?? [], near: places) }

  func token(for font: DesignToken.Font, near places: [Place]) -> Match? {
    best(of: fonts[font.bare] ?? [], near: places)
  }

  /// Many things are 16 points long, so a length has a token only if some lines name one.
  func token(forLength length: Double, on lines: Range<Int>, of file: RepoPath) -> DesignToken? {
    lengths[length]?.first { token in
      listing.users(of: token).contains { $0.file == file && $0.lines.contains(where: lines.contains) }
    }
  }

  /// - Parameter places: Where the view and those around it are written, the nearest first.
  private func best(of tokens: [DesignToken], near places: [Place]) -> Match? {
    guard !tokens.isEmpty else { return nil }
    if let named = places.lazy.compactMap({ nearest(of: tokens, to: $0) }).first { return (named.token, true) }
    return tokens.max { listing.useCount(of: $0) ?? 0 < listing.useCount(of: $1) ?? 0 }.map { ($0, false) }
  }

  /// A view's modifiers follow it, so a line below the place is nearer than one as far above.
  private func nearest(of tokens: [DesignToken], to place: Place) -> (token: DesignToken, distance: Int)? {
    let uses = tokens.flatMap { token in
      let lines = listing.users(of: token).first { $0.file == place.file }?.lines ?? []
      return lines.map { (token: token, distance: $0 >= place.line ? $0 - place.line : 3 * (place.line - $0)) }
    }
    return uses.min { $0.distance < $1.distance }
  }
}

extension DesignToken.Font {
  /// A token's font also knows its file, and a drawn one the reader's text size.
  fileprivate var bare: Self {
    var font = self
    font.file = nil
    font.textSize = nil
    return font
  }
}
