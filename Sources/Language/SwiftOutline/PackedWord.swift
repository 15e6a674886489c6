/// A short token's text packed into integers, so that a `switch` over keywords allocates nothing.
struct PackedWord: Equatable {
  private var count = 0
  private var low: UInt64 = 0
  private var high: UInt64 = 0

  /// Makes a word that matches no keyword.
  init() {}

  /// Keeps the length, and the bytes if there are at most sixteen. No keyword is longer.
  @inline(__always) init(_ bytes: some RandomAccessCollection<UInt8>) {
    count = bytes.count
    guard count <= 16 else { return }
    for byte in bytes {
      high = high << 8 | low >> 56
      low = low << 8 | UInt64(byte)
    }
  }

  @inline(__always) func `is`(_ keyword: StaticString) -> Bool { keyword ~= self }

  @inline(__always) static func ~= (keyword: StaticString, word: PackedWord) -> Bool {
    keyword.utf8CodeUnitCount == word.count && keyword.withUTF8Buffer { PackedWord($0) } == word
  }
}
