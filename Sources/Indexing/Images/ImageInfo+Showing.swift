import Catalog

extension ImageInfo {
  /// Whether the file is shown as a PNG made from it, since most browsers cannot show it as it is.
  package var isShownAsPNG: Bool {
    if case .picture(.heic, _, _, _) = content { true } else { false }
  }

  /// Turns the file's bytes into those that a browser is given.
  package func shown(_ bytes: [UInt8]) throws(PixelError) -> [UInt8] {
    isShownAsPNG ? try Bitmap(RowReader(bytes: bytes)).encoded(as: .png) : bytes
  }
}
