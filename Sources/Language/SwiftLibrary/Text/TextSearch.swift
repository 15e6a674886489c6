import Interpreter
import SwiftProgram

/// Text cut into the pieces that a search compares, which are usually its characters.
package struct TextSearch<Key: Equatable> {
  private var keys: [Key] = []
  /// The offset of each piece in the text's UTF-8, and then that of the end.
  private var offsets = [0]

  package init() {}

  package mutating func append(_ key: Key, length: Int) {
    keys.append(key)
    offsets.append(offsets[offsets.count - 1] + length)
  }

  /// Finds the places that do not overlap. Empty text is found between any two pieces, and at both ends.
  package func ranges(of wanted: TextSearch, limit: Int = .max, backwards: Bool = false, _ budget: Budget) throws
    -> [Range<Int>]
  {
    let length = wanted.keys.count
    var ranges: [Range<Int>] = []
    var position = backwards ? keys.count - length : 0
    while position >= 0, position + length <= keys.count, ranges.count < limit {
      var matched = 0
      while matched < length, keys[position + matched] == wanted.keys[matched] { matched += 1 }
      try budget.charge(wanted.offsets[matched] / 4)
      if matched == length { ranges.append(offsets[position]..<offsets[position + length]) }
      position += (matched == length ? max(1, length) : 1) * (backwards ? -1 : 1)
    }
    return ranges
  }
}

extension TextSearch<Character> {
  init(_ text: String) {
    self.init()
    for character in text { append(character, length: character.utf8.count) }
  }
}

extension TextSlice {
  /// The value of a `Range<String.Index>` that spans this slice.
  package var range: Value { .fields(.int(start), .int(end)) }

  /// The parts around some ranges of `string`, which are in order.
  package func parts(between separators: [Range<Int>], maxSplits: Int = .max, omittingEmpty: Bool = false) throws
    -> [TextSlice]
  {
    var parts: [TextSlice] = []
    var offset = 0
    for separator in separators where parts.count < maxSplits {
      if !omittingEmpty || offset < separator.lowerBound { parts.append(try part(offset..<separator.lowerBound)) }
      offset = separator.upperBound
    }
    if !omittingEmpty || offset < bounds.count { parts.append(try part(offset..<bounds.count)) }
    return parts
  }

  /// Gives `string` with other text in place of some of its ranges, which are in order.
  package func replacing(_ ranges: [Range<Int>], _ budget: Budget, with replacement: (Int) throws -> String) throws
    -> String
  {
    var result = ""
    for (number, part) in try parts(between: ranges).enumerated() {
      let addition = number < ranges.count ? try replacement(number) : ""
      try budget.charge(1 + (part.bounds.count + addition.utf8.count) / Budget.bytesPerStep)
      result += part.substring
      result += addition
    }
    return result
  }
}
