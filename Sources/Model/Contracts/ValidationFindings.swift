import Catalog
import Containers
import JSON
import PlainText

/// What the validator has found so far. What it finds inside a value is weighed again by the code around that value.
struct ValidationFindings {
  /// What a fault means to the app.
  enum Effect {
    /// Decoding throws, which a lossy list catches.
    case throwing
    /// The app crashes, or fails after it has decoded the screen.
    case fatal
    /// Decoding throws, and the app goes on without the value at this pointer.
    case dropping(String)
    case harmless

    var rejects: Bool {
      switch self {
      case .throwing, .fatal: true
      case .dropping, .harmless: false
      }
    }

    var isThrowing: Bool { if case .throwing = self { true } else { false } }
  }

  /// A problem whose effect may still change, as it does when a lossy list drops the value.
  struct Fault {
    var rule = Diagnostic.Rule.invalidPayload
    var effect = Effect.throwing
    let pointer: String
    let line: Int
    /// Advice is slow to work out, so only the faults that are listed get a message.
    let message: (Effect) -> String
  }

  /// A moment in the walk, after which the findings belong to one value.
  struct Mark {
    fileprivate let faults: Int
    fileprivate let doubts: Int
    fileprivate let envelopes: Int
  }

  /// A reader would not get through more than these.
  private static let mostProblems = 100
  private static let mostBlocks = 500

  var faults: [Fault] = []
  var doubts: [Payload.Doubt] = []
  var envelopes: [(block: Payload.Block, node: JSONNode)] = []
  var values = ReadValues()

  var mark: Mark { Mark(faults: faults.count, doubts: doubts.count, envelopes: envelopes.count) }

  func faults(since mark: Mark) -> ArraySlice<Fault> { faults[mark.faults...] }

  func rejects(since mark: Mark) -> Bool { faults(since: mark).contains(where: \.effect.rejects) }

  mutating func forgetFaults(since mark: Mark) { faults.removeSubrange(mark.faults...) }

  mutating func forgetRejections(since mark: Mark) {
    let kept = faults(since: mark).filter { !$0.effect.rejects }
    faults.replaceSubrange(mark.faults..., with: kept)
  }

  /// The app goes on without the value at `pointer`, so nothing that was found in it decides the verdict.
  mutating func drop(_ pointer: String, since mark: Mark) {
    for position in faults.indices[mark.faults...] where faults[position].effect.rejects {
      faults[position].effect = .dropping(pointer)
    }
    for position in envelopes.indices[mark.envelopes...] { envelopes[position].block.isDropped = true }
    doubts.removeSubrange(mark.doubts...)
  }

  func payload(under contract: Contract) -> Payload {
    var payload = Payload(contract: contract.id)
    var listed = Array(faults.prefix(Self.mostProblems))
    // The first fault that rejects the payload is always kept, since it settles the verdict.
    if !listed.contains(where: \.effect.rejects), let decisive = faults.first(where: \.effect.rejects) {
      listed.append(decisive)
    }
    payload.problems = listed.map(\.problem).distinct(by: \.self).sorted { $0.line < $1.line }
    payload.doubts = Array(doubts.prefix(Self.mostProblems)).distinct(by: \.self).sorted { $0.line < $1.line }
    let blocks = envelopes.prefix(Self.mostBlocks).map { envelope in
      var block = envelope.block
      block.data = values.data(of: envelope.node, at: block.pointer)
      return block
    }
    payload.blocks = blocks.sorted { $0.line < $1.line }
    payload.isTruncated = max(faults.count, doubts.count) > Self.mostProblems || envelopes.count > Self.mostBlocks
    return payload
  }
}

extension ValidationFindings.Fault {
  fileprivate var problem: Payload.Problem {
    var text = message(effect)
    if case .dropping(let dropped) = effect {
      text = "the app drops \(dropped.isEmpty ? "the payload" : "`\(dropped)`") and goes on, since " + text
    }
    return Payload.Problem(rule, isFatal: effect.rejects, pointer: pointer, line: line, message: text)
  }
}

extension String {
  /// Extends this JSON pointer by one key.
  func pointing(at key: String) -> String {
    self + "/"
      + (key.utf8.allSatisfy(\.isAlphanumeric) ? key : key.replacing("~", with: "~0").replacing("/", with: "~1"))
  }

  /// The start of a value, as much of it as a page or a message shows.
  var shortened: String {
    let mostCharacters = 200
    return utf8.count > mostCharacters ? prefix(mostCharacters) + "…" : self
  }
}
