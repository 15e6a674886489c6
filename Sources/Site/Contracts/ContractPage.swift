import Catalog
import Contracts
import JSON
import PlainText

extension Page {
  init(_ contract: Contract, _ context: PageContext) {
    let tables = ModelTables(contract, context)
    let types: [JSON] = contract.entries.map { entry in
      let model = entry.model.flatMap(contract.model)
      return tables.drawers(of: entry).merging([
        "type": entry.type, "anchor": entry.anchor, "schemaURL": contract.url(.schema(entry.anchor)),
        "dataKey": entry.dataKey,
        "comment": tables.html(entry.comment, in: contract.declaration.file), "model": model.map(tables.table),
      ])
    }
    let own = Set(contract.entries.compactMap(\.model))
    let outer = contract.screens.compactMap(\.modelName) + [contract.declaration.name]
    let screens: [JSON] = context.reader.everything.catalog.payloads(of: contract).map { file, payload in
      [
        "name": file.name, "file": file.string, "url": contract.url(.screen(file.screenName)),
        "count": payload.blocks.count.counting("component"), "verdict": verdictModel(payload),
      ]
    }
    let others = contract.models.filter { !own.contains($0.name) && !outer.contains($0.name) }
    self.init(
      template: "contract", title: "Server-driven UI",
      data: contractHead(contract, context).merging([
        "typeCount": types.count.counting("type"), "types": types, "isPartial": contract.isPartial,
        "fallback": contract.fallback.clause, "fallbackRejects": contract.fallback.rejects,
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
    (self.contract, reader, prose) = (
      contract, context.reader, Prose(context, takenAnchors: Set(contract.entries.map(\.anchor)))
    )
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
      ]
    }
    let alias: DataShape? = if case .alias(let shape) = model.form { shape } else { nil }
    return [
      "name": model.name, "id": "_model-" + model.name, "place": placeModel(model.file, line: model.line, reader),
      "documentation": html(model.documentation, in: model.file), "doubt": model.doubt ?? alias?.unreadReason,
      "alias": alias.flatMap { $0.unreadReason == nil ? $0.modelName ?? $0.expectation : nil },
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

extension Contract.Entry {
  var pages: [ComponentID] { ((component.map { [$0] } ?? []) + views).compactMap(\.page) }
}

/// The type strings that lead to a component, for its page.
func typeLinks(to component: ComponentID, _ reader: EditionReader) -> [JSON] {
  reader.contracts.flatMap { contract in
    contract.entries.filter { $0.pages.contains(component) }.map {
      ["type": $0.type, "url": contract.url(of: $0)] as JSON
    }
  }
}
