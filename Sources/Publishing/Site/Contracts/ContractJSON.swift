import Catalog
import JSON

func contractsJSON(_ catalog: Catalog) -> JSON {
  ["contracts": catalog.contracts.map { contractJSON($0.value, in: catalog) }]
}

/// What the API says of a payload that it was sent.
package func validationJSON(_ payload: Payload) -> JSON {
  let problems: [JSON] = payload.problems.map {
    [
      "rule": $0.rule.rawValue, "severity": $0.isFatal ? "error" : "warning", "pointer": $0.pointer, "line": $0.line,
      "message": $0.message,
    ]
  }
  let components: [JSON] = payload.blocks.map {
    ["type": $0.type, "pointer": $0.pointer, "line": $0.line, "isDropped": $0.isDropped]
  }
  let unchecked: [JSON] = payload.doubts.map { ["pointer": $0.pointer, "line": $0.line, "reason": $0.reason] }
  return [
    "valid": payload.isValid, "verdict": payload.verdict.rawValue, "problems": problems, "unchecked": unchecked,
    "components": components, "isTruncated": payload.isTruncated,
  ]
}

private func contractJSON(_ contract: Contract, in catalog: Catalog) -> JSON {
  func drawers(of entry: Contract.Entry) -> JSON {
    ["component": entry.component.map(partJSON), "views": entry.views.map(partJSON)]
  }
  let types: [JSON] = contract.entries.map { entry in
    drawers(of: entry).merging([
      "type": entry.type, "comment": entry.comment, "model": entry.model, "dataKey": entry.dataKey,
      "url": contract.url(of: entry), "schemaUrl": contract.url(.schema(entry.anchor)),
    ])
  }
  let payloads: [JSON] = catalog.payloads(of: contract).map {
    [
      "file": $0.file.string, "valid": $0.payload.isValid, "verdict": $0.payload.verdict.rawValue,
      "url": contract.url(.screen($0.file.screenName)),
    ]
  }
  let decodes = contract.typeKey != nil
  return [
    "id": contract.id, "name": contract.declaration.name, "file": contract.declaration.file.string,
    "line": contract.declaration.line, "url": contract.url(), "schemaUrl": decodes ? contract.url(.schema(nil)) : nil,
    "typeKey": contract.typeKey, "unknownType": decodes ? contract.screenFallback.rawValue : nil,
    "keyStrategy": decodes ? contract.keyStrategy.rawValue : nil,
    "isPartial": contract.isPartial,
    "types": types, "unmapped": contract.unmapped.map(drawers), "models": contract.models.map(modelJSON),
    "payloads": payloads,
  ]
}

private func partJSON(_ part: Contract.Part) -> JSON {
  ["name": part.name, "file": part.file.string, "line": part.line, "id": part.page?.string]
}

private func modelJSON(_ model: DataModel) -> JSON {
  let fields: [JSON] = model.fields.map {
    ["name": $0.name, "key": $0.key, "type": $0.type, "required": $0.isRequired, "comment": $0.comment]
  }
  return [
    "name": model.name, "file": model.file.string, "line": model.line, "isPartial": model.isPartial, "fields": fields,
    "cases": model.cases.map(\.value),
  ]
}
