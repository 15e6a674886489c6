import Catalog
import FileTree
import Foundation
import Paths
import TestSupport
import Testing

extension TemporaryRepository {
  /// What a cold scan finds.
  func scan(_ folder: String = "", filter: FileTree.Filter = .swiftFiles) -> [String] {
    let tree = FileTree(root: self[folder], filter: filter)
    tree.scan()
    return tree.takeChanges().keys.sorted().map(\.string)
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
