import ViewLayout

extension View {
  /// The calendar of a graphical date picker.
  ///
  /// - Parameter blanks: The number of weekdays before the first of the month.
  /// - Parameter selected: The position of the selected day in `days`.
  package static func month(
    heading: View, weekdays: [View], blanks: Int, days: [View], selected: Int, look: ControlLook
  ) -> View {
    func row(_ cells: [View], height: Double) -> View {
      let full = cells + (cells.count..<max(cells.count, 7)).map { _ in View.colour(.clear) }
      return .hStack(spacing: 0, full.map { $0.frame(minWidth: 0, maxWidth: .infinity).frame(height: height) })
    }
    let disc = View.plate(look.tint).frame(width: 42, height: 42)
    let marked = days.enumerated().map { $0 == selected ? $1.background(disc) : $1 }
    let cells = (0..<min(max(blanks, 0), 6)).map { _ in View.colour(.clear) } + marked
    let weeks = stride(from: 0, to: cells.count, by: 7).map { row(Array(cells[$0...].prefix(7)), height: 45) }
    let top = [heading.padding(.horizontal, 8).frame(height: 44), row(weekdays, height: 24)]
    return View.vStack(spacing: 0, top + weeks).padding(.horizontal, 8).frame(idealWidth: 320, maxWidth: .infinity)
  }
}
