import ViewLayout

/// Something that has been painted ahead of time, with the notes that count only if it ends up in the picture.
package struct PaintedPart {
  package var node: Placed
  package var remarks = Remarks()

  package init(_ node: Placed, remarks: Remarks = Remarks()) {
    self.node = node
    self.remarks = remarks
  }
}

/// What some work has noted and counted.
package struct Remarks {
  fileprivate var notes: [Drawing.Note] = []
  fileprivate var tally = Drawing.Tally()

  package init() {}

  package var isMarked: Bool { notes.contains { $0.kind == .placeholder || $0.kind == .guess } }

  package mutating func append(_ other: Remarks) {
    notes += other.notes.filter { !notes.contains($0) }
    tally.add(other.tally)
  }
}

extension Drawing.Tally {
  fileprivate mutating func add(_ other: Self) {
    drawn += other.drawn
    guessed += other.guessed
    standIns += other.standIns
    missingImages += other.missingImages
    knownBackgrounds += other.knownBackgrounds
    greyBackgrounds += other.greyBackgrounds
    firstBox = firstBox ?? other.firstBox
  }
}

extension TreeBuilder {
  /// Does some work, and keeps what that finds out of the drawing.
  func settingAside<Result>(_ work: () throws -> Result) rethrows -> (result: Result, remarks: Remarks) {
    let outer = findings
    findings = Findings()
    defer { findings = outer }
    let result = try work()
    var remarks = Remarks()
    remarks.notes = findings.notes
    remarks.tally = findings.tally
    return (result, remarks)
  }

  func adopt(_ remarks: Remarks) {
    for remark in remarks.notes { note(remark.kind, remark.message, at: remark.location) }
    findings.tally.add(remarks.tally)
  }
}
