/// Cuts one axis of a resizable image into its two caps and the middle between them.
struct ImageSlicing {
  /// A window, and where the whole image must lie for the right part to show through it.
  struct Slice {
    let start: Double
    let length: Double
    let imageStart: Double
    let imageLength: Double
  }

  /// Each tile is an item, so tiles that would be more than this on one axis are enlarged.
  private static let mostTiles = 64.0

  let natural: Double
  let firstCap: Double
  let lastCap: Double
  let isTiled: Bool

  func slices(from start: Double, length: Double) -> [Slice] {
    guard natural > .tolerance else { return [] }
    // Caps that meet still leave a sliver to stretch.
    let sliver = min(1, natural)
    let first = min(firstCap.asLength, natural - sliver)
    let last = min(lastCap.asLength, natural - sliver - first)
    let end = start + length
    var slices = [Slice(start: start, length: first, imageStart: start, imageLength: natural)]
    let room = length - first - last
    if room > .tolerance {
      let middle = natural - first - last
      let step = isTiled ? max(middle, room / Self.mostTiles) : room
      let scale = step / middle
      for offset in stride(from: 0, to: room - .tolerance, by: step) {
        let tileStart = start + first + offset
        slices.append(
          Slice(
            start: tileStart, length: min(step, room - offset),
            imageStart: tileStart - first * scale, imageLength: natural * scale))
      }
    }
    slices.append(Slice(start: end - last, length: last, imageStart: end - natural, imageLength: natural))
    return slices.filter { $0.length > 0 }
  }
}
