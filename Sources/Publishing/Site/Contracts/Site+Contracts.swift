import Catalog
import Containers
import Contracts
import Edition
import Hashing
import JSON
import PlainText

extension Site {
  /// What the playground shows for a pasted payload.
  package func playgroundResult(_ payload: Payload, of contract: Contract, in edition: Edition) -> Resource {
    let data = screenModel(payload, of: contract, reader(of: edition)).merging([
      "root": Route.contract(contract.id, .playground).root
    ])
    return Resource(html: theme(for: edition.look).render("parts/screen", data))
  }

  func resource(at route: ContractPart, ofContract id: String, _ context: PageContext) -> Resource? {
    guard let contract = context.reader.contracts[id: id],
      contract.typeKey != nil || route == .page
    else { return nil }
    let head = contractHead(contract, context)
    let page: Page
    switch route {
    case .schema(nil): return Resource(json: JSONSchema(contract).screen.bytes)
    case .schema(let anchor):
      return anchor.flatMap(contract.entry(at:)).map {
        Resource(json: JSONSchema(contract).component($0).bytes)
      }
    case .page: page = Page(contract, context)
    case .playground:
      // The version makes the page differ when the contract does, and its script then checks the text again.
      let version = StableHash(JSONSchema(contract).screen.bytes).hex
      page = Page(
        template: "playground", title: "Playground", data: head.merging(["version": version, "id": contract.id]))
    case .screen(let name):
      let catalog = context.reader.everything.catalog
      guard let file = catalog.payloadFiles[id]?[name], let payload = catalog.payloads[file]?.value else { return nil }
      let own: JSON = ["name": file.name, "place": placeModel(file, line: nil, context.reader)]
      page = Page(
        template: "screen", title: file.name,
        data: head.merging(own).merging(screenModel(payload, of: contract, context.reader)))
    }
    return resource(page, at: .contract(id, route), context.reader)
  }
}

/// The data for `parts/screen`: a sample picture and the data of each component, in order.
private func screenModel(_ payload: Payload, of contract: Contract, _ reader: EditionReader) -> JSON {
  // As many steps as `contracts.css` has.
  let deepest = 4
  func model(_ problem: Payload.Problem) -> JSON {
    [
      "severity": problem.isFatal ? "error" : "warning", "message": problem.message, "pointer": problem.pointer,
      "line": problem.line,
    ]
  }
  let owners = payload.problems.map { problem in
    payload.blocks.filter { (problem.pointer + "/").begins(with: $0.pointer + "/") }.map(\.pointer).max {
      $0.count < $1.count
    }
  }
  let blocks: [JSON] = payload.blocks.enumerated().map { position, block in
    let entry = contract.entry(ofType: block.type)
    // A container's own picture would show other children than the ones that follow it.
    let isContainer = payload.blocks.dropFirst(position + 1).first.map { $0.depth > block.depth } ?? false
    let sample =
      isContainer ? nil : entry?.pages.compactMap(reader.component).flatMap(\.stories).first { $0.cover != nil }
    return [
      "type": block.type, "url": entry.map(contract.url), "depth": min(block.depth, deepest), "line": block.line,
      "isContainer": isContainer, "isKnown": entry != nil, "view": entry?.views.first?.name ?? entry?.component?.name,
      "sample": sample.flatMap { story in
        story.cover.map { cover in
          pictureModel(cover.path, cover.image, scale: cover.scale, description: "Sample picture of \(block.type)")
            .merging(["storyURL": story.id.url])
        }
      },
      "isDropped": block.isDropped, "data": block.data.map { ["key": $0.key, "value": $0.value] as JSON },
      "problems": zip(payload.problems, owners).filter { $1 == block.pointer }.map { model($0.0) },
    ]
  }
  let counts = Dictionary(payload.doubts.map { ($0.reason, 1) }, uniquingKeysWith: +)
  let doubts: [JSON] = payload.doubts.distinct(by: \.reason).map { doubt in
    let others = counts[doubt.reason, default: 1] - 1
    return ["reason": doubt.reason, "pointer": doubt.pointer, "line": doubt.line, "others": others > 0 ? others : nil]
  }
  return [
    "doubts": doubts, "hasDoubts": payload.verdict == .notKnown && !doubts.isEmpty, "isTruncated": payload.isTruncated,
    "verdict": verdictModel(payload), "blocks": blocks, "hasBlocks": !blocks.isEmpty,
    "problems": zip(payload.problems, owners).filter { $1 == nil }.map { model($0.0) },
  ]
}

func verdictModel(_ payload: Payload) -> JSON {
  let tone =
    switch payload.verdict {
    case .valid: payload.problems.isEmpty ? "good" : "warning"
    case .notKnown: "warning"
    case .invalid: "error"
    }
  return [
    "isValid": payload.verdict == .valid, "isNotKnown": payload.verdict == .notKnown,
    "isInvalid": payload.verdict == .invalid, "tone": tone,
    "problemCount": payload.problems.nonEmpty?.count.counting("problem"),
  ]
}
