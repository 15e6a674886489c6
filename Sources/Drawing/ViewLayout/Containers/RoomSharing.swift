/// Shares a length among the children of a stack, or among the columns or rows of a grid.
struct RoomSharing {
  private struct Claim {
    let index: Int
    let priority: Double
    let minimum: Double
    let flexibility: Double

    func goes(before other: Claim) -> Bool {
      if priority != other.priority { return priority > other.priority }
      if flexibility != other.flexibility { return flexibility < other.flexibility }
      if flexibility == .infinity, minimum != other.minimum { return minimum > other.minimum }
      return index < other.index
    }
  }

  let priorities: [Double]
  /// The length that the child with this index takes of an offer.
  let length: (_ index: Int, _ offer: Double) throws -> Double

  /// What each child is offered. The least flexible go first, and nothing is revisited, so the sum may overflow.
  func offers(of room: Double) throws -> [Double] {
    var offers = priorities.map { _ in room.asLength }
    guard priorities.count > 1, room != .infinity else { return offers }
    let claims = try priorities.indices.map(claim).sorted { $0.goes(before: $1) }
    var reserved = claims.reduce(0) { $0 + $1.minimum }
    var left = room
    var rest = claims[...]
    while let first = rest.first {
      let group = rest.prefix { $0.priority == first.priority }
      rest = rest.dropFirst(group.count)
      reserved = rest.isEmpty ? 0 : group.reduce(reserved) { $0 - $1.minimum }
      for (position, claim) in group.enumerated() {
        let offer = ((left - reserved) / Double(group.count - position)).asLength
        offers[claim.index] = offer
        left -= try length(claim.index, offer)
      }
    }
    return offers
  }

  private func claim(_ index: Int) throws -> Claim {
    let minimum = try length(index, 0).asCoordinate
    let maximum = try length(index, .infinity)
    return Claim(index: index, priority: priorities[index], minimum: minimum, flexibility: maximum - minimum)
  }
}
