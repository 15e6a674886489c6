import Interpreter
import Paths

/// What an interpreter's host must be for code to read the files of a bundle, which are those of the repository.
package protocol BundledFileSource {
  /// Finds the file of this name that is nearest to some code.
  func bundledFile(named name: String, near file: RepoPath) -> RepoPath?
  /// Returns nil for any path that `bundledFile` would not give.
  func bytes(ofBundledFile path: RepoPath) -> [UInt8]?
}

/// The files that a bundle holds. Each has its path in the repository, below the app's folder.
package enum BundledFiles {
  static let appFolder = "/App.app/"

  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension Data", module: "Foundation",
      [
        .native("static func _bytes(at path: String) -> [UInt8]?") { call in
          guard let bytes = try call.interpreter.bytes(ofBundledFile: call[0].asString) else { return .null }
          return .array(bytes.map { .int(Int($0)) })
        }
      ])
  ]

  /// Gives the path of a bundle's file, or nil if it has none of that name.
  static func path(ofResource name: String, extension suffix: String, near file: String, _ call: NativeCall) throws
    -> Value
  {
    try call.budget.charge(200)
    let whole = RepoPath(suffix.isEmpty ? name : name + (suffix.hasPrefix(".") ? "" : ".") + suffix)
    let found = (call.interpreter.host as? any BundledFileSource)?.bundledFile(named: whole.name, near: RepoPath(file))
    if let found { return .string(appFolder + found.string) }
    // A file of another sort may be there, or be made by the build.
    guard whole.fileExtension == "json" else { throw Abandon("a file of a bundle is not known") }
    return .null
  }
}

extension Interpreter {
  package func bytes(ofBundledFile path: String) throws -> [UInt8]? {
    guard path.hasPrefix(BundledFiles.appFolder) else { return nil }
    let file = RepoPath(String(path.dropFirst(BundledFiles.appFolder.count)))
    let bytes = (host as? any BundledFileSource)?.bytes(ofBundledFile: file)
    try budget.charge(200 + (bytes?.count ?? 0))
    return bytes
  }
}
