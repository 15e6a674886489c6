import Catalog
import JSON
import Paths

/// The data for `parts/picture`: an image at its size in points, or what to do about one that cannot be shown.
func pictureModel(_ path: RepoPath, _ info: ImageInfo, scale: Int, description: String) -> JSON {
  let size = info.points(scale: scale)
  let damage: String? =
    switch info.content {
    case .unreadable(let cause), .oversized(let cause): cause
    case .picture, .lfsPointer: nil
    }
  return [
    "url": info.size == nil ? nil : ImageFile(path: path, info: info).versionedURL,
    "width": size?.width, "height": size?.height, "description": description,
    "isPointer": info.content == .lfsPointer, "damage": damage.map(messageModel),
  ]
}

/// Sizes in points that decide how a picture is laid out.
enum PhoneSize {
  /// The width of the widest iPhone, which half of a story's card holds at true scale.
  static let widest = 440
  static let tallest = 956

  /// Whether a picture is larger than a phone on its side, so that a grid shows it at half size.
  static func isExceeded(width: Int, height: Int) -> Bool { width > widest || height > widest }

  /// Whether a picture is longer for its width than any phone, and so would be a sliver if it were fitted whole.
  static func isTooLong(width: Int, height: Int) -> Bool { height / 3 > width }
}

extension ImageInfo {
  /// The size in points, or nil when the file gives no size, as some SVGs do not.
  func points(scale: Int) -> (width: Int, height: Int)? {
    guard let size, size.width > 0, size.height > 0 else { return nil }
    func points(_ pixels: Int) -> Int { max(1, Int(exactly: (Double(pixels) / Double(max(1, scale))).rounded()) ?? 1) }
    return (points(size.width), points(size.height))
  }
}

extension Snapshot {
  var points: (width: Int, height: Int)? { image.points(scale: scale) }
  /// Whether there are pixels to show. There are none in a Git LFS pointer or a damaged file.
  var canBeShown: Bool { image.size != nil }
  var isDark: Bool { variant.axes[.appearance] == "dark" }
}
