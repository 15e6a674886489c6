/// Gathers events into batches: at once for a lone save, seldom in a storm.
struct EventBatcher {
  typealias Instant = ContinuousClock.Instant

  /// After a completed save: long enough for the rest of a "save all" to begin.
  static let brief = Duration.milliseconds(2)
  /// In a storm or in the middle of a save: bridges an editor's rename and rewrite, and a checkout's pauses.
  static let patient = Duration.milliseconds(100)
  /// However long a storm lasts, the site is never further behind than this.
  static let ceiling = Duration.seconds(1)
  /// More files than a person saves at once.
  private static let stormSize = 16
  /// So many batches in a row, each this soon after the last, come from a tool that writes one file at a time.
  private static let trickle = (batches: 32, gap: Duration.milliseconds(10))

  private var dirty: Set<Dirty> = []
  private var unfinished: Set<Dirty> = []
  private var span: (first: Instant, last: Instant)?
  private var lastBatch: Instant?
  private var streak = 0

  /// When the batch is due; nil while there is none.
  var deadline: Instant? {
    let isLoneSave = unfinished.isEmpty && dirty.count <= Self.stormSize && streak < Self.trickle.batches
    return span.map { min($0.last + (isLoneSave ? Self.brief : Self.patient), $0.first + Self.ceiling) }
  }

  /// - Parameters:
  ///   - subject: What the event is about.
  ///   - isFinished: Whether the event ends a save, or more may follow; nil if it says neither.
  ///   - now: When it arrived.
  mutating func note(_ subject: Dirty, isFinished: Bool?, at now: Instant) {
    if span == nil { streak = lastBatch.map { now - $0 < Self.trickle.gap } == true ? streak + 1 : 0 }
    span = (span?.first ?? now, now)
    dirty.insert(subject)
    if isFinished == true { unfinished.remove(subject) } else if isFinished == false { unfinished.insert(subject) }
  }

  mutating func takeBatch(at now: Instant) -> Set<Dirty>? {
    guard let deadline, deadline <= now else { return nil }
    // Patience gathered nothing more, so the writer waits for each update and is no storm.
    if streak >= Self.trickle.batches, dirty.count == 1 { streak = 0 }
    defer {
      dirty = []
      unfinished = []
      span = nil
      lastBatch = now
    }
    return dirty
  }
}
