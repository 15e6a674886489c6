import ViewLayout

extension View {
  /// The plate on which a compact date picker shows a date or a time.
  package func inDatePill(look: ControlLook) -> View {
    padding(.horizontal, look.isRound ? 12 : 11).padding(.vertical, 7)
      .background(.plate(look.faintFill, radius: look.isRound ? nil : 8))
  }
}
