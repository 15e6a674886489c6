import Catalog
import Foundation
import Hashing

/// An open file or one in memory, read by position. Every read may come back short, because a test run may be
/// rewriting the file.
struct OpenImage {
  /// Formats other than PNG are read whole, by several threads at once, so their size is bounded.
  private static let largestWhole = 64 << 20
  /// A block is small enough for the allocator to reuse without asking the kernel, and large enough for many a whole
  /// snapshot.
  private static let block = 64 << 10

  private let descriptor: Int32
  /// The bytes of a file in memory, or nil for a file on disk.
  private let memory: [UInt8]?
  let size: Int
  /// The first block, which holds the usual chunks before a PNG's pixels, or all of a Git LFS pointer.
  private(set) var head: [UInt8] = []

  init(descriptor: Int32, size: Int) { self.init(descriptor: descriptor, memory: nil, size: size) }

  init(bytes: [UInt8]) { self.init(descriptor: -1, memory: bytes, size: bytes.count) }

  private init(descriptor: Int32, memory: [UInt8]?, size: Int) {
    self.descriptor = descriptor
    self.memory = memory
    self.size = size
    head = bytes(at: 0, count: Self.block)
  }

  func bytes(at offset: Int, count: Int) -> [UInt8] {
    let count = min(count, size - offset)
    guard count > 0 else { return [] }
    if offset + count <= head.count { return Array(head[offset..<offset + count]) }
    if let memory { return Array(memory[offset..<offset + count]) }
    return [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      filled = 0
      while filled < count, let start = buffer.baseAddress {
        let result = pread(descriptor, start + filled, count - filled, off_t(offset + filled))
        let isInterrupted = result < 0 && errno == EINTR
        guard result > 0 || isInterrupted else { break }
        filled += max(0, result)
      }
    }
  }

  /// Hashes the whole file, a block at a time.
  func hash() -> UInt64 {
    var hash = StableHash(head)
    for offset in stride(from: Self.block, to: size, by: Self.block) { hash.add(bytes(at: offset, count: Self.block)) }
    return hash.value
  }

  /// All of the file's bytes, or nil when it is too large to hold in memory.
  var whole: [UInt8]? { size <= Self.largestWhole ? bytes(at: 0, count: size) : nil }

  func parsedWhole(by parse: ([UInt8]) -> ImageInfo.Content) -> ImageInfo.Content {
    whole.map(parse) ?? .oversized("the image is over \(Self.largestWhole >> 20) MB; make it smaller")
  }
}

extension [UInt8] {
  /// Reads an unsigned number of at most four bytes. Returns nil when it runs past the end.
  func number(at offset: Int, bytes length: Int, littleEndian: Bool = false) -> Int? {
    guard offset >= 0, offset + length <= count else { return nil }
    var number = 0
    for step in 0..<length {
      let index = littleEndian ? offset + length - 1 - step : offset + step
      number = number << 8 | Int(self[index])
    }
    return number
  }

  func has(_ text: String, at offset: Int) -> Bool { dropFirst(offset).starts(with: text.utf8) }
}
