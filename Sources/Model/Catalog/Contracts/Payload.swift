import Containers
import Hashing
import Paths
import PlainText

/// A JSON file or a pasted text, read as a screen.
package struct Payload: Hashable, Sendable {
  /// Whether the app accepts a payload.
  package enum Verdict: String, Sendable {
    case valid, invalid, notKnown
  }

  /// Something in a payload that the app refuses, drops or does not know.
  package struct Problem: Hashable, Sendable {
    package let rule: Diagnostic.Rule
    /// Whether the app refuses the payload. It is false when the app shows the screen all the same, or may do so.
    package let isFatal: Bool
    /// The JSON pointer of the value, which is empty for the whole payload.
    package let pointer: String
    package let line: Int
    package let message: String

    package init(_ rule: Diagnostic.Rule, isFatal: Bool = true, pointer: String = "", line: Int, message: String) {
      self.rule = rule
      self.isFatal = isFatal
      self.pointer = pointer
      self.line = line
      self.message = message
    }
  }

  /// A part that was not checked, and that the app may refuse.
  package struct Doubt: Hashable, Sendable {
    package let pointer: String
    package let line: Int
    /// A clause on why it was not checked.
    package let reason: String

    package init(pointer: String = "", line: Int, reason: String) {
      self.pointer = pointer
      self.line = line
      self.reason = reason
    }
  }

  /// One envelope in the payload, as its page lists it.
  package struct Block: Hashable, Sendable {
    /// A key and its value.
    package struct Datum: Hashable, Sendable {
      package let key: String
      /// The value as JSON, cut short if it is long.
      package let value: String

      package init(key: String, value: String) {
        self.key = key
        self.value = value
      }
    }

    package let type: String
    package let pointer: String
    package let line: Int
    /// How many envelopes it lies in.
    package let depth: Int
    /// Whether the app goes on without it, since it or what holds it does not decode.
    package var isDropped = false
    /// The values that the contract reads. The site is public, and the rest of a recorded response may not be.
    package var data: [Datum] = []

    package init(type: String, pointer: String, line: Int, depth: Int) {
      self.type = type
      self.pointer = pointer
      self.line = line
      self.depth = depth
    }
  }

  /// This many bytes is far above any screen, and small enough to check on each save or request.
  package static let sizeLimit = 1 << 20

  package let contract: String
  /// The envelopes, in the text's order.
  package var blocks: [Block] = []
  package var problems: [Problem] = []
  package var doubts: [Doubt] = []
  /// Whether it has more blocks, problems or doubts than are listed. The verdict covers them all.
  package var isTruncated = false

  package init(contract: String) { self.contract = contract }

  /// Whether it was read, and nothing was found that the app refuses.
  package var isValid: Bool { !problems.contains(where: \.isFatal) }

  package var verdict: Verdict {
    if problems.contains(where: { $0.isFatal && $0.rule != .limitExceeded }) { return .invalid }
    return isValid && doubts.isEmpty ? .valid : .notKnown
  }
}

extension Catalog {
  /// Records the payload in a file, or with nil that the file is no longer one.
  package mutating func setPayload(_ payload: Payload?, at file: RepoPath) {
    if let old = payloads[file]?.value.contract {
      payloadFiles[old]?[file.screenName] = nil
      if payloadFiles[old]?.isEmpty == true { payloadFiles[old] = nil }
    }
    if let new = payload?.contract { payloadFiles[new, default: [:]][file.screenName] = file }
    payloads[file] = payload.map(Shared.init)
  }
}

extension RepoPath {
  /// A payload file's part of its page's address. It does not change when a namesake appears.
  package var screenName: String {
    (stem.slug.nonEmpty ?? "screen") + "-" + StableHash(string.composed).hex.prefix(6)
  }
}
