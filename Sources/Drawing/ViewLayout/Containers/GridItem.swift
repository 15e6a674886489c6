/// Describes a column of a `LazyVGrid`, or a row of a `LazyHGrid`.
package struct GridItem {
  package enum Sizing: Hashable, Sendable {
    case fixed(Double)
    case flexible(minimum: Double = 10, maximum: Double = .infinity)
    /// As many tracks as fit in the room of one flexible item.
    case adaptive(minimum: Double, maximum: Double = .infinity)
  }

  package var sizing: Sizing
  /// The gap to the next track.
  package var spacing: Double?
  package var alignment: Alignment?

  package init(_ sizing: Sizing = .flexible(), spacing: Double? = nil, alignment: Alignment? = nil) {
    self.sizing = sizing
    self.spacing = spacing
    self.alignment = alignment
  }

  fileprivate var gap: Double { spacing?.asCoordinate ?? Spacing.standardGap }

  fileprivate var fixedLength: Double? {
    guard case .fixed(let length) = sizing else { return nil }
    return length.asLength.asCoordinate
  }

  /// The number of tracks that the item makes of its share, and the length of each.
  fileprivate func divide(_ share: Double) -> (count: Int, length: Double) {
    switch sizing {
    case .fixed:
      return (1, fixedLength ?? 0)
    case .flexible(let minimum, let maximum):
      return (1, share.clamped(from: minimum.asLength, to: maximum.asLength))
    case .adaptive(let minimum, let maximum):
      let fitting = ((share + gap + .tolerance) / (minimum + gap)).asLength.rounded(.down)
      let count = fitting.clamped(from: 1, to: Double(LazyTrack.mostTracks))
      let length = share == 0 ? minimum : (share - gap * (count - 1)) / count
      return (Int(count), min(length.asLength, maximum.asLength))
    }
  }
}

/// One column or row of a lazy grid.
struct LazyTrack {
  /// No screen has room for more tracks that can be told apart.
  fileprivate static let mostTracks = 1000

  let start: Double
  let length: Double
  let alignment: Alignment?

  /// Fixed items come off the room first. Then each other item in turn has an equal share of what is left.
  static func tracks(for items: [GridItem], in room: Double?) -> [LazyTrack] {
    let taken = items.compactMap(\.fixedLength).reduce(0, +) + items.dropLast().map(\.gap).reduce(0, +)
    var left = (room?.asCoordinate ?? 0) - taken
    var flexibleCount = items.count { $0.fixedLength == nil }
    var tracks: [LazyTrack] = []
    var next = 0.0
    for item in items where tracks.count < mostTracks {
      let (count, length) = item.divide((left / Double(max(flexibleCount, 1))).asLength)
      let start = next
      for _ in 0..<count {
        tracks.append(LazyTrack(start: next, length: length, alignment: item.alignment))
        next += length + item.gap
      }
      if item.fixedLength == nil {
        left -= next - item.gap - start
        flexibleCount -= 1
      }
    }
    return tracks
  }
}
