import SwiftOutline

/// `@DependencyClient`, which gives a struct of closures an initialiser, and methods with labels.
struct DependencyClientMacro: OutsideMacro {
  private let nominal: Nominal
  let protocols: [String] = []

  init?(of nominal: Nominal) {
    guard nominal.hasAttribute("DependencyClient") else { return nil }
    self.nominal = nominal
  }

  func code(for name: String, isWritten: Bool) -> String? {
    name == "init" ? initialiser : endpoints.first { $0.name == name }.flatMap(labelledMethod)
  }

  private var endpoints: [Declaration] {
    nominal.file.members(in: nominal.index).filter {
      $0.kind == .variable && $0.body == nil && $0.type != nil && !$0.modifiers.contains(.static)
    }
  }

  /// Every endpoint may be left out.
  private var initialiser: String {
    let parameters = endpoints.map { "`\($0.name)`: (\(nominal.file.code(in: $0.type ?? 0..<0)))? = nil" }
    let assignments = endpoints.map { endpoint in
      let name = "`\(endpoint.name)`"
      return endpoint.value == nil
        ? "self.\(name) = \(name) ?? \(standIn(for: endpoint))" : "if let \(name) { self.\(name) = \(name) }"
    }
    return
      "@_disfavoredOverload init(\(parameters.joined(separator: ", "))) {\n\(assignments.joined(separator: "\n"))\n}"
  }

  /// An endpoint that is left out throws if it can. Any other is not known.
  private func standIn(for endpoint: Declaration) -> String {
    let tokens = nominal.file.tokens
    guard let open = endpoint.type?.first(where: { tokens[$0].kind == .openParen }),
      (0...1).contains(where: { tokens.has("throws", at: tokens.end(ofGroupAt: open) + $0) })
    else { return "_unimplemented()" }
    let parameters = tokens.items(inGroupAt: open).map { _ in "_" }
    return "{ (\(parameters.joined(separator: ", "))) in throw _UnimplementedError() }"
  }

  /// `var load: (_ id: Int) throws -> Item` also gives `func load(id: Int) throws -> Item`.
  private func labelledMethod(of endpoint: Declaration) -> String? {
    let file = nominal.file
    let tokens = file.tokens
    guard let type = endpoint.type, let open = type.first(where: { tokens[$0].kind == .openParen }) else { return nil }
    let items = tokens.items(inGroupAt: open)
    guard !items.isEmpty, items.allSatisfy({ tokens.has("_", at: $0.lowerBound) && $0.count > 3 }) else { return nil }
    let parameters = items.map { file.code(in: $0.dropFirst()) }.joined(separator: ", ")
    let arguments = items.map { tokens.spelling(at: $0.lowerBound + 1) }.joined(separator: ", ")
    let effectsAndResult = file.code(in: min(tokens.end(ofGroupAt: open), type.upperBound)..<type.upperBound)
    return
      "func `\(endpoint.name)`(\(parameters)) \(effectsAndResult) { try await self.`\(endpoint.name)`(\(arguments)) }"
  }
}
