import Foundation
import Interpreter

/// The ways in which a home-made recorder puts a path together. Each path of an image counts as a snapshot, whatever the
/// test then does with it.
///
/// The repository's root is `/`, and no path is looked for on the disk.
enum FilePaths {
  static let tables: [LibraryTable] = [
    LibraryTable(globalsOf: "Foundation", [.source(globals)]),
    LibraryTable("extension String", module: "Foundation", [.source(stringMembers)]),
    LibraryTable("class FileManager", module: "Foundation", [.source(fileManager)]),
    LibraryTable(
      "extension UIImage", module: "UIKit",
      [.source("init?(contentsOfFile path: String) {\n_Recorder.record(path: path)\nself.init()\n}")]),
  ]

  static let replacements: [String: LibraryTable.Implementation] = [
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

  private static let globals = """
    typealias NSString = String
    func NSStringFromClass(_ aClass: AnyClass) -> String { String(reflecting: aClass) }
    """

  private static let stringMembers = """
    init(string: String) { self = string }
    var pathComponents: [String] { URL(fileURLWithPath: self).pathComponents }
    var lastPathComponent: String { URL(fileURLWithPath: self).lastPathComponent }
    var pathExtension: String { URL(fileURLWithPath: self).pathExtension }
    var deletingLastPathComponent: String { URL(fileURLWithPath: self).deletingLastPathComponent().path }
    var deletingPathExtension: String { pathExtension.isEmpty ? self : String(dropLast(pathExtension.count + 1)) }
    func appendingPathComponent(_ name: String) -> String { URL(fileURLWithPath: self).appendingPathComponent(name).path }
    func appendingPathExtension(_ ext: String) -> String? { URL(fileURLWithPath: self).appendingPathExtension(ext).path }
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
