import PlainText

/// Finds the conflict marks that git leaves in a file. No well-formed XML has a line that starts with `<<`.
struct MergeConflict {
  /// The line of the first mark.
  let line: Int
  /// The text with the marks and the other sides blanked, so that lines keep their numbers.
  let ourSide: [UInt8]

  private enum Region {
    case outsideConflict, ourSide, otherSide
  }

  init?(in bytes: [UInt8]) {
    guard
      bytes.contains(text: ">>>>>>>") || bytes.contains(text: "|||||||") || bytes.contains(text: "\n<<<<<<<")
        || bytes.contains(text: "\n=======\n")
    else { return nil }
    var lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    var firstMarkLine: Int?
    var region = Region.outsideConflict
    for (index, line) in lines.enumerated() {
      func isMark(_ mark: String) -> Bool {
        line.starts(with: mark.utf8) && line.dropFirst(mark.utf8.count).first.map(\.isBlank) != false
      }
      let isDivider = isMark("|||||||") || isMark("=======")
      if isMark("<<<<<<<") {
        region = .ourSide
      } else if isMark(">>>>>>>") {
        region = .outsideConflict
      } else if isDivider, region != .outsideConflict {
        region = .otherSide
      } else if !(isDivider && Self.standsBetweenTags(index, in: lines)) {
        if region == .otherSide { lines[index] = [] }
        continue
      }
      firstMarkLine = firstMarkLine ?? index + 1
      lines[index] = []
    }
    guard let firstMarkLine else { return nil }
    line = firstMarkLine
    ourSide = Array(lines.joined(separator: [UInt8(ascii: "\n")]))
  }

  /// Outside a conflict, a row of equals signs may be part of a label's text. Between two tags it is a leftover mark.
  private static func standsBetweenTags(_ index: Int, in lines: [ArraySlice<UInt8>]) -> Bool {
    guard index > 0, index + 1 < lines.count else { return false }
    return lines[index - 1].last == UInt8(ascii: ">") && lines[index + 1].first { !$0.isBlank } == UInt8(ascii: "<")
  }
}
