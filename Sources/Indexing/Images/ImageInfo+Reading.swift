import Catalog
import PlainText

extension ImageInfo {
  /// Reads an open image. Its format is told from its content, and `fileExtension` is used only in a message.
  package init(fileAt descriptor: Int32, size: Int, fileExtension: String) {
    self.init(OpenImage(descriptor: descriptor, size: size), fileExtension: fileExtension)
  }

  package init(bytes: [UInt8], fileExtension: String) {
    self.init(OpenImage(bytes: bytes), fileExtension: fileExtension)
  }

  private init(_ file: OpenImage, fileExtension: String) {
    self.init(content: Self.content(of: file, fileExtension: fileExtension), fingerprint: file.hash())
    // A browser would need gigabytes to show a larger image. An SVG has no pixels, so any size will do.
    if case .picture(let format, let width, let height, _) = content, format != .svg,
      !RowReader.accepts(width: width, height: height)
    {
      self = ImageInfo(content: .oversized(PixelError.tooLarge.description), fingerprint: fingerprint)
    }
  }

  private static func content(of file: OpenImage, fileExtension: String) -> Content {
    guard file.size > 0 else { return .unreadable("the file is empty; record it again") }
    guard !file.head.isEmpty else { return .unreadable("the file cannot be read; check the disk, then save it again") }
    if file.head.starts(with: PNG.signature) { return PNG.content(of: file) }
    if file.head.starts(with: JPEG.signature) { return file.parsedWhole(by: JPEG.content) }
    if file.head.starts(with: GIF.signature) { return file.parsedWhole(by: GIF.content) }
    if PNG.signature.starts(with: file.head) { return .cutOff("PNG") }
    if let format = libraryFormat(of: file.head) { return file.parsedWhole { format.content(of: $0) } }
    if file.head.dropFirst().starts(with: "PNG".utf8) {
      return .unreadable(
        "the PNG was converted as if it were text; mark it binary in .gitattributes and record it again")
    }
    let text = CleanText.bytes(from: file.head)
    if let content = gitPlaceholder(in: text) { return content }
    let isMarkup = text.first { !$0.isSpaceOrControl } == UInt8(ascii: "<")
    if isMarkup, let svg = SVG.content(of: file) { return svg }
    let expected = [
      "jpg": "a JPEG", "jpeg": "a JPEG", "png": "a PNG", "gif": "a GIF", "svg": "an SVG", "heic": "a HEIC",
      "webp": "a WebP",
    ]
    return .unreadable("the file is not \(expected[fileExtension.lowercased()] ?? "an") image; replace it with one")
  }

  /// Recognises what git can leave in an image's place: a Git LFS pointer, or a merge conflict.
  private static func gitPlaceholder(in text: [UInt8]) -> Content? {
    let lines = text.split(separator: UInt8(ascii: "\n"))
    func hasLine(_ prefix: String) -> Bool { lines.contains { $0.starts(with: prefix.utf8) } }
    let isPointer = hasLine("version http") && hasLine("oid sha256:")
    guard hasLine("<<<<<<<") else { return isPointer ? .lfsPointer : nil }
    return .unreadable(
      isPointer
        ? "the Git LFS pointer has conflict marks; resolve the conflict, then run `git lfs pull`"
        : "the file has conflict marks; resolve the conflict")
  }
}

extension ImageInfo.Content {
  static func cutOff(_ format: String) -> Self { .unreadable("the \(format) is cut off; record it again") }

  static func damaged(_ format: String) -> Self { .unreadable("the \(format) is damaged; record it again") }
}
