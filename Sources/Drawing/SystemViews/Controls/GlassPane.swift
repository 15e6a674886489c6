import DisplayList
import ViewLayout

extension View {
  /// A pane of iOS 26's glass. It blurs and lightens what is behind it, but does not bend it.
  package static func glassPane(
    tint: SolidColour?, isClear: Bool = false, isDark: Bool, outline: @escaping (Rect) throws -> Path
  ) -> View {
    let frost = SolidColour(hex: isDark ? 0x2A2A2C : 0xFFFFFF, alpha: isClear ? 0.15 : 0.7)
    let rim = SolidColour.white.opacity(isDark ? 0.18 : 0.8)
    let shadow = Effect.shadow(SolidColour.black.opacity(0.12), radius: 12, offset: Point(x: 0, y: 4))
    return shape { frame in
      let path = try outline(frame)
      return [
        .backdrop(path, blurRadius: isClear ? 2 : 8), .group([.fill(path, .colour(tint ?? frost))], shadow),
        .stroke(path, .colour(rim), Stroke(width: 0.75)),
      ]
    }
  }
}
