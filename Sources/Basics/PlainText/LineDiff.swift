/// The lines that differ between two texts, with a few unchanged ones around them.
package struct LineDiff: Hashable, Sendable {
  package enum Line: Hashable, Sendable {
    case same(String)
    case removed(String)
    case added(String)
    /// A gap stands for unchanged lines that are left out.
    case gap

    /// The line as a patch would show it.
    package var text: String {
      switch self {
      case .same(let text): " " + text
      case .removed(let text): "-" + text
      case .added(let text): "+" + text
      case .gap: "@@"
      }
    }
  }

  /// This many unchanged lines are shown on each side of a change.
  private static let context = 3
  /// The search for the shortest difference can be quadratic. Past this many lines, all are shown as replaced.
  private static let mostSearched = 4000

  package let lines: [Line]

  /// Returns nil when the texts are the same.
  package init?(from oldText: String, to newText: String) {
    guard oldText != newText else { return nil }
    let old = Self.split(oldText)
    let new = Self.split(newText)
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
    let middle = Self.align(Array(old[head...].dropLast(tail)), Array(new[head...].dropLast(tail)))
    lines = Self.abridged(old[..<head].map(Line.same) + middle + old.suffix(tail).map(Line.same))
  }

  package var text: String { lines.map(\.text).joined(separator: "\n") }

  private static func split(_ text: String) -> [String] {
    guard !text.isEmpty else { return [] }
    return text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map { String(utf8: $0) }
  }

  /// Leaves out the unchanged lines that are far from any change, and puts a gap between the stretches that remain.
  private static func abridged(_ all: [Line]) -> [Line] {
    let isChanged = all.map { if case .same = $0 { false } else { true } }
    var shown: [Line] = []
    for (index, line) in all.enumerated() {
      let nearby = (index - context..<index + context + 1).clamped(to: all.indices)
      if isChanged[nearby].contains(true) {
        shown.append(line)
      } else if let last = shown.last, last != .gap {
        shown.append(.gap)
      }
    }
    if shown.last == .gap { shown.removeLast() }
    return shown
  }

  /// Merges two lists of lines into one, with as few removals and additions as possible.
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
    var oldIndex = 0
    var newIndex = 0
    while oldIndex < old.count || newIndex < new.count {
      if removed.contains(oldIndex) {
        lines.append(.removed(old[oldIndex]))
        oldIndex += 1
      } else if added.contains(newIndex) {
        lines.append(.added(new[newIndex]))
        newIndex += 1
      } else {
        lines.append(.same(old[oldIndex]))
        oldIndex += 1
        newIndex += 1
      }
    }
    return lines
  }
}
