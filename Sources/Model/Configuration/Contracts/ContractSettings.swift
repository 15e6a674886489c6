import Catalog
import JSON
import Paths

/// What takes the place of each thing that is otherwise inferred of a server-driven contract.
package struct ContractSettings: Hashable, Sendable {
  static let keys = ["envelope", "screen", "typeKey", "dataKey", "convertsFromSnakeCase", "payloads"]

  package var isEnabled = true
  /// The names of types.
  package var envelope: String?
  package var screen: String?
  package var typeKey: String?
  package var dataKey: String?
  package var convertsFromSnakeCase: Bool?
  /// When not empty, these files are payloads and no others are.
  package var payloads: [Glob] = []
  /// In the configuration file.
  package var line = 1

  /// Nil when `payloads` is empty, and a file's content decides.
  package func names(payload file: RepoPath) -> Bool? {
    payloads.isEmpty ? nil : payloads.last { $0.matches(file) }?.isNegated == false
  }
}

extension ContractSettings {
  init(_ setting: Setting) throws {
    guard setting.node.scalar != .bool(false) else {
      isEnabled = false
      return
    }
    let values = Dictionary(try setting.members(known: Self.keys)) { first, _ in first }
    envelope = try values["envelope"]?.text()
    screen = try values["screen"]?.text()
    typeKey = try values["typeKey"]?.text()
    dataKey = try values["dataKey"]?.text()
    payloads = try values["payloads"]?.list { try $0.glob() } ?? []
    line = setting.node.line
    guard let value = values["convertsFromSnakeCase"] else { return }
    guard case .bool(let converts) = value.node.scalar else { throw value.mismatch(expected: "true or false") }
    convertsFromSnakeCase = converts
  }
}
