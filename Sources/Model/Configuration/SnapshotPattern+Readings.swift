import Catalog
import Paths
import PlainText

extension SnapshotPattern {
  /// This is enough for three placeholders over twenty words, or two side by side over the longest file name.
  private static let mostReadings = 256
  /// Only a placeholder used twice leads to dead ends, and this cuts them short.
  private static let mostSteps = 10_000

  /// A partial match: the next piece of the pattern, the next byte of the path, and the placeholders filled so far.
  private struct Progress: Hashable {
    var piece = 0
    var offset = 0
    var reading = Reading()
  }

  /// Gives every way to split the path, starting with those whose first placeholder is shortest. `Card-Long-Title` may
  /// be the story `Long-Title` of `Card` or the story `Title` of `Card-Long`, and only the caller knows which names
  /// exist.
  package func readings(of path: RepoPath) -> [Reading] {
    guard fileExtension == nil || fileExtension == path.fileExtension else { return [] }
    let text = Array(Self.withoutScale(path.parent.appending(path.stem)).composed.utf8)
    guard let starts = viableStarts(in: text) else { return [] }
    var readings = [Reading]()
    var pending = [Progress()]
    var seen = Set<Progress>()
    while let progress = pending.popLast(), readings.count < Self.mostReadings, seen.count < Self.mostSteps {
      guard seen.insert(progress).inserted else { continue }
      guard progress.piece < pieces.count else {
        readings.append(progress.reading)
        continue
      }
      let piece = pieces[progress.piece]
      for end in starts[progress.piece + 1].reversed() where piece.matches(text, from: progress.offset, to: end) {
        guard let reading = progress.reading.adding(text[progress.offset..<end], as: piece) else { continue }
        pending.append(Progress(piece: progress.piece + 1, offset: end, reading: reading))
      }
    }
    return readings
  }

  /// For each piece, and for the end, the offsets from which the rest of the pattern matches the rest of the text.
  /// Working backwards turns most paths down at their name, and spares the search from backtracking.
  private func viableStarts(in text: [UInt8]) -> [[Int]]? {
    let boundaries = (0...text.count).filter { $0 == text.count || !UTF8.isContinuation(text[$0]) }
    var starts = [[text.count]]
    var ends = [text.count]
    for piece in pieces.reversed() {
      let viable = boundaries.filter { start in ends.contains { piece.matches(text, from: start, to: $0) } }
      guard !viable.isEmpty else { return nil }
      starts.insert(viable, at: 0)
      ends = viable
    }
    return starts
  }
}

extension SnapshotPattern.Piece {
  fileprivate func matches(_ text: [UInt8], from start: Int, to end: Int) -> Bool {
    guard start <= end else { return false }
    let slash = UInt8(ascii: "/")
    return switch self {
    case .literal(let bytes): end - start == bytes.count && text[start..<end].elementsEqual(bytes)
    case .field: start < end && !text[start..<end].contains(slash)
    case .anyName: !text[start..<end].contains(slash)
    case .anyFolders: start == end || text[end - 1] == slash
    case .anything: true
    }
  }
}

extension SnapshotPattern.Reading {
  /// Gives the reading with the bytes as the piece's text, or nil if that placeholder already stands for other text.
  fileprivate func adding(_ bytes: ArraySlice<UInt8>, as piece: SnapshotPattern.Piece) -> Self? {
    guard case .field(let field) = piece else { return self }
    let text = String(utf8: bytes)
    var reading = self
    func set(_ slot: inout String?) -> Bool {
      slot = slot ?? text
      return slot == text
    }
    switch field {
    case .component: return set(&reading.component) ? reading : nil
    case .story: return set(&reading.story) ? reading : nil
    case .file: return set(&reading.file) ? reading : nil
    case .variant:
      reading.variant.append(text)
      return reading
    }
  }
}
