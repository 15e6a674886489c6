import Catalog
import JSON
import PlainText

/// The data for `parts/reference`: a component's initialisers and properties. It is nil when it has none to show.
func referenceModel(_ component: Component, _ prose: Prose) -> JSON? {
  func table(_ inputs: [Input], usesLabels: Bool) -> JSON? {
    guard !inputs.isEmpty else { return nil }
    let rows: [JSON] = inputs.map { input in
      [
        "name": usesLabels ? input.label ?? input.name : input.name, "isUnlabelled": usesLabels && input.label == nil,
        "type": input.type, "wrapper": input.wrapper, "default": input.defaultValue, "cases": input.cases,
        "hasCases": !input.cases.isEmpty, "comment": prose.html(input.comment, in: component.file, headingLevel: 4),
      ]
    }
    return [
      "rows": rows, "hasDefaults": inputs.contains { $0.defaultValue != nil },
      "hasComments": inputs.contains { $0.comment != nil },
    ]
  }
  let reference = component.reference
  let signatures: [JSON] = reference.documentedSignatures.map {
    let isObjectiveC = $0.name.begins(with: "+") || $0.name.begins(with: "-")
    return [
      "name": $0.name, "isMemberwise": $0.isMemberwise, "language": $0.language,
      "table": table($0.inputs, usesLabels: !isObjectiveC),
      "documentation": prose.html($0.documentation, in: component.file, headingLevel: 4),
    ]
  }
  let state = reference.componentKit?.value.state ?? []
  guard !signatures.isEmpty || !reference.properties.isEmpty || !state.isEmpty else { return nil }
  return [
    "signatures": signatures, "properties": table(reference.properties, usesLabels: false),
    "state": table(state, usesLabels: false),
    "models": reference.models.map { ["name": $0.name, "table": table($0.fields, usesLabels: false)] as JSON },
  ]
}

/// The data for `parts/usage`. It is nil when the component neither uses another nor is used.
func usageModel(_ component: Component, _ reader: EditionReader) -> JSON? {
  func links(_ links: [ComponentLink]) -> JSON? {
    // A base component can have hundreds of users; this many fill about three lines.
    let shown = 18
    let models: [JSON] = links.map { ["name": $0.name, "url": $0.id.url] }
    let rest = Array(models.dropFirst(shown))
    guard !links.isEmpty else { return nil }
    return ["first": Array(models.prefix(shown)), "rest": rest, "restCount": rest.isEmpty ? nil : rest.count]
  }
  let usage = component.usage
  guard usage.count > 0 || !usage.users.isEmpty || !component.uses.isEmpty else { return nil }
  let callSites: [JSON] = usage.callSites.map {
    ["code": codeModel($0.code), "place": placeModel($0.file, line: $0.line, reader)]
  }
  return [
    "count": usage.count > 0 ? usage.count.counting("use") : nil, "users": links(usage.users),
    "userCount": usage.users.count.counting("component"), "uses": links(component.uses),
    "usesHeading": component.usesHeading,
    "callSites": callSites, "hasCallSites": !callSites.isEmpty,
  ]
}
