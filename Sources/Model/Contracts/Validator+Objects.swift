import Catalog
import JSON
import PlainText

extension Validator {
  mutating func check(object node: JSONNode, as model: DataModel, at pointer: String) {
    checkKeys(of: node, at: pointer)
    let object = KeyedContainer(node, at: pointer, strategy: contract.keyStrategy)
    guard model.name != contract.declaration.name else { return check(envelope: object, as: model) }
    for field in model.fields { check(field, of: object, in: model) }
  }

  private mutating func check(envelope: KeyedContainer, as model: DataModel) {
    let entry = begin(envelope)
    envelopeDepth += 1
    defer { envelopeDepth -= 1 }
    // The type's own model says more of the data than the envelope's field does.
    for field in model.fields where field.codingKey != entry?.dataField?.codingKey {
      check(field, of: envelope, in: model)
    }
    guard let entry else {
      if contract.isFallbackUnchecked {
        doubt(envelope.node, at: envelope.pointer, "the code for an unknown type is not followed")
      }
      return
    }
    guard entry.isUnchecked else { return checkData(of: entry, in: envelope, as: model) }
    let reason = "the data of \(entry.type.quoted) is decoded in a way that is not followed"
    presuming(envelope.node, at: envelope.pointer, reason) { $0.checkData(of: entry, in: envelope, as: model) }
  }

  private mutating func checkData(of entry: Contract.Entry, in envelope: KeyedContainer, as model: DataModel) {
    if let field = entry.dataField {
      check(field, of: envelope, in: model)
    } else if let name = entry.model {
      check(envelope.node, as: .model(name), at: envelope.pointer)
    }
  }

  /// Lists an envelope, and gives its type if the app knows that.
  private mutating func begin(_ envelope: KeyedContainer) -> Contract.Entry? {
    guard let member = contract.typeField.flatMap(envelope.member),
      let type = member.value.scalar?.string
    else { return nil }
    let entry = contract.entry(ofType: contract.ignoresCase ? type.lowered : type)
    let typePointer = envelope.pointer.pointing(at: member.key)
    let block = Payload.Block(
      type: entry?.type ?? type.shortened, pointer: envelope.pointer, line: envelope.node.line, depth: envelopeDepth)
    findings.envelopes.append((block, envelope.node))
    findings.values.shownApart.formUnion([envelope.pointer, typePointer])
    if entry == nil { reportUnknown(type, at: typePointer, line: member.value.line) }
    return entry
  }

  private mutating func reportUnknown(_ type: String, at pointer: String, line: Int) {
    let effect = contract.effectOfUnknownType
    let fault = ValidationFindings.Fault(rule: .unknownComponentType, effect: effect, pointer: pointer, line: line) {
      [contract] effect in
      let known = contract.entries.map(\.type)
      let advice =
        type.closest(among: known).map { "did you mean \($0.quoted)?" } ?? "use one of "
        + known.lazy.map(\.quoted).listing
      let name = type.quoted.shortened
      if case .dropping = effect { return "it has no component type \(name); \(advice)" }
      if contract.isFallbackUnchecked { return "the app has no component type \(name); \(advice)" }
      return "the app has no component type \(name), and \(contract.fallback.clause); \(advice)"
    }
    findings.faults.append(fault)
  }

  private mutating func check(_ field: DataModel.Field, of object: KeyedContainer, in model: DataModel) {
    guard object.isAmbiguous(field) else { return check(object.member(field), as: field, of: object, in: model) }
    let start = findings.mark
    let passesAsWritten = passes(object.memberAsWritten(field), as: field, of: object, in: model)
    let passesConverted = passes(object.memberFromSnakeCase(field), as: field, of: object, in: model)
    guard passesAsWritten != passesConverted, let member = object.member(field) else { return }
    findings.forgetRejections(since: start)
    let pointer = object.pointer.pointing(at: member.key)
    let condition = passesConverted ? "converts keys from snake case" : "leaves keys as they are written"
    let reason = "this decodes only if the app's decoder \(condition), and the code does not tell whether it does"
    doubt(member.value, at: pointer, reason)
    guard !hasWarnedOfKeys else { return }
    hasWarnedOfKeys = true
    findings.faults.append(
      .init(effect: .harmless, pointer: pointer, line: member.line) { _ in
        "the verdict is not known: \(reason); set \"convertsFromSnakeCase\" under \"serverDriven\""
      })
  }

  /// Checks one of a field's two readings. A key that only this reading misses is not worth a message of its own.
  private mutating func passes(
    _ member: JSONNode.Member?, as field: DataModel.Field, of object: KeyedContainer, in model: DataModel
  ) -> Bool {
    guard member != nil else { return !field.isRequired }
    let mark = findings.mark
    check(member, as: field, of: object, in: model)
    return !findings.rejects(since: mark)
  }

  private mutating func check(
    _ member: JSONNode.Member?, as field: DataModel.Field, of object: KeyedContainer, in model: DataModel
  ) {
    if let member {
      let pointer = object.pointer.pointing(at: member.key)
      check(member.value, as: field.shape, at: pointer)
    } else if field.isRequired {
      findings.faults.append(
        .init(pointer: object.pointer, line: object.node.line) { _ in
          "\(field.key.quoted) is missing, and \(model.name) needs it; \(object.advice(onMissing: field, of: model))"
        })
    } else if let reason = field.shape.doubt {
      doubt(object.node, at: object.pointer, "\(field.key.quoted) is missing and may be needed, since \(reason)")
    }
  }
}

extension Contract {
  var effectOfUnknownType: ValidationFindings.Effect {
    if isFallbackUnchecked { return .harmless }
    if throwsOnUnknownType { return .throwing }
    return fallback.rejects ? .fatal : .harmless
  }
}

extension KeyedContainer {
  fileprivate func advice(onMissing field: DataModel.Field, of model: DataModel) -> String {
    guard !field.keys.isEmpty else {
      return "the decoder converts every key from snake case, so change the CodingKey to "
        + field.codingKey.convertedFromSnakeCase.quoted
    }
    // Comparing spellings is slow, and an object with more keys than this is no misspelt model.
    let mostKeys = 40
    let strangers = node.members.prefix(mostKeys).map(\.key).filter { key in
      !model.fields.contains { $0.keys.contains(key) }
    }
    return field.key.closest(among: strangers).map { "is \($0.quoted) meant to be it?" } ?? "add it"
  }
}
