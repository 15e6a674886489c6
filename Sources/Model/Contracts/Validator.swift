import Catalog
import Containers
import JSON

/// Walks JSON as `JSONDecoder` would for the app's types, and goes on past a problem to find the rest.
struct Validator {
  /// One value, read as one model.
  private struct Visit: Hashable {
    let pointer: String
    let model: String
  }

  /// The walk recurses on models inside models. The deepest JSON with a wrapper at each level stays below this.
  private static let mostNestedModels = 160

  let contract: Contract
  var findings = ValidationFindings()
  /// How many envelopes the present value lies in.
  var envelopeDepth = 0
  private var modelDepth = 0
  /// Each value is read as each model once. Otherwise a model that decodes as itself would never end.
  private var visited: Set<Visit> = []
  /// The first fault of each visit that rejected its value.
  private var rejections: [Visit: ValidationFindings.Fault] = [:]
  /// One warning about the key strategy is enough for a payload.
  var hasWarnedOfKeys = false

  static func payload(_ node: JSONNode, as shape: DataShape, under contract: Contract) -> Payload {
    var validator = Validator(contract: contract)
    let reason = "the decoder may have a custom key strategy or another setting that is not followed"
    validator.check(node, as: contract.keyStrategy == .custom ? .presumed(shape, reason) : shape, at: "")
    return validator.findings.payload(under: contract)
  }

  private init(contract: Contract) { self.contract = contract }

  mutating func check(_ node: JSONNode, as shape: DataShape, at pointer: String) {
    if shape.reads(node) { findings.values.read.insert(pointer) }
    switch (shape, node.value) {
    case (.anything, _), (.nullable, .scalar(.null)): break
    case (.unread(let reason), _): doubt(node, at: pointer, reason)
    case (.presumed(let inner, let reason), _):
      presuming(node, at: pointer, reason) { $0.check(node, as: inner, at: pointer) }
    case (.lossy(let inner, let skipped), _): check(node, asLossy: inner, skippedAs: skipped, at: pointer)
    case (.nullable(let inner), _): check(node, as: inner, at: pointer)
    case (.list(let inner), .array(let elements)):
      for (index, element) in elements.enumerated() { check(element, as: inner, at: "\(pointer)/\(index)") }
    case (.map(let inner), .object): check(node, asMapOf: inner, at: pointer)
    case (.model(let name), _): check(node, asModelNamed: name, at: pointer)
    case (_, .scalar(let value)): check(node, holding: value, as: shape, at: pointer)
    default: mismatch(node, expected: shape.expectation, at: pointer)
    }
  }

  /// Lists the components and the values that `walk` comes across, and trusts none of the faults.
  mutating func presuming(_ node: JSONNode, at pointer: String, _ reason: String, walk: (inout Validator) -> Void) {
    let mark = findings.mark
    doubt(node, at: pointer, reason)
    walk(&self)
    findings.forgetFaults(since: mark)
  }

  private mutating func check(
    _ node: JSONNode, asLossy shape: DataShape, skippedAs skipped: DataShape, at pointer: String
  ) {
    let mark = findings.mark
    check(node, as: shape, at: pointer)
    let effects = findings.faults(since: mark).map(\.effect)
    guard effects.contains(where: \.isThrowing) else { return }
    findings.drop(pointer, since: mark)
    if effects.contains(where: { $0.rejects && !$0.isThrowing }) {
      doubt(node, at: pointer, "the app may fail on an unknown type before it drops this")
    }
    check(node, as: skipped, at: pointer)
  }

  private mutating func check(_ node: JSONNode, asMapOf shape: DataShape, at pointer: String) {
    checkKeys(of: node, at: pointer)
    // The keys of `Any` data may be as private as its values, so no pointer names them.
    if !node.members.isEmpty, let reason = reasonForNotReading(shape) { return doubt(node, at: pointer, reason) }
    let members = node.members.distinct(by: \.key)
    if members.count < node.members.count { doubt(node, at: pointer, "the dictionary has a key twice") }
    for member in members { check(member.value, as: shape, at: pointer.pointing(at: member.key)) }
  }

  /// Gives a clause on why nothing is known of the values in a shape, as for `[AnyCodable]`.
  private func reasonForNotReading(_ shape: DataShape) -> String? {
    var core = shape.core
    for _ in 0..<Self.mostNestedModels {
      guard case .alias(let target) = core.modelName.flatMap(contract.model)?.form else { break }
      core = target.core
    }
    return core == .date ? nil : core.doubt
  }

  private mutating func check(_ node: JSONNode, holding value: JSON, as shape: DataShape, at pointer: String) {
    if let flaw = node.flaw, shape.minds(flaw) {
      findings.faults.append(.init(pointer: pointer, line: node.line) { _ in flaw.message })
    } else if !shape.takes(value) {
      mismatch(node, expected: shape.expectation, at: pointer)
    } else if shape.isAtEdge(value) {
      doubt(node, at: pointer, "the number is at the edge of what its type can hold")
    }
  }

  private mutating func check(_ node: JSONNode, asModelNamed name: String, at pointer: String) {
    guard let model = contract.model(named: name), modelDepth < Self.mostNestedModels else {
      return doubt(node, at: pointer, "the decoding of \(name) could not be followed")
    }
    let visit = Visit(pointer: pointer, model: name)
    guard visited.insert(visit).inserted else {
      if let fault = rejections[visit] { findings.faults.append(fault) }
      return
    }
    let mark = findings.mark
    modelDepth += 1
    check(node, as: model, at: pointer)
    modelDepth -= 1
    rejections[visit] = findings.faults(since: mark).first(where: \.effect.rejects)
  }

  private mutating func check(_ node: JSONNode, as model: DataModel, at pointer: String) {
    if let reason = model.doubt { doubt(node, at: pointer, "in \(model.name), \(reason)") }
    switch model.form {
    case .alias(.unread(let reason)): doubt(node, at: pointer, "\(model.name) is not followed, since \(reason)")
    case .alias(let shape): check(node, as: shape, at: pointer)
    case .cases(let cases, let areNumbers):
      if node.scalar != nil { findings.values.read.insert(pointer) }
      let written =
        areNumbers ? node.scalar?.wholeNumber.flatMap { Int(exactly: $0) }.map(String.init) : node.scalar?.string
      let isCase = node.flaw == nil && cases.contains { $0.value == written }
      // An enum with its own `init(from:)` may take other spellings of its cases.
      guard !isCase, model.doubt == nil else { return }
      mismatch(
        node, expected: "one of " + cases.lazy.map { areNumbers ? $0.value : $0.value.quoted }.listing, at: pointer)
    case .object:
      guard case .object = node.value else { return mismatch(node, expected: "an object", at: pointer) }
      findings.values.read.insert(pointer)
      check(object: node, as: model, at: pointer)
    }
  }

  /// The decoder reads all the keys of an object that it opens, even those that the model lacks.
  mutating func checkKeys(of object: JSONNode, at pointer: String) {
    for member in object.members {
      guard let flaw = member.keyFlaw else { continue }
      findings.faults.append(.init(pointer: pointer, line: member.line) { _ in "in a key, " + flaw.message })
    }
  }

  mutating func doubt(_ node: JSONNode, at pointer: String, _ reason: String) {
    findings.doubts.append(Payload.Doubt(pointer: pointer, line: node.line, reason: reason))
  }

  private mutating func mismatch(_ node: JSONNode, expected: String, at pointer: String) {
    findings.faults.append(
      .init(pointer: pointer, line: node.line) { _ in
        node.flaw?.message ?? "this must be \(expected), not \(node.inWords.shortened)"
      })
  }
}

extension Collection<String> {
  /// The first few strings with commas between them, for a message.
  var listing: String {
    let shown = 12
    return prefix(shown).joined(separator: ", ") + (count > shown ? " and \(count - shown) more" : "")
  }
}
