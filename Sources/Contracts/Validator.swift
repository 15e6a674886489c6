import Catalog
import JSON
import PlainText

/// Walks JSON as `JSONDecoder` would for the app's types, and goes on past a problem to find the rest.
///
/// It recurses on the JSON's depth, which the parser bounds.
struct Validator {
  /// Past these, more would not be read.
  private static let most = (problems: 100, blocks: 500, data: 40, characters: 200)

  private(set) var payload: Payload
  private let contract: Contract
  private let models: [String: DataModel]
  private let entries: [String: Contract.Entry]
  private var depth = 0
  /// The models that the node at each pointer is being read as. One that decodes as itself would never end.
  private var open: Set<[String]> = []

  init(_ node: JSONNode, as shape: DataShape, under contract: Contract) {
    (self.contract, payload) = (contract, Payload(contract: contract.id))
    models = Dictionary(contract.models.map { ($0.name, $0) }) { first, _ in first }
    entries = Dictionary(contract.entries.map { ($0.type, $0) }) { first, _ in first }
    check(node, as: shape, at: "")
    payload.blocks = payload.blocks.distinct(by: \.pointer).sorted { $0.line < $1.line }
    payload.problems = payload.problems.distinct { $0 }.sorted { $0.line < $1.line }
  }

  private mutating func check(_ node: JSONNode, as shape: DataShape, at pointer: String) {
    switch (shape, node.value) {
    case (.anything, _), (.unread, _), (.nullable, .scalar(.null)): break
    case (.nullable(let inner), _): check(node, as: inner, at: pointer)
    case (.list(let inner), .array(let elements)):
      for (index, element) in elements.enumerated() { check(element, as: inner, at: "\(pointer)/\(index)") }
    case (.map(let inner), .object(let members)):
      for member in members { check(member.value, as: inner, at: pointer.pointing(at: member.key)) }
    case (.model(let name), _):
      guard let model = models[name], open.insert([pointer, name]).inserted else { return }
      check(node, as: model, at: pointer)
      open.remove([pointer, name])
    case (_, .scalar(let value)) where shape.takes(value): break
    default: mismatch(node, expected: shape.expectation, at: pointer)
    }
  }

  private mutating func check(_ node: JSONNode, as model: DataModel, at pointer: String) {
    switch model.form {
    case .alias(let shape): check(node, as: shape, at: pointer)
    case .cases(let cases, let areNumbers):
      let written =
        areNumbers ? node.scalar?.wholeNumber.flatMap { Int(exactly: $0) }.map(String.init) : node.scalar?.string
      guard !cases.contains(where: { $0.value == written }) else { return }
      mismatch(
        node, expected: "one of " + Self.listing(cases.map { areNumbers ? $0.value : $0.value.quoted }), at: pointer)
    case .object(let fields):
      guard case .object = node.value else { return mismatch(node, expected: "an object", at: pointer) }
      let isEnvelope = model.name == contract.declaration.name
      let entry = isEnvelope ? begin(envelope: node, at: pointer) : nil
      depth += isEnvelope ? 1 : 0
      defer { depth -= isEnvelope ? 1 : 0 }
      for field in fields { check(field, of: node, in: model, at: pointer) }
      guard let entry, !entry.isUnchecked, let name = entry.model else { return }
      guard let key = entry.dataKey else { return check(node, as: .model(name), at: pointer) }
      check(DataModel.Field(dataOf: name, under: key), of: node, in: model, at: pointer)
    }
  }

  private mutating func check(_ field: DataModel.Field, of object: JSONNode, in model: DataModel, at pointer: String) {
    if let member = object.members.first(where: { field.keys.contains($0.key) }) {
      return check(member.value, as: field.shape, at: pointer.pointing(at: member.key))
    }
    guard field.isRequired else { return }
    let strangers = object.members.prefix(Self.most.data).map(\.key).filter { key in
      !model.fields.contains { $0.keys.contains(key) }
    }
    let advice = field.key.closest(among: strangers).map { "is \($0.quoted) meant to be it?" } ?? "add it"
    report(
      .init(
        .invalidPayload, pointer: pointer, line: object.line,
        message: "\(field.key.quoted) is missing, and \(model.name) needs it; \(advice)"))
  }

  /// Lists an envelope, and gives its type if the app knows that.
  private mutating func begin(envelope node: JSONNode, at pointer: String) -> Contract.Entry? {
    guard let key = contract.typeKey, let written = node[key], let type = written.scalar?.string else { return nil }
    let entry = entries[contract.ignoresCase ? type.lowered : type]
    if payload.blocks.count < Self.most.blocks {
      var block = Payload.Block(type: entry?.type ?? Self.cut(type), pointer: pointer, line: node.line, depth: depth)
      block.data = data(of: node)
      payload.blocks.append(block)
    }
    guard entry == nil, payload.problems.count < Self.most.problems || contract.fallback.rejects && payload.isValid
    else {
      return entry
    }
    let known = contract.entries.map(\.type)
    let advice =
      type.closest(among: known).map { "did you mean \($0.quoted)?" } ?? "use one of "
      + Self.listing(known.map(\.quoted))
    report(
      .init(
        .unknownComponentType, isFatal: contract.fallback.rejects, pointer: pointer.pointing(at: key),
        line: written.line,
        message: "the app has no component type \(Self.cut(type.quoted)), and \(contract.fallback.clause); \(advice)"))
    return nil
  }

  /// The envelope's values, with those of its data and without the envelopes inside it.
  private func data(of envelope: JSONNode) -> [Payload.Block.Datum] {
    let members = envelope.members.filter { $0.key != contract.typeKey }.flatMap { $0.value.members.nonEmpty ?? [$0] }
    return members.filter { !holdsEnvelopes($0.value) }.prefix(Self.most.data)
      .map { .init(key: Self.cut($0.key), value: Self.cut($0.value.json.text)) }
  }

  private func holdsEnvelopes(_ node: JSONNode) -> Bool {
    guard case .array(let elements) = node.value else { return false }
    return elements.contains { $0[contract.typeKey ?? ""]?.scalar?.string.flatMap { entries[$0] } != nil }
  }

  private mutating func mismatch(_ node: JSONNode, expected: String, at pointer: String) {
    let found = Self.cut(node.inWords)
    report(.init(.invalidPayload, pointer: pointer, line: node.line, message: "this must be \(expected), not \(found)"))
  }

  /// The first fatal problem is always kept, since it settles whether the payload is valid.
  private mutating func report(_ problem: Payload.Problem) {
    if payload.problems.count < Self.most.problems || problem.isFatal && payload.isValid {
      payload.problems.append(problem)
    }
  }

  private static func cut(_ text: String) -> String {
    text.utf8.count > most.characters ? text.prefix(most.characters) + "…" : text
  }

  private static func listing(_ values: [String]) -> String {
    let shown = 12
    return values.prefix(shown).joined(separator: ", ")
      + (values.count > shown ? " and \(values.count - shown) more" : "")
  }
}

extension DataModel.Field {
  fileprivate init(dataOf model: String, under key: String) {
    self.init(name: key, key: key, type: model, shape: .model(model), isRequired: true, comment: nil)
  }
}

extension String {
  /// This JSON pointer, one member further.
  fileprivate func pointing(at key: String) -> String {
    self + "/"
      + (key.utf8.allSatisfy(\.isAlphanumeric) ? key : key.replacing("~", with: "~0").replacing("/", with: "~1"))
  }
}
