import PlainText
import SwiftExpressions
import SwiftOutline

// These write what the commonest outside macros would add to a type. Only a program that guesses has them, since only
// its library has what that code builds on.
extension Program {
  /// The protocols that a type's macros make it conform to.
  func protocolsFromMacros(of nominal: Nominal) -> [String] {
    guard isGuessing, !nominal.syntax.attributes.isEmpty else { return [] }
    let reducer = nominal.kind == .enum ? "CaseReducer" : "Reducer"
    let protocols = ["Model": "PersistentModel", "ObservableState": "ObservableState", "Reducer": reducer]
    return protocols.filter { nominal.hasAttribute($0.key) }.values.filter { libraryProtocol($0) != nil }.sorted()
  }

  /// - Parameter written: The body and extensions that already declare something of this name.
  func synthesisedByMacros(_ name: String, of nominal: Nominal, beside written: [Container]) -> Container? {
    guard isGuessing, !nominal.syntax.attributes.isEmpty,
      let code = MacroSource(of: nominal).code(for: name, isWritten: !written.isEmpty)
    else { return nil }
    return synthesisedContainers.value(for: Question(name, in: nominal), ifCircular: nil) {
      let file = SourceFile(code: "extension _ {\n\(code)\n}", onLine: nominal.location?.line ?? 1, of: nominal.file)
      return Container(of: nominal, at: 0, of: file, syntax: DeclarationSyntax())
    }
  }
}

private struct MacroSource {
  private let nominal: Nominal
  private let tokens: SourceTokens

  init(of nominal: Nominal) {
    self.nominal = nominal
    tokens = nominal.file.tokens
  }

  func code(for name: String, isWritten: Bool) -> String? {
    if nominal.hasAttribute("Reducer"), !isWritten, name == "State" || name == "Action" { return reducerType(name) }
    if nominal.hasAttribute("ViewAction"), !isWritten, name == "send" { return sending }
    guard nominal.hasAttribute("DependencyClient") else { return nil }
    return name == "init" ? clientInitialiser : endpoints.first { $0.name == name }.flatMap(labelledMethod)
  }

  private var members: [Declaration] {
    nominal.file.declarations(in: nominal.index).map { nominal.file.outline.declarations[$0] }
  }

  private func text(_ range: Range<Int>) -> String { tokens.text.string(tokens.bytes(of: range)) }

  /// An enum of reducers gets an enum of their states, and one of their actions.
  private func reducerType(_ name: String) -> String {
    guard nominal.kind == .enum else { return name == "State" ? "struct State: Equatable {}" : "enum Action {}" }
    let cases = members.filter { $0.kind == .enumCase }.map { element in
      guard let payload = element.parameters.map({ text(tokens.inside(groupAt: $0)) }) else {
        return "case `\(element.name)`"
      }
      let isIgnored = element.attributes.contains { tokens.has("@ReducerCaseIgnored", at: $0) }
      let isPlain = isIgnored || name == "State" && payload.contains(text: "State<")
      return "case `\(element.name)`(\(isPlain ? payload : payload + "." + name))"
    }
    return "enum \(name) {\n\(cases.joined(separator: "\n"))\n}"
  }

  /// The actions of a view are by convention in `Action.View`.
  private var sending: String? {
    guard let list = nominal.syntax.attributes.first(where: { $0.name.names.last == "ViewAction" })?.arguments,
      let reducer = text(tokens.inside(groupAt: list).dropFirst(2)).removingSuffix(".self")
    else { return nil }
    return "@discardableResult func send(_ action: \(reducer).Action.View) -> StoreTask { store.send(.view(action)) }"
  }

  private var endpoints: [Declaration] {
    members.filter { $0.kind == .variable && $0.body == nil && $0.type != nil && !$0.modifiers.contains(.static) }
  }

  /// Every endpoint may be left out. One without a default is then not known.
  private var clientInitialiser: String {
    let parameters = endpoints.map { "`\($0.name)`: (\(text($0.type ?? 0..<0)))? = nil" }
    let assignments = endpoints.map { endpoint in
      let name = "`\(endpoint.name)`"
      return endpoint.value == nil
        ? "self.\(name) = \(name) ?? _unimplemented()" : "if let \(name) { self.\(name) = \(name) }"
    }
    return
      "@_disfavoredOverload init(\(parameters.joined(separator: ", "))) {\n\(assignments.joined(separator: "\n"))\n}"
  }

  /// `var load: (_ id: Int) throws -> Item` also gives `func load(id: Int) throws -> Item`.
  private func labelledMethod(of endpoint: Declaration) -> String? {
    guard let type = endpoint.type, let open = type.first(where: { tokens[$0].kind == .openParen }) else { return nil }
    let items = tokens.items(inGroupAt: open)
    guard !items.isEmpty, items.allSatisfy({ tokens.has("_", at: $0.lowerBound) && $0.count > 3 }) else { return nil }
    let parameters = items.map { text($0.dropFirst()) }.joined(separator: ", ")
    let arguments = items.map { tokens.spelling(at: $0.lowerBound + 1) }.joined(separator: ", ")
    let effectsAndResult = text(min(tokens.end(ofGroupAt: open), type.upperBound)..<type.upperBound)
    return
      "func `\(endpoint.name)`(\(parameters)) \(effectsAndResult) { try await self.`\(endpoint.name)`(\(arguments)) }"
  }
}
