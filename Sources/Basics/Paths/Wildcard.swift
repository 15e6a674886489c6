import PlainText

/// A path pattern as git reads it: `*`, `?` and `[a-z]` stop at a slash, `**` crosses folders, `\` escapes.
///
/// It matches whole paths, byte by byte, in time bounded by the pattern's length times the path's. A malformed
/// pattern matches nothing.
package struct Wildcard: Hashable, Sendable {
  private enum Step: Hashable {
    case byte(UInt8)
    case oneOf(ByteClass)
    /// `*`
    case anyName
    /// `**/`, which may also stand for no folder at all.
    case anyFolders
    /// A final `**`.
    case anything
  }

  /// The literal bytes at either end, which turn most paths away before `middle` is looked at.
  private let head: [UInt8]
  private let tail: [UInt8]
  private let middle: [Step]

  package init(_ pattern: String) {
    var steps = (Self.steps(of: Array(pattern.utf8)) ?? [.oneOf(ByteClass())])[...]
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

  package func matches(_ path: String) -> Bool {
    var path = path
    return path.withUTF8 { matches(bytes: $0) }
  }

  package func matches(bytes path: UnsafeBufferPointer<UInt8>) -> Bool {
    let end = path.count - tail.count
    guard end >= head.count, end == head.count || !middle.isEmpty, path.starts(with: head),
      path[end...].elementsEqual(tail)
    else { return false }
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

  private static func steps(of pattern: [UInt8]) -> [Step]? {
    var steps: [Step] = []
    var rest = pattern[...]
    while let byte = rest.popFirst() {
      switch byte {
      case backslash:
        guard let escaped = rest.popFirst() else { return nil }
        steps.append(.byte(escaped))
      case UInt8(ascii: "?"):
        steps.append(.oneOf(ByteClass().inverted.withoutSlash))
      case UInt8(ascii: "["):
        guard let set = ByteClass(consuming: &rest) else { return nil }
        steps.append(.oneOf(set.withoutSlash))
      case star:
        let startsName = rest.startIndex == 1 || pattern[rest.startIndex - 2] == slash
        let mayCrossFolders = startsName && rest.first == star
        rest = rest.drop { $0 == star }
        if mayCrossFolders, rest.first == slash {
          rest.removeFirst()
          steps.append(.anyFolders)
        } else {
          steps.append(
            mayCrossFolders && (rest.isEmpty || rest.starts(with: [backslash, slash])) ? .anything : .anyName)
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

/// The bytes that a bracket expression stands for.
private struct ByteClass: Hashable {
  private var words = SIMD4<UInt64>.zero

  init() {}

  /// Reads from after the `[` to after the `]`.
  init?(consuming rest: inout ArraySlice<UInt8>) {
    let close = UInt8(ascii: "]")
    let isNegated = rest.first == UInt8(ascii: "!") || rest.first == UInt8(ascii: "^")
    if isNegated { rest.removeFirst() }
    var rangeStart: UInt8?
    repeat {
      guard let byte = rest.first else { return nil }
      if byte == UInt8(ascii: "-"), let low = rangeStart, rest.dropFirst().first != close {
        rest.removeFirst()
        guard let high = Self.literal(consuming: &rest) else { return nil }
        insert { low <= $0 && $0 <= high }
        rangeStart = nil
      } else if rest.starts(with: "[:".utf8), let end = rest.firstIndex(of: close), end > rest.startIndex + 2,
        rest[end - 1] == UInt8(ascii: ":")
      {
        guard let test = Self.named[String(utf8: rest[rest.startIndex + 2..<end - 1])] else { return nil }
        insert(where: test)
        rest = rest[(end + 1)...]
        rangeStart = nil
      } else {
        guard let literal = Self.literal(consuming: &rest) else { return nil }
        insert(literal)
        rangeStart = literal
      }
    } while rest.first != close
    rest.removeFirst()
    if isNegated { self = inverted }
  }

  var inverted: ByteClass {
    var copy = self
    copy.words = ~words
    return copy
  }

  var withoutSlash: ByteClass {
    var others = inverted
    others.insert(slash)
    return others.inverted
  }

  func contains(_ byte: UInt8) -> Bool { words[Int(byte >> 6)] >> UInt64(byte & 63) & 1 == 1 }

  private mutating func insert(_ byte: UInt8) { words[Int(byte >> 6)] |= 1 << UInt64(byte & 63) }

  private mutating func insert(where test: (UInt8) -> Bool) {
    for byte in UInt8.min...UInt8.max where test(byte) { insert(byte) }
  }

  private static func literal(consuming rest: inout ArraySlice<UInt8>) -> UInt8? {
    let byte = rest.popFirst()
    return byte == backslash ? rest.popFirst() : byte
  }

  private static let named: [String: @Sendable (UInt8) -> Bool] = [
    "alnum": { $0.isAlphanumeric },
    "alpha": { $0.lowercased.isLowercase },
    "blank": { $0.isBlank },
    "cntrl": { $0 < 0x20 || $0 == 0x7F },
    "digit": { $0.isDigit },
    "graph": { (0x21...0x7E).contains($0) },
    "lower": { $0.isLowercase },
    "print": { (0x20...0x7E).contains($0) },
    "punct": { (0x21...0x7E).contains($0) && !$0.isAlphanumeric },
    "space": { " \t\n\r".utf8.contains($0) },
    "upper": { $0.isUppercase },
    "xdigit": { "0123456789abcdef".utf8.contains($0.lowercased) },
  ]
}
