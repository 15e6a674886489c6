import Foundation
import Interpreter

/// The ways in which a home-made recorder puts a path together. Each path of an image counts as a snapshot, whatever the
/// test then does with it.
///
/// The repository's root is `/`, and no path is looked for on the disk.
enum FilePaths {
  static let tables: [LibraryTable] = [
    LibraryTable("extension Data", module: "Foundation", [.source(dataMembers)]),
    LibraryTable("class FileManager", module: "Foundation", [.source(fileManager)]),
    LibraryTable(
      "extension UIImage", module: "UIKit",
      [.source("init?(contentsOfFile path: String) {\n_Recorder.record(path: path)\nself.init()\n}")]),
  ]

  static let replacements: [String: LibraryTable.Implementation] = [
    "String.+(_:_:)": { call in
      let text = call[0].textOrGap + call[1].textOrGap
      try call.budget.charge(bytes: text.utf8.count)
      return .string(text)
    },
    "URL.init(fileURLWithPath:)": initialiser,
    "URL.init(fileURLWithPath:isDirectory:)": initialiser,
    "URL.init(filePath:directoryHint:)": initialiser,
    "URL.appendingPathComponent(_:)": appending(after: "/"),
    "URL.appendingPathComponent(_:isDirectory:)": appending(after: "/"),
    "URL._appending(_:isComponent:_:)": appending(after: "/"),
    "URL.appendingPathExtension(_:)": appending(after: "."),
    "Bundle._path(_:_:_:)": { call in
      call.recorder?.record(path: "\(RecordedImage.gap)/\(call[0].textOrGap).\(call[1].textOrGap)")
      throw Abandon("the files of a bundle are not known")
    },
  ]

  /// Reading and writing do nothing. They are here so that their addresses are worked out.
  private static let dataMembers = """
    init(contentsOf url: URL, options: _Outside = 0) throws { self.init() }
    func write(to url: URL, options: _Outside = 0) throws {}
    """

  private static let fileManager = """
    init() {}
    static var `default`: FileManager { FileManager() }
    func fileExists(atPath path: String) -> Bool {
      _Recorder.record(path: path)
      return true
    }
    """

  @Sendable private static func initialiser(_ call: NativeCall) throws -> Value { try url(call[0].textOrGap, call) }

  private static func appending(after separator: String) -> LibraryTable.Implementation {
    { call in try url(call.receiver.asNative(URL.self).path + separator + call[0].textOrGap, call) }
  }

  private static func url(_ path: String, _ call: NativeCall) throws -> Value {
    try call.budget.charge(100 + 2 * path.utf8.count)
    var parts: [Substring] = []
    for part in path.split(separator: "/") where part != "." {
      if part == ".." { _ = parts.popLast() } else { parts.append(part) }
    }
    let whole = "/" + parts.joined(separator: "/")
    call.recorder?.record(path: whole)
    return .wrapping(URL(fileURLWithPath: whole, isDirectory: false))
  }
}
