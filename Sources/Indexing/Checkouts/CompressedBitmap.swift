/// A bitmap in git's EWAH form: a marker word gives a run of equal words, and how many plain words follow it.
struct CompressedBitmap {
  private var words: [UInt64] = []

  /// A bitmap that is missing or cut off has no bit set.
  init(_ bytes: inout ArraySlice<UInt8>) {
    // The words come after the numbers of bits and of words, and before the position of the last marker.
    guard bytes.take(4) != nil, let count = bytes.takeNumber(bytes: 4), var content = bytes.take(count * 8) else {
      return
    }
    while let word = content.take(8) { words.append(word.reduce(0) { $0 << 8 | UInt64($1) }) }
    _ = bytes.take(4)
  }

  func setBits(below limit: Int) -> Set<Int> {
    var bits: Set<Int> = []
    var rest = words[...]
    var position = 0
    while position < limit, let marker = rest.popFirst() {
      // From its lowest bit up, a marker holds the value of the run's bits, and then two counts of words.
      let isRunOfOnes = marker & 1 == 1
      let runWordCount = Int(marker >> 1 & 0xFFFF_FFFF)
      let plainWordCount = Int(marker >> 33)
      let runEnd = min(limit, position + runWordCount * 64)
      if isRunOfOnes { bits.formUnion(position..<runEnd) }
      position = runEnd
      let plainWords = rest.prefix(plainWordCount)
      rest = rest.dropFirst(plainWords.count)
      for word in plainWords {
        bits.formUnion((0..<64).filter { word >> UInt64($0) & 1 == 1 }.map { position + $0 })
        position += 64
      }
    }
    return bits
  }
}
