import Catalog
import JSON
import Paths

/// The `serverDriven` key. Each value takes the place of something that is otherwise inferred about a contract.
package struct ContractSettings: Hashable, Sendable {
  static let keys = ["envelope", "screen", "typeKey", "dataKey", "convertsFromSnakeCase", "payloads"]

  package var isEnabled = true
  /// `envelope` and `screen` are the names of Swift types.
  package var envelope: String?
  package var screen: String?
  package var typeKey: String?
  package var dataKey: String?
  package var convertsFromSnakeCase: Bool?
  /// When this is not empty, the files that match are payloads and no others are.
  package var payloads: [Glob] = []
  /// The key's line in the configuration file.
  package var line = 1

  /// Whether `payloads` selects the file. The answer is nil when `payloads` is empty, and the file's content decides.
  package func names(payload file: RepoPath) -> Bool? {
    payloads.isEmpty ? nil : payloads.selects(file)
  }
}

extension ContractSettings {
  init(_ setting: Setting) throws {
    guard setting.node.scalar != .bool(false) else {
      isEnabled = false
      return
    }
    let values = try setting.membersByKey(known: Self.keys)
    envelope = try values["envelope"]?.text()
    screen = try values["screen"]?.text()
    typeKey = try values["typeKey"]?.text()
    dataKey = try values["dataKey"]?.text()
    payloads = try values["payloads"]?.list { try $0.glob() } ?? []
    line = setting.node.line
    convertsFromSnakeCase = try values["convertsFromSnakeCase"]?.flag()
  }
}
