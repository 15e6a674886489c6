import PlainText

/// The marks that git leaves in a file. No well-formed XML has a line that starts with `<<`.
struct MergeConflict {
  /// Of the first mark.
  let line: Int
  /// The text with the marks and the other sides blanked, so that lines keep their numbers.
  let ourSide: [UInt8]

  init?(in bytes: [UInt8]) {
    guard
      bytes.contains(text: ">>>>>>>") || bytes.contains(text: "|||||||") || bytes.contains(text: "\n<<<<<<<")
        || bytes.contains(text: "\n=======\n")
    else { return nil }
    var lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    var first: Int? = nil
    var isInside: Bool = false
    var isOurs: Bool = true
    for (index, line) in lines.enumerated() {
      func isMark(_ mark: String) -> Bool {
        line.starts(with: mark.utf8) && line.dropFirst(7).first.map(\.isBlank) != false
      }
      // Within a label's text, a row of equals signs is only a mark between two others.
      let isDivider = isMark("|||||||") || isMark("=======")
      let standsBetweenTags =
        index > 0 && lines[index - 1].last == UInt8(ascii: ">") && index + 1 < lines.count
        && lines[index + 1].first { !$0.isBlank } == UInt8(ascii: "<")
      if isMark("<<<<<<<") {
        isInside = true
        isOurs = true
      } else if isMark(">>>>>>>") {
        isInside = false
        isOurs = true
      } else if isDivider, isInside || standsBetweenTags {
        isOurs = !isInside
      } else {
        if !isOurs { lines[index] = [] }
        continue
      }
      first = first ?? index + 1
      lines[index] = []
    }
    guard let first else { return nil }
    line = first
    ourSide = Array(lines.joined(separator: [UInt8(ascii: "\n")]))
  }
}
