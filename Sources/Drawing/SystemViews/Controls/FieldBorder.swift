import DisplayList
import ViewLayout

extension View {
  /// The box of a text field in the rounded style.
  package func inRoundedBorder(look: ControlLook) -> View {
    let box = View.shape { frame in
      let edge = Path(roundedRect: frame.inset(by: 0.25), radius: 5)
      return [
        .plate(frame, look.isDark ? .black : .white, radius: 5),
        .stroke(edge, .colour(look.ink.opacity(0.2)), Stroke(width: 0.5)),
      ]
    }
    return padding(.horizontal, 7).padding(.vertical, 4).frame(minHeight: 34).background(box)
  }
}
