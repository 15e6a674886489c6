import Foundation

extension UIView {
  /// Writes a PNG of one black pixel, with `standInDrawing` in a text chunk.
  public func standInRecord(to url: URL) throws {
    let header: [UInt8] = [0, 0, 0, 1, 0, 0, 0, 1, 8, 0, 0, 0, 0]
    let pixel: [UInt8] = [0x78, 0x9C, 0x63, 0x60, 0, 0, 0, 2, 0, 1]
    let text = Array("Drawing\0\0\0\0\0\(standInDrawing.joined(separator: "\n"))".utf8)
    let chunks = [("IHDR", header), ("iTXt", text), ("IDAT", pixel), ("IEND", [])].flatMap(chunk)
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data([0x89] + "PNG\r\n\u{1A}\n".utf8 + chunks).write(to: url, options: .withoutOverwriting)
  }
}

private func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
  let body = name.utf8 + content
  let check = ~body.reduce(UInt32.max) { sum, byte in
    (0..<8).reduce(sum ^ UInt32(byte)) { sum, _ in sum >> 1 ^ (sum & 1 == 1 ? 0xEDB8_8320 : 0) }
  }
  return withUnsafeBytes(of: UInt32(content.count).bigEndian, Array.init) + body
    + withUnsafeBytes(of: check.bigEndian, Array.init)
}
