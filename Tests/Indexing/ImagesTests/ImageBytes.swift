import Catalog
import Foundation
import Images
import TestSupport

/// Writes the bytes to a real file and reads that.
func info(of bytes: [UInt8], fileExtension: String = "png", claimedSize: Int? = nil) throws -> ImageInfo {
  let folder = try TemporaryRepository(["image": bytes])
  let file = try FileHandle(forReadingFrom: URL(filePath: folder["image"]))
  defer { try? file.close() }
  return ImageInfo(fileAt: file.fileDescriptor, size: claimedSize ?? bytes.count, fileExtension: fileExtension)
}

func densityChunk(perMetre: Int) -> [UInt8] { chunk("pHYs", bigEndian(perMetre) + bigEndian(perMetre) + [1]) }

/// The chunks of a PNG that is 20 pixels high. Its pixel data is never decoded.
func png(width: Int = 30, first: [UInt8] = [], extra: [UInt8] = [], pixels: [UInt8] = [1, 2, 3]) -> [UInt8] {
  let header = chunk("IHDR", bigEndian(width) + bigEndian(20) + [8, 6, 0, 0, 0])
  return [pngSignature, first, header, extra, chunk("IDAT", pixels), chunk("IEND", [])].flatMap { $0 }
}

/// The segments of a 30 by 20 JPEG, whose EXIF data ends as a thumbnail does.
func jpeg(orientation: UInt8 = 1) -> [UInt8] {
  func segment(_ marker: UInt8, _ data: [UInt8]) -> [UInt8] {
    [0xFF, marker] + bigEndian(data.count + 2, bytes: 2) + data
  }
  let directory: [UInt8] = [0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0xFF, 0xD9]
  let exif = segment(0xE1, Array("Exif\0\0MM\0*".utf8) + directory)
  let frame = segment(0xC2, [8, 0, 20, 0, 30, 1, 1, 0x11, 0])
  return [[0xFF, 0xD8], exif, frame, segment(0xDA, [1, 1, 0, 0, 63, 0]), [7, 7, 0xFF, 0xD9]].flatMap { $0 }
}

/// The blocks of a 30 by 20 GIF, whose pixel data holds the trailer's byte.
let gif: [UInt8] =
  Array("GIF89a".utf8) + [
    30, 0, 20, 0, 0x80, 0, 0, 0, 0, 0, 9, 9, 9, 0x2C, 0, 0, 0, 0, 30, 0, 20, 0, 0, 2, 1, 0x3B, 0, 0x3B,
  ]
