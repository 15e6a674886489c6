import PlainText

/// A path pattern as git reads it: `*`, `?` and `[a-z]` stop at a slash, `**` crosses folders, `\` escapes.
///
/// It matches whole paths, byte by byte, in time bounded by the pattern's length times the path's. A malformed
/// pattern matches nothing.
package struct Wildcard: Hashable, Sendable {
  private enum Step: Hashable {
    case byte(UInt8)
    case oneOf(ByteClass)
    /// This is `*`, which matches any bytes but a slash.
    case anyName
    /// This is `**/`, which matches any number of folders, or none.
    case anyFolders
    /// This is a final `**`, which matches all the rest.
    case anything
  }

  /// The literal bytes at either end, which turn most paths away before `middle` is looked at.
  private let head: [UInt8]
  private let tail: [UInt8]
  private let middle: [Step]

  package init(_ pattern: String) {
    let matchingNothing = [Step.oneOf(ByteClass())]
    var steps = (Self.steps(of: Array(pattern.utf8)) ?? matchingNothing)[...]
    var head = [UInt8]()
    var tail = [UInt8]()
    while case .byte(let byte) = steps.first {
      head.append(byte)
      steps.removeFirst()
    }
    while case .byte(let byte) = steps.last {
      tail.append(byte)
      steps.removeLast()
    }
    self.head = head
    self.tail = tail.reversed()
    middle = Array(steps)
  }

  package func matches(_ path: String) -> Bool { path.withBytes { matches(bytes: $0) } }

  package func matches(bytes path: UnsafeBufferPointer<UInt8>) -> Bool {
    let end = path.count - tail.count
    guard end >= head.count else { return false }
    if middle.isEmpty, end > head.count { return false }
    guard path.starts(with: head), path[end...].elementsEqual(tail) else { return false }
    return middle.isEmpty || middleMatches(UnsafeBufferPointer(rebasing: path[head.count..<end]))
  }

  private func middleMatches(_ text: UnsafeBufferPointer<UInt8>) -> Bool {
    // `reached[n]` says whether the steps so far can match the first n bytes.
    withUnsafeTemporaryAllocation(of: Bool.self, capacity: text.count + 1) { reached in
      reached.initialize(repeating: false)
      reached[0] = true
      for step in middle {
        switch step {
        case .byte(let byte):
          for index in text.indices.reversed() { reached[index + 1] = reached[index] && text[index] == byte }
          reached[0] = false
        case .oneOf(let set):
          for index in text.indices.reversed() { reached[index + 1] = reached[index] && set.contains(text[index]) }
          reached[0] = false
        case .anyName:
          for index in text.indices where reached[index] && text[index] != slash { reached[index + 1] = true }
        case .anything:
          for index in text.indices where reached[index] { reached[index + 1] = true }
        case .anyFolders:
          let start = reached.firstIndex(of: true) ?? text.count
          for index in start..<text.count where text[index] == slash { reached[index + 1] = true }
        }
        guard reached.contains(true) else { return false }
      }
      return reached[text.count]
    }
  }

  /// Parses a pattern, or returns nil if it is malformed.
  private static func steps(of pattern: [UInt8]) -> [Step]? {
    var steps: [Step] = []
    var rest = pattern[...]
    while let byte = rest.popFirst() {
      switch byte {
      case backslash:
        guard let escaped = rest.popFirst() else { return nil }
        steps.append(.byte(escaped))
      case UInt8(ascii: "?"):
        steps.append(.oneOf(ByteClass().inverted.removing(slash)))
      case UInt8(ascii: "["):
        guard let set = ByteClass(consuming: &rest) else { return nil }
        steps.append(.oneOf(set.removing(slash)))
      case star:
        let startsName = rest.startIndex == 1 || pattern[rest.startIndex - 2] == slash
        let mayCrossFolders = startsName && rest.first == star
        rest = rest.drop { $0 == star }
        if mayCrossFolders, rest.first == slash {
          rest.removeFirst()
          steps.append(.anyFolders)
        } else if mayCrossFolders, rest.isEmpty || rest.starts(with: [backslash, slash]) {
          steps.append(.anything)
        } else {
          steps.append(.anyName)
        }
      default:
        steps.append(.byte(byte))
      }
    }
    return steps
  }
}

private let slash = UInt8(ascii: "/")
private let star = UInt8(ascii: "*")
private let backslash = UInt8(ascii: "\\")
