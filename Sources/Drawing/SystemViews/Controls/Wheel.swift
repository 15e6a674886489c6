import DisplayList
import ViewLayout

extension View {
  /// A picker's wheel. Its rows get flatter and fainter away from the selected one.
  package static func wheel(_ rows: [View], selected: Int, look: ControlLook) -> View {
    let radius = 90.0
    let step = 0.355
    let turned = rows.enumerated().filter { abs($0.offset - selected) <= 4 }.map { position, row in
      let angle = Double(position - selected) * step
      let place = Point.zero.moved(by: 1, atAngle: angle)
      return row.frame(height: 32).touching(.area).transform(Transform(scaleX: 1, y: place.x))
        .opacity(position == selected ? 1 : 0.4 * place.x).offset(y: radius * place.y)
    }
    let band = View.plate(look.faintFill.opacity(0.67), radius: look.isRound ? nil : 8)
      .frame(height: 34).padding(.horizontal, 9)
    return View.zStack([band] + turned).frame(idealWidth: 320, maxWidth: .infinity, idealHeight: 216, maxHeight: 216)
  }
}
