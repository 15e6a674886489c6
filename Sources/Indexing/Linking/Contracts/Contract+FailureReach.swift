import Catalog

extension Contract {
  /// Works out what catches the failure of an envelope on the ways from the screens to it.
  var reachOfEnvelopeFailure: FailureReach {
    if reachesEnvelope(passing: { !$0.isLossy && $0.doubt == nil }) { return .screen }
    let isCaughtSomewhere = reachesEnvelope { _ in true }
    return isCaughtSomewhere && !reachesEnvelope { !$0.isLossy || $0.doubt != nil } ? .element : .notKnown
  }

  private func reachesEnvelope(passing isPassable: (DataShape) -> Bool) -> Bool {
    var reached: Set<String> = []
    var pending = screens
    while let shape = pending.popLast() {
      guard shape.layers.allSatisfy(isPassable), let name = shape.modelName, reached.insert(name).inserted else {
        continue
      }
      if name == declaration.name { return true }
      pending += model(named: name)?.shapes ?? []
    }
    return false
  }
}
