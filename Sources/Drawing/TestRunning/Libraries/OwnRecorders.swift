import Interpreter

/// A home-made recorder renders an image, encodes it, and then reads or writes a file. That image is the file's.
enum OwnRecorders {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension UIImage", of: "UIKit",
      """
      func pngData() -> Data? {
        _Disk.willUse = { path in
          guard _isKnown(path), _Recorder.record(path: path) else { return }
          let shot = _Shot(image: self)
          _Shot.show(shot, orElse: shot)
        }
        return Data()
      }
      func jpegData(compressionQuality: CGFloat) -> Data? { pngData() }
      """)
  ]
}
