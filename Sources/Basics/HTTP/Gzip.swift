import CZlib

/// Pages are compressed between a save and its appearing. Level 4 is the fastest that uses zlib's better matcher.
private let compressionLevel: Int32 = 4

/// Compresses the bytes into one gzip member. Returns nil when zlib has no memory, or they exceed its 32-bit counts.
func gzip(_ input: UnsafeMutableBufferPointer<UInt8>) -> [UInt8]? {
  withUnsafeTemporaryAllocation(of: z_stream.self, capacity: 1) { storage in
    // zlib remembers the stream's address, so it must not move between calls.
    storage.initialize(repeating: z_stream())
    guard let stream = storage.baseAddress, shim_start_gzip(stream, compressionLevel) == Z_OK else { return nil }
    defer { deflateEnd(stream) }
    guard let capacity = uInt(exactly: deflateBound(stream, uLong(input.count))) else { return nil }
    let output = [UInt8](unsafeUninitializedCapacity: Int(capacity)) { output, count in
      stream.pointee.next_in = input.baseAddress
      stream.pointee.avail_in = uInt(input.count)
      stream.pointee.next_out = output.baseAddress
      stream.pointee.avail_out = capacity
      count = deflate(stream, Z_FINISH) == Z_STREAM_END ? Int(stream.pointee.total_out) : 0
    }
    return output.isEmpty ? nil : output
  }
}
