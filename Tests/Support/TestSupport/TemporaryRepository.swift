import Foundation
import Subprocess

/// A folder that a test fills with files, and that is removed when the test lets go of it.
///
/// Paths are relative to `root`. The folder around the root is temporary too, so `../x` is a safe place outside it.
package final class TemporaryRepository {
  private let base = NSTemporaryDirectory() + "/storyshelf-test-" + UUID().uuidString

  package var root: String { base + "/root" }

  package init(_ files: [String: any FileContent] = [:]) throws {
    try makeFolder("")
    try write(files)
  }

  deinit { try? FileManager.default.removeItem(atPath: base) }

  /// The absolute form of a path.
  package subscript(path: String) -> String {
    if path.hasPrefix("../") { return base + path.dropFirst("..".count) }
    return path.isEmpty ? root : root + "/" + path
  }

  package func makeFolder(_ path: String) throws {
    try FileManager.default.createDirectory(atPath: self[path], withIntermediateDirectories: true)
  }

  /// Writes a file in place, and makes its folders.
  package func write(_ path: String, _ content: any FileContent = "") throws {
    try makeParent(of: path)
    // Without the `e`, a program that another test starts could keep the file open, and a watcher would hear it close.
    guard let file = fopen(self[path], "we") else { throw TestFailure("cannot write \(path)") }
    defer { fclose(file) }
    let bytes = content.fileBytes
    fwrite(bytes, 1, bytes.count, file)
  }

  package func write(_ files: [String: any FileContent]) throws {
    for (path, content) in files { try write(path, content) }
  }

  /// Saves as editors do, by a rename, so that a watcher never sees a half-written file.
  package func save(_ path: String, _ content: any FileContent) throws {
    try makeParent(of: path)
    try Data(content.fileBytes).write(to: URL(filePath: self[path]), options: .atomic)
  }

  package func move(_ path: String, to destination: String) throws {
    try makeParent(of: destination)
    guard rename(self[path], self[destination]) == 0 else { throw TestFailure("cannot move \(path)") }
  }

  package func link(_ path: String, to target: String) throws {
    try makeParent(of: path)
    guard symlink(target, self[path]) == 0 else { throw TestFailure("cannot link \(path)") }
  }

  package func remove(_ path: String) throws { try FileManager.default.removeItem(atPath: self[path]) }

  package func has(_ path: String) -> Bool { FileManager.default.fileExists(atPath: self[path]) }

  package func bytes(of path: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(filePath: self[path]))) }

  package func text(of path: String) throws -> String { String(decoding: try bytes(of: path), as: UTF8.self) }

  /// Everything below a folder, by its path from there. A folder or a link has no bytes.
  package func contents(of folder: String) throws -> [String: [UInt8]] {
    var contents: [String: [UInt8]] = [:]
    for path in try FileManager.default.subpathsOfDirectory(atPath: self[folder]) {
      contents[path] = FileManager.default.contents(atPath: self[folder] + "/" + path).map(Array.init) ?? []
    }
    return contents
  }

  /// Runs git in the root or in `folder`, and returns what it printed.
  @discardableResult package func git(
    _ arguments: String..., in folder: String = "", input: String = "", highestStatus: Int = 0
  ) throws -> String {
    try write("../git-input", input)
    let environment = [
      "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "GIT_CONFIG_NOSYSTEM": "1",
      "INPUT": self["../git-input"], "ERRORS": self["../git-errors"],
    ]
    let shell = ["sh", "-c", #"exec "$@" <"$INPUT" 2>"$ERRORS""#, "sh"]
    let git = ["git", "-C", self[folder], "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    let process = try Subprocess(shell + git + arguments, environment: environment, mergesErrors: false)
    let printed = process.read()
    guard process.wait() <= highestStatus else {
      throw TestFailure("git \(arguments) failed: \(try text(of: "../git-errors"))")
    }
    return String(decoding: printed, as: UTF8.self)
  }

  /// Commits everything. A folder that is not yet a git repository becomes one, on the branch `main`.
  package func commit(_ message: String = "Change", in folder: String = "") throws {
    if !FileManager.default.fileExists(atPath: self[folder] + "/.git") {
      try git("init", "--quiet", "--initial-branch=main", in: folder)
    }
    try git("add", "--all", in: folder)
    try git("commit", "--quiet", "--allow-empty", "--message", message, in: folder)
  }

  /// The id of what a revision names, such as `HEAD` or `HEAD:Card.swift`.
  package func id(of revision: String) throws -> String {
    try git("rev-parse", revision).trimmingCharacters(in: .newlines)
  }

  private func makeParent(of path: String) throws {
    try FileManager.default.createDirectory(
      at: URL(filePath: self[path]).deletingLastPathComponent(), withIntermediateDirectories: true)
  }
}

/// What a test can write to a file: text or bytes.
package protocol FileContent {
  var fileBytes: [UInt8] { get }
}

extension String: FileContent {
  package var fileBytes: [UInt8] { Array(utf8) }
}

extension [UInt8]: FileContent {
  package var fileBytes: [UInt8] { self }
}
