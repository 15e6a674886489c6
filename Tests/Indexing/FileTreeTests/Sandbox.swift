import Catalog
import FileTree
import Foundation
import Paths
import Testing

/// A temporary folder that holds `root`. Paths are relative to the root, so `../x` lies beside it.
final class Sandbox {
  private let base = NSTemporaryDirectory() + "/file-tree-" + UUID().uuidString
  var root: String { base + "/root" }

  init(_ files: [String: String] = [:]) throws {
    try makeFolder("")
    for (path, text) in files { try write(path, text) }
  }

  deinit { try? FileManager.default.removeItem(atPath: base) }

  subscript(path: String) -> String {
    path.hasPrefix("../") ? base + path.dropFirst(2) : path.isEmpty ? root : root + "/" + path
  }

  func makeFolder(_ path: String) throws {
    try FileManager.default.createDirectory(atPath: self[path], withIntermediateDirectories: true)
  }

  func write(_ path: String, _ text: String = "") throws {
    try makeFolder(
      path.hasPrefix("../") ? "../" + RepoPath(String(path.dropFirst(3))).parent.string : RepoPath(path).parent.string)
    let file = try #require(fopen(self[path], "w"))
    fwrite(text, 1, text.utf8.count, file)
    fclose(file)
  }

  func move(_ path: String, to destination: String) throws { try #require(rename(self[path], self[destination]) == 0) }

  func link(_ path: String, to target: String) throws { try #require(symlink(target, self[path]) == 0) }

  func remove(_ path: String) throws { try FileManager.default.removeItem(atPath: self[path]) }

  /// What a cold scan finds.
  func scan(_ folder: String = "", filter: FileTree.Filter = .swiftFiles) -> [String] {
    let tree = FileTree(root: self[folder], filter: filter)
    tree.scan()
    return tree.takeChanges().keys.sorted().map(\.string)
  }

  /// Runs git, deaf to the user's own configuration, and returns what it printed.
  @discardableResult func git(_ arguments: String..., input: String = "") throws -> String {
    try write("../input", input)
    let process = Process()
    let output = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments =
      ["git", "-C", root, "-c", "user.name=test", "-c", "user.email=test@example.invalid"] + arguments
    process.environment = ["PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "GIT_CONFIG_NOSYSTEM": "1"]
    process.standardInput = FileHandle(forReadingAtPath: self["../input"])
    process.standardOutput = output
    try process.run()
    let printed = output.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    try #require(process.terminationStatus <= 1, "git \(arguments)")
    return String(decoding: printed, as: UTF8.self)
  }
}

extension FileTree.Filter {
  static var swiftFiles: Self { Self(file: { $0.fileExtension == "swift" }) }
}

/// SplitMix64.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }

  mutating func pick<Element>(_ choices: [Element]) -> Element {
    choices[Int.random(in: choices.indices, using: &self)]
  }
}

/// Runs `body` subject to file permissions. The superuser is not, so on Linux this thread acts as `nobody` meanwhile.
func withoutPrivileges(_ body: () throws -> Void) throws {
  guard geteuid() == 0 else { return try body() }
  let symbol = try #require(dlsym(dlopen(nil, RTLD_NOW), "setfsuid"))
  let setFileUser = unsafeBitCast(symbol, to: (@convention(c) (uid_t) -> Int32).self)
  _ = setFileUser(65534)
  defer { _ = setFileUser(0) }
  try body()
}
