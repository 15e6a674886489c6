import Synchronization

/// Bounds how fast anyone can try tokens.
///
/// Once a client has used up its guesses, what it sends is not looked at. If the right token still opened the site,
/// the guessing could go on at full speed.
final class GuessLimiter: Sendable {
  typealias Instant = ContinuousClock.Instant

  /// What came of a request's guesses.
  enum Verdict: Equatable {
    case right, wrong
    /// Nothing was checked, and nothing will be for this long.
    case wait(Duration)
  }

  /// Allows a burst of guesses, and then one in each interval.
  private struct Allowance {
    let burst: Int
    let interval: Duration
    /// When the guesses so far will have been paid for.
    private var paidUntil: Instant?

    init(burst: Int, interval: Duration) {
      self.burst = burst
      self.interval = interval
    }

    func wait(at now: Instant) -> Duration { max(.zero, (paidUntil ?? now) - now - interval * (burst - 1)) }

    mutating func spend(_ guesses: Int, at now: Instant) { paidUntil = max(paidUntil ?? now, now) + interval * guesses }
  }

  /// What is remembered of a client that has guessed wrong.
  private struct Client {
    /// A person may mistype a few times.
    var allowance = Allowance(burst: 10, interval: .seconds(2))
    /// A repeat is no new guess, so a tool that polls with last month's token locks nobody out.
    var wrongGuesses: [UInt64] = []
  }

  private struct State {
    /// The clients that have guessed wrong.
    var suspects: [UInt64: Client] = [:]
    /// The clients that have given the token. Only their own guesses hold them up.
    var admitted: Set<UInt64> = []
    /// All other clients share this allowance, since a guesser may have many addresses, or claim to.
    var strangers = Allowance(burst: 100, interval: .milliseconds(200))
  }

  /// These bound the memory to about a megabyte.
  private static let mostClients = 4096
  private static let mostRememberedGuesses = 16

  private let state = Mutex(State())

  /// Checks a request's guesses, unless its client must wait.
  ///
  /// - Parameters:
  ///   - guesses: A hash of each token or cookie that the request carries.
  ///   - client: A hash of where the request comes from.
  ///   - now: When it came.
  ///   - isRight: Checks whether one of them opens the site.
  func judge(_ guesses: [UInt64], from client: UInt64, at now: Instant = .now, isRight: () -> Bool) -> Verdict {
    state.withLock { state in
      var suspect = state.suspects[client] ?? Client()
      let untried = guesses.filter { !suspect.wrongGuesses.contains($0) }
      // A request with more guesses than a client is allowed is not checked, so it can run up no debt for others.
      guard (1...suspect.allowance.burst).contains(untried.count) else { return .wrong }
      let isStranger = !state.admitted.contains(client)
      let wait = max(suspect.allowance.wait(at: now), isStranger ? state.strangers.wait(at: now) : .zero)
      guard wait == .zero else { return .wait(wait) }
      if isRight() {
        if isStranger, state.admitted.count >= Self.mostClients { state.admitted.removeFirst() }
        state.admitted.insert(client)
        return .right
      }
      suspect.allowance.spend(untried.count, at: now)
      suspect.wrongGuesses = (suspect.wrongGuesses + untried).suffix(Self.mostRememberedGuesses)
      if isStranger { state.strangers.spend(untried.count, at: now) }
      if state.suspects.count >= Self.mostClients { state.suspects.remove(at: state.suspects.startIndex) }
      state.suspects[client] = suspect
      return .wrong
    }
  }
}
