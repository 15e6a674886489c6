import Catalog
import JSON
import PlainText

extension Payload {
  /// What a text is taken for.
  package enum Scope: String, Sendable, CaseIterable {
    case screen, component
  }

  package init(validating bytes: [UInt8], as scope: Scope, under contract: Contract) {
    switch Self.parse(bytes) {
    case .success(let node): self.init(node, as: scope, under: contract)
    case .failure(let failure):
      self.init(contract: contract.id)
      problems = [failure.problem]
    }
  }

  /// Nil for a file that does not look like one of the contract's payloads, as most JSON does not.
  package init?(recognising bytes: [UInt8], under contract: Contract) {
    guard let key = contract.typeKey else { return nil }
    let namesAType = bytes.holds(key.quoted) && contract.entries.contains { bytes.holds($0.type.quoted) }
    let hasRootKeys = !contract.rootKeys.isEmpty && contract.rootKeys.allSatisfy { bytes.holds($0.quoted) }
    guard namesAType || hasRootKeys else { return nil }
    guard case .success(let node) = Self.parse(bytes) else {
      let isCutShort = bytes.last { $0 > UInt8(ascii: " ") }.map { !"}]".utf8.contains($0) } == true
      guard isCutShort || namesAType && (hasRootKeys || contract.rootKeys.isEmpty) else { return nil }
      self.init(validating: bytes, as: .screen, under: contract)
      return
    }
    let screen = Payload(node, as: .screen, under: contract)
    // A screen whose list is under a wrong key.
    let holdsComponents = node.members.contains { member in
      let list = Validator(member.value, as: .list(.model(contract.declaration.name)), under: contract).payload
      return list.problems.isEmpty && !list.blocks.isEmpty
    }
    if screen.blocks.isEmpty, node[key] == nil, holdsComponents {
      self = screen
      return
    }
    let found = screen.blocks.isEmpty ? Payload(node, as: .component, under: contract) : screen
    let known = found.blocks.count { block in contract.entries.contains { $0.type == block.type } }
    // Any object or list may have a `type`. One that has the screen's own keys is a screen, whatever its types.
    let isScreen =
      !screen.blocks.isEmpty && !contract.rootKeys.isEmpty
      && screen.problems.allSatisfy { $0.rule == .unknownComponentType }
    guard isScreen || known > 0 && (!screen.blocks.isEmpty || found.isValid) else { return nil }
    self = found
  }

  /// Of several kinds of screen, the one that fits best.
  private init(_ node: JSONNode, as scope: Scope, under contract: Contract) {
    let shapes = scope == .screen ? contract.screens : [.model(contract.declaration.name)]
    let readings = shapes.map { Validator(node, as: $0, under: contract).payload }
    self =
      readings.preferring(\.isValid).best(by: \.blocks.count).best { -$0.problems.count }.first
      ?? Payload(contract: contract.id)
  }

  private struct Failure: Error {
    let problem: Problem
  }

  private static func parse(_ bytes: [UInt8]) -> Result<JSONNode, Failure> {
    func failure(_ rule: Diagnostic.Rule, line: Int = 1, _ message: String) -> Result<JSONNode, Failure> {
      .failure(Failure(problem: Problem(rule, line: line, message: message)))
    }
    guard bytes.count <= sizeLimit else {
      return failure(.limitExceeded, "the payload is larger than \(sizeLimit >> 20) MB and is not checked; split it")
    }
    do {
      return try JSONNode.parse(CleanText.bytes(from: bytes), asFoundation: true).map(Result.success)
        ?? failure(.invalidPayload, "the payload is empty; write a screen's JSON")
    } catch {
      return failure(.invalidPayload, line: error.line, error.message)
    }
  }
}

extension Contract {
  /// The required keys of the first screen.
  fileprivate var rootKeys: [String] {
    guard case .model(let name) = screens.first else { return [] }
    return model(named: name)?.fields.filter(\.isRequired).map(\.key) ?? []
  }
}

extension [UInt8] {
  fileprivate func holds(_ text: String) -> Bool { withUnsafeBytes { whole in text.withBytes(whole.contains(bytes:)) } }
}
