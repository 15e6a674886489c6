import Catalog
import Containers
import JSON
import PlainText

extension Payload {
  /// What a text is taken for.
  package enum Scope: String, Sendable, CaseIterable {
    case screen, component
  }
}

/// A file or a request's body that may be a payload. It is parsed once, however many contracts ask.
package final class PayloadText {
  private struct Failure: Error {
    let problem: Payload.Problem
  }

  private let original: [UInt8]
  private let bytes: [UInt8]
  private lazy var parsed = parse()
  /// Whatever stands between two double quotes. The text is not parsed for these, since a broken payload counts too.
  package private(set) lazy var strings = quotedStrings()

  package init(_ original: [UInt8]) {
    self.original = original
    bytes = CleanText.bytes(from: original)
  }

  package func payload(as scope: Payload.Scope, under contract: Contract) -> Payload {
    var payload = Payload(contract: contract.id)
    switch parsed {
    case .success(let node):
      payload =
        scope == .screen
        ? screen(node, under: contract) : Validator.payload(node, as: contract.envelope, under: contract)
      if String(validating: original, as: UTF8.self) == nil {
        payload.doubts.insert(.init(line: 1, reason: "the text is not UTF-8, and the decoder may refuse it"), at: 0)
      }
    case .failure(let failure): payload.problems = [failure.problem]
    }
    return payload
  }

  /// Reads the text if it looks like one of the contract's payloads. Gives nil otherwise, as for most JSON.
  package func recognisedPayload(under contract: Contract) -> Payload? {
    guard let typeField = contract.typeField else { return nil }
    let hasTypeKey = holds(typeField)
    let namedTypes = hasTypeKey ? contract.entries.lazy.filter { self.holds($0.type) }.prefix(2).count : 0
    let hasRootKeys = !contract.rootFields.isEmpty && contract.rootFields.allSatisfy(holds)
    guard namedTypes > 0 || hasRootKeys else { return nil }
    let screen = payload(as: .screen, under: contract)
    guard case .success(let node) = parsed else {
      let looksLikeScreen = namedTypes > 1 || namedTypes == 1 && (hasRootKeys || contract.rootFields.isEmpty)
      return isCutShort || looksLikeScreen ? screen : nil
    }
    let isComponent = typeField.keys.contains { node[$0] != nil }
    if screen.blocks.isEmpty, !isComponent, holdsComponentsUnderWrongKey(node, under: contract) { return screen }
    let found = screen.blocks.isEmpty ? payload(as: .component, under: contract) : screen
    // Any object or list may have a `type`. One that has the screen's own keys is a screen, whatever its types.
    let isScreen =
      !screen.blocks.isEmpty && !contract.rootFields.isEmpty
      && screen.problems.allSatisfy { $0.rule == .unknownComponentType || !$0.isFatal }
    let hasKnownType = found.knownBlockCount(under: contract) > 0
    return isScreen || hasKnownType && (!screen.blocks.isEmpty || found.isValid) ? found : nil
  }

  /// Whether the text ends with something other than a closing bracket.
  private var isCutShort: Bool {
    guard let last = bytes.last(where: { $0 > UInt8(ascii: " ") }) else { return false }
    return !"}]".utf8.contains(last)
  }

  private func holdsComponentsUnderWrongKey(_ node: JSONNode, under contract: Contract) -> Bool {
    // A wrapper puts the screen one level down.
    let members = node.members + (contract.wrappedScreens.isEmpty ? [] : node.members.flatMap(\.value.members))
    return members.contains { member in
      let list = Validator.payload(member.value, as: .list(contract.envelope), under: contract)
      return list.isValid && !list.blocks.isEmpty && list.knownBlockCount(under: contract) == list.blocks.count
    }
  }

  /// Reads the text as the kind of screen that finds most components in it. Being valid is not enough, since a screen
  /// with no required key would accept anything.
  private func screen(_ node: JSONNode, under contract: Contract) -> Payload {
    func best(of shapes: [DataShape]) -> Payload? {
      let readings = shapes.map { Validator.payload(node, as: $0, under: contract) }
      return readings.best(by: \.blocks.count).preferring(\.isValid).best { -$0.problems.count }.first
    }
    let whole = best(of: contract.screens) ?? Payload(contract: contract.id)
    guard whole.blocks.isEmpty, var inner = best(of: contract.wrappedScreens),
      !inner.blocks.isEmpty || inner.isValid && !whole.isValid
    else { return whole }
    let wrappers = contract.screens.map { if case .model(let name) = $0 { name } else { "a list" } }.listing
    inner.doubts.insert(
      .init(line: node.line, reason: "the app decodes this only as a part of \(wrappers)"), at: 0)
    return inner
  }

  private func parse() -> Result<JSONNode, Failure> {
    func failure(_ rule: Diagnostic.Rule, line: Int = 1, _ message: String) -> Result<JSONNode, Failure> {
      .failure(Failure(problem: Payload.Problem(rule, line: line, message: message)))
    }
    guard original.count <= Payload.sizeLimit else {
      return failure(
        .limitExceeded, "the payload is larger than \(Payload.sizeLimit >> 20) MB and is not checked; split it")
    }
    do {
      return try JSONNode.parse(bytes, asFoundation: true).map(Result.success)
        ?? failure(.invalidPayload, "the payload is empty; write a screen's JSON")
    } catch {
      return failure(error.isOverLimit ? .limitExceeded : .invalidPayload, line: error.line, error.message)
    }
  }

  private func holds(_ field: DataModel.Field) -> Bool { (field.keys + [field.codingKey]).contains { holds($0) } }

  private func holds(_ string: String) -> Bool { strings.contains(string) }

  private func quotedStrings() -> Set<String> {
    // No type string or key is longer, and a large file is mostly longer values.
    let longest = 200
    let pieces = bytes.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false).dropFirst().dropLast()
    return Set(pieces.lazy.filter { $0.count <= longest }.map { String(decoding: $0, as: UTF8.self) })
  }
}

extension Payload {
  /// How many of its components have a type that the app knows.
  package func knownBlockCount(under contract: Contract) -> Int {
    blocks.count { contract.entry(ofType: $0.type) != nil }
  }
}

extension Contract {
  var typeField: DataModel.Field? { model(named: declaration.name)?.fields.first { $0.key == typeKey } }
}
