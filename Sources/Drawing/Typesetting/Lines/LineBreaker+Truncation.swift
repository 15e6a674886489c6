extension LineBreaker {
  /// Makes the last line of a text that goes on: as many characters as fit beside an ellipsis.
  ///
  /// The line would start with `head`, the rest of its paragraph, and the text ends with `tail`, which may be the same
  /// range. There is one of the `ellipses` for each run.
  func truncated(head: Range<Int>, tail: Range<Int>, at place: StyledText.Truncation, ellipses: [Cluster]) -> [Cluster]
  {
    let cut = min(clusters.count - 1, head.lowerBound + max(0, fittingCount(of: head, in: width) - 1))
    var ellipsis = ellipses[clusters[cut].run]
    ellipsis.level = clusters[head].lazy.map(\.level).min() ?? 0
    let room = width - ellipsis.advance
    let headCount =
      switch place {
      case .head: 0
      case .middle: fittingCount(of: head, in: room / 2)
      case .tail: fittingCount(of: head, in: room)
      }
    let start = withoutHangingSpaces(head.prefix(headCount))
    let rest = tail.clamped(to: start.upperBound..<clusters.count)
    let tailCount = place == .tail ? 0 : fittingCount(of: rest.reversed(), in: room - width(of: start))
    return clusters[start] + [ellipsis] + clusters[rest.suffix(tailCount)].drop(while: \.isSpace)
  }

  private func fittingCount(of indices: some Sequence<Int>, in room: Double) -> Int {
    var used = 0.0
    var count = 0
    for index in indices {
      used += clusters[index].advance
      guard used <= room + Self.tolerance else { break }
      count += 1
    }
    return count
  }
}
