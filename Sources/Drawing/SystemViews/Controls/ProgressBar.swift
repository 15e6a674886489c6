import DisplayList
import ViewLayout

extension View {
  /// A track that is filled for a share of its length.
  package static func progressBar(at share: Double, height: Double = 4, look: ControlLook) -> View {
    strip(height: height) { frame in
      let track = Item.plate(frame, look.track)
      guard share > 0 else { return [track] }
      let width = min(max(frame.width * share.asShare, height), frame.width)
      return [track, .plate(Rect(origin: frame.origin, size: Size(width: width, height: height)), look.tint)]
    }
  }
}
