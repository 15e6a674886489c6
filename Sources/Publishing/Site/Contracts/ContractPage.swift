import Catalog
import Containers
import Contracts
import JSON
import Paths
import PlainText

extension Page {
  init(_ contract: Contract, _ context: PageContext) {
    let tables = ModelTables(contract, context)
    var shown: Set<String> = []
    let types: [JSON] = contract.entries.map { entry in
      // Types may share a model, whose table stands under the first of them.
      let model = entry.model.flatMap { shown.insert($0).inserted ? contract.model(named: $0) : nil }
      return tables.drawers(of: entry).merging([
        "type": entry.type, "anchor": entry.anchor, "schemaURL": contract.url(.schema(entry.anchor)),
        "dataKey": entry.dataKey, "modelName": entry.model,
        "comment": tables.html(entry.comment, in: contract.declaration.file), "model": model.map(tables.table),
      ])
    }
    let outer = (contract.screens + contract.wrappedScreens).compactMap(\.modelName) + [contract.declaration.name]
    let screens: [JSON] = context.reader.everything.catalog.payloads(of: contract).map { file, payload in
      [
        "name": file.name, "file": file.string, "url": contract.url(.screen(file.screenName)),
        "count": payload.blocks.count.counting("component"), "verdict": verdictModel(payload),
      ]
    }
    let others = contract.models.filter { !shown.contains($0.name) && !outer.contains($0.name) }
    self.init(
      template: "contract", title: "Server-driven UI",
      data: contractHead(contract, context).merging([
        "typeCount": types.count.counting("type"), "types": types, "isPartial": contract.isPartial,
        "fallback": contract.unknownTypeClause, "fallbackRejects": contract.screenFallback.rejects,
        "areKeysNotKnown": contract.keyStrategy == .notKnown && contract.isPartial || contract.keyStrategy == .custom,
        "fallbackPlace": contract.fallbackPlace.map { placeModel($0.file, line: $0.line, context.reader) },
        "isList": contract.screens.contains(.list(.model(contract.declaration.name))),
        "outer": outer.distinct(by: \.self).compactMap(contract.model).map(tables.table),
        "others": others.map(tables.table), "hasOthers": !others.isEmpty, "screens": screens,
        "hasScreens": !screens.isEmpty,
        "unmapped": contract.unmapped.map(tables.drawers), "unmappedCount": contract.unmapped.nonEmpty?.count,
      ]))
  }
}

/// What all of a contract's pages have.
func contractHead(_ contract: Contract, _ context: PageContext) -> JSON {
  [
    "envelope": contract.declaration.name, "typeKey": contract.typeKey, "contractURL": contract.url(),
    "place": placeModel(contract.declaration.file, line: contract.declaration.line, context.reader),
    "schemaURL": contract.url(.schema(nil)), "playgroundURL": contract.url(.playground),
  ]
}

private struct ModelTables {
  private let contract: Contract
  private let reader: EditionReader
  private let prose: Prose

  init(_ contract: Contract, _ context: PageContext) {
    self.contract = contract
    reader = context.reader
    prose = Prose(context, takenAnchors: Set(contract.entries.map(\.anchor)))
  }

  func html(_ markdown: String?, in file: RepoPath) -> String? { prose.html(markdown, in: file, headingLevel: 4) }

  /// The data for `parts/model`.
  func table(_ model: DataModel) -> JSON {
    let rows: [JSON] = model.fields.map { field in
      let target = field.shape.modelName.flatMap(contract.model)
      return [
        "key": field.key, "property": field.name == field.key ? nil : field.name, "type": field.type,
        "target": target.map { "_model-" + $0.name }, "isRequired": field.isRequired,
        "cases": (target?.cases ?? []).prefix(12).map(\.value), "hasCases": target?.cases.isEmpty == false,
        "comment": html(field.comment, in: model.file), "unread": field.shape.unreadReason,
        "isLossy": field.shape.layers.contains(where: \.isLossy),
      ]
    }
    let alias: DataShape? = if case .alias(let shape) = model.form { shape } else { nil }
    return [
      "name": model.name, "id": "_model-" + model.name, "place": placeModel(model.file, line: model.line, reader),
      "documentation": html(model.documentation, in: model.file),
      "doubt": model.doubt ?? model.schemaDoubt ?? alias?.unreadReason,
      "alias": alias.flatMap { $0.unreadReason == nil ? $0.inWords : nil },
      "isLossy": alias?.layers.contains(where: \.isLossy) == true,
      "rows": rows, "hasRows": !rows.isEmpty, "values": model.cases.map(\.value), "hasValues": !model.cases.isEmpty,
    ]
  }

  /// The data for `parts/drawers`.
  func drawers(of entry: Contract.Entry) -> JSON {
    func link(_ part: Contract.Part) -> JSON {
      ["name": part.name, "url": part.page?.url, "place": placeModel(part.file, line: part.line, reader)]
    }
    let mostTiles = 4
    let tiles = entry.pages.compactMap(reader.component).flatMap { component in
      component.stories.filter { $0.cover != nil }.map { story in
        tileModel(story, of: component).merging(["key": "\(entry.anchor)-\(entry.type.slug)-\(story.id)"])
      }
    }
    return [
      "component": entry.component.map(link), "views": entry.views.map(link), "hasViews": !entry.views.isEmpty,
      "isUndrawn": entry.component == nil && entry.views.isEmpty, "tiles": Array(tiles.prefix(mostTiles)),
      "hasTiles": !tiles.isEmpty,
    ]
  }
}

extension DataShape {
  /// What follows "It is written as".
  fileprivate var inWords: String {
    guard let name = modelName else { return expectation }
    return layers.contains { $0.inner.map(DataShape.list) == $0 } ? "a list of " + name : name
  }
}

extension Contract {
  /// What follows "Given any other type, the app".
  fileprivate var unknownTypeClause: String {
    guard throwsOnUnknownType else { return fallback.clause }
    switch failureReach {
    case .screen: return fallback.clause
    case .element: return "drops that component, and shows the rest"
    case .notKnown: return "fails to decode that component. It is not known whether the whole screen then fails"
    }
  }
}

/// The type strings that lead to a component, for its page.
func typeLinks(to component: ComponentID, _ reader: EditionReader) -> [JSON] {
  reader.contracts.entries(leadingTo: component).map { ["type": $0.entry.type, "url": $0.contract.url(of: $0.entry)] }
}
