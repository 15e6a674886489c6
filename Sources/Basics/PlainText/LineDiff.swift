/// The lines that differ between two texts, with a few unchanged ones around them.
package struct LineDiff: Hashable, Sendable {
  package enum Line: Hashable, Sendable {
    case same(String)
    case removed(String)
    case added(String)
    /// Unchanged lines that are left out.
    case gap

    /// As in a patch.
    package var text: String {
      switch self {
      case .same(let text): " " + text
      case .removed(let text): "-" + text
      case .added(let text): "+" + text
      case .gap: "@@"
      }
    }
  }

  private static let context = 3
  /// The search for the shortest difference can be quadratic. Past this many lines, all are shown as replaced.
  private static let mostSearched = 4000

  package let lines: [Line]

  /// Nil when the texts are the same.
  package init?(from oldText: String, to newText: String) {
    guard oldText != newText else { return nil }
    let old = Self.split(oldText)
    let new = Self.split(newText)
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
    let middle = Self.align(Array(old[head...].dropLast(tail)), Array(new[head...].dropLast(tail)))
    let all = old[..<head].map(Line.same) + middle + old.suffix(tail).map(Line.same)
    let isSame = all.map { if case .same = $0 { true } else { false } }
    var shown: [Line] = []
    for (index, line) in all.enumerated() {
      let isNear = isSame[max(0, index - Self.context)..<min(all.count, index + Self.context + 1)].contains(false)
      if isNear { shown.append(line) } else if shown.last != .gap { shown.append(.gap) }
    }
    lines = Array(shown.dropFirst(shown.first == .gap ? 1 : 0).dropLast(shown.last == .gap ? 1 : 0))
  }

  package var text: String { lines.map(\.text).joined(separator: "\n") }

  private static func split(_ text: String) -> [String] {
    text.isEmpty ? [] : text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false).map { String(utf8: $0) }
  }

  private static func align(_ old: [String], _ new: [String]) -> [Line] {
    guard old.count + new.count <= mostSearched else { return old.map(Line.removed) + new.map(Line.added) }
    var removed = Set<Int>()
    var added = Set<Int>()
    for change in new.difference(from: old) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): added.insert(offset)
      }
    }
    var lines = [Line]()
    var left = 0
    var right = 0
    while left < old.count || right < new.count {
      if removed.contains(left) {
        lines.append(.removed(old[left]))
        left += 1
      } else if added.contains(right) {
        lines.append(.added(new[right]))
        right += 1
      } else {
        lines.append(.same(old[left]))
        left = left + 1
        right = right + 1
      }
    }
    return lines
  }
}
