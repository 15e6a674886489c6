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

extension ImageInfo {
  /// Nil when the file gives no size, as some SVGs do not.
  func points(scale: Int) -> (width: Int, height: Int)? {
    guard let size, size.width > 0, size.height > 0 else { return nil }
    func points(_ pixels: Int) -> Int { max(1, Int(exactly: (Double(pixels) / Double(max(1, scale))).rounded()) ?? 1) }
    return (points(size.width), points(size.height))
  }
}

extension Snapshot {
  var points: (width: Int, height: Int)? { image.points(scale: scale) }
  var isDark: Bool { variant.axes[.appearance] == "dark" }
}
