import Catalog
import Containers
import Disk
import Foundation
import Images

/// Turns the repository's images into `data:` URLs. An SVG that is shown as an image can load nothing, so a wireframe
/// carries the images that it shows.
struct EmbeddedImages: Sendable {
  /// Icons go in as they are. A photograph would make each of a scene's wireframes megabytes long.
  private static let largestUnshrunk = 96 << 10
  private static let longestSide = 640
  /// What cannot be made smaller than this is left out.
  private static let largest = 2 << 20
  private static let largestRead = 64 << 20

  private let files: RepoFiles?
  private let shrunk = Memo<ImageInfo, [UInt8]?>(capacity: 16)

  init(_ files: RepoFiles?) { self.files = files }

  /// Reads the file from the disk, unless its `content` is given.
  func dataURL(of file: SceneResources.Image.File, content: [UInt8]? = nil) -> String? {
    guard let type = file.info.contentType, var bytes = content ?? files?.bytes(at: file.path, upTo: Self.largestRead)
    else { return nil }
    if bytes.count > Self.largestUnshrunk, ImageInfo(bytes: bytes, fileExtension: "") == file.info {
      bytes = shrunk.value(for: file.info) { [bytes] in Self.shrink(bytes, file.info) } ?? bytes
    }
    return bytes.count > Self.largest ? nil : "data:\(type);base64," + Data(bytes).base64EncodedString()
  }

  private static func shrink(_ bytes: [UInt8], _ info: ImageInfo) -> [UInt8]? {
    guard case .picture(let format, let width, let height, _) = info.content, max(width, height) > longestSide,
      let reader = try? RowReader(bytes: bytes)
    else { return nil }
    let across = max(1, width * longestSide / max(width, height))
    let down = max(1, height * longestSide / max(width, height))
    return (try? Bitmap(shrinking: reader, width: across, height: down).encoded(as: format)).flatMap {
      $0.count < bytes.count ? $0 : nil
    }
  }
}
