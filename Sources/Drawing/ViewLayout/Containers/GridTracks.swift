/// The columns or the rows of a `Grid`.
struct GridTracks {
  /// The gap before each track.
  let gaps: [Double]
  var lengths: [Double]

  init(gaps: [Double]) {
    self.gaps = gaps
    lengths = gaps.map { _ in 0 }
  }

  var total: Double { length(of: lengths.indices) }

  var starts: [Double] {
    var end = 0.0
    return zip(gaps, lengths).map { gap, length in
      let start = end + gap
      end = start + length
      return start
    }
  }

  /// The length of some tracks, with the gaps between them.
  func length(of range: Range<Int>) -> Double { lengths[range].reduce(0, +) + gaps[range].dropFirst().reduce(0, +) }

  /// Shares the room as a stack does, where each track is as long as its longest cell. Then the tracks under a cell
  /// that spans several grow equally until it fits.
  mutating func fit(
    _ cells: [Grid.Cell], on axis: Axis, in room: Double?, measure: @escaping (Grid.Cell, Double?) throws -> Double
  ) throws {
    func demand(of cell: Grid.Cell, offer: Double?) throws -> Double {
      guard cell.view.traits.gridUnsizedAxes.contains(axis) else { return try measure(cell, offer) }
      return try measure(cell, 0)
    }
    var members: [[Grid.Cell]] = lengths.map { _ in [] }
    for cell in cells where cell.tracks(on: axis).count == 1 { members[cell.tracks(on: axis).lowerBound].append(cell) }
    let longest = { [members] (track: Int, offer: Double?) throws -> Double in
      try members[track].map { try demand(of: $0, offer: offer) }.max() ?? 0
    }
    let priorities = members.map { track in track.map(\.view.traits.priority).max() ?? 0 }
    let sharing = RoomSharing(priorities: priorities) { try longest($0, $1) }
    let gapsInAll = gaps.reduce(0, +)
    let offers = try room.map { try sharing.offers(of: $0 - gapsInAll) }
    lengths = try lengths.indices.map { try longest($0, offers?[$0]) }

    for cell in cells where cell.tracks(on: axis).count > 1 {
      let range = cell.tracks(on: axis)
      let current = length(of: range)
      let offer = room.map { current + ($0 - total).asLength }
      let missing = (try demand(of: cell, offer: offer) - current).asLength
      for track in range { lengths[track] += missing / Double(range.count) }
    }
  }
}
