import Catalog
import Edition
import JSON
import Machine

/// The catalog as `/api/v1/catalog` and the `catalog` command give it. It depends on the files alone.
package func catalogJSON(_ edition: Edition) -> [UInt8] {
  let catalog = edition.catalog
  let title: JSON = ["formatVersion": 1, "title": edition.title]
  let head = catalog.contracts.isEmpty ? title : title.merging(contractsJSON(catalog))
  let tail: JSON = [
    "guides": catalog.guides.map(guideJSON), "diagnostics": catalog.orderedDiagnostics.map(diagnosticJSON),
  ]
  // Each component is written as soon as it is built, so the whole tree of values is never in memory.
  let components = catalog.orderedComponents.mapInParallel(smallestBatch: 64) { componentJSON($0).bytes }
  // The components are spliced between the head, less its closing brace, and the tail, less its opening one.
  var bytes = Array(head.bytes.dropLast()) + #","components":["#.utf8
  bytes.reserveCapacity(components.reduce(bytes.count) { $0 + $1.count + 1 })
  for (index, component) in components.enumerated() {
    if index > 0 { bytes.append(UInt8(ascii: ",")) }
    bytes += component
  }
  bytes += Array("],".utf8) + tail.bytes.dropFirst()
  return bytes
}

func componentJSON(_ component: Component) -> JSON {
  let reference = component.reference
  let usage = component.usage
  let callSites: [JSON] = usage.callSites.map { ["file": $0.file.string, "line": $0.line, "code": $0.code] }
  let common: JSON = [
    "id": component.id.string, "name": component.name, "kind": component.kind.rawValue, "group": component.group,
    "file": component.file.string, "line": component.line, "summary": component.summary, "url": component.id.url,
    "role": reference.role?.rawValue, "tags": component.tags, "status": component.status,
    "documentation": reference.documentation, "availability": reference.availability,
    "deprecation": reference.deprecation, "calls": reference.calls,
    "signatures": reference.signatures.map(signatureJSON), "properties": reference.properties.map(inputJSON),
    "models": reference.models.map { ["name": $0.name, "fields": $0.fields.map(inputJSON)] as JSON },
    "uses": component.uses.map(linkJSON),
    "usage": ["count": usage.count, "users": usage.users.map(linkJSON), "callSites": callSites] as JSON,
    "notes": component.notes.map { ["file": $0.path.string, "markdown": $0.markdown] as JSON },
    "isDesignable": reference.isDesignable, "scenes": component.scenes.map(\.string),
    "ownXib": component.ownXib?.string, "ownClass": component.ownClass?.string,
    "stories": component.stories.map(storyJSON),
  ]
  return reference.componentKit.map { common.merging(["componentKit": componentKitJSON($0.value)]) } ?? common
}

func storyJSON(_ story: Story) -> JSON {
  [
    "id": story.id.string, "name": story.name, "kind": story.kind.rawValue, "declaration": story.declaration,
    "file": story.file.string, "line": story.line, "code": story.code, "url": story.id.url,
    "documentation": story.documentation, "tags": story.tags, "status": story.status,
    "snapshots": story.snapshots.map(snapshotJSON), "scene": story.scene.map { sceneJSON($0.value, of: story.id) },
  ]
}

package func diagnosticJSON(_ diagnostic: Diagnostic) -> JSON {
  let own: JSON = [
    "rule": diagnostic.rule.rawValue, "severity": diagnostic.severity.rawValue, "message": diagnostic.message,
    "file": diagnostic.file.string, "line": diagnostic.line,
  ]
  return diagnostic.otherFiles.isEmpty ? own : own.merging(["otherFiles": diagnostic.otherFiles.map(\.string)])
}

private func snapshotJSON(_ snapshot: Snapshot) -> JSON {
  let state =
    switch snapshot.image.content {
    case .picture: "ok"
    case .lfsPointer: "lfs-pointer"
    case .unreadable, .oversized: "unreadable"
    }
  let file = ImageFile(snapshot)
  let axes = Variant.Axis.allCases.compactMap { axis in snapshot.variant.axes[axis].map { (axis.rawValue, $0.json) } }
  return [
    "path": snapshot.path.string, "variant": snapshot.variant.name, "state": state,
    "width": snapshot.image.size?.width, "height": snapshot.image.size?.height, "scale": snapshot.scale,
    "url": file.url, "axes": JSON.object(JSONObject(axes)), "label": snapshot.variant.label,
    "scaleSource": snapshot.scaleSource.rawValue, "reason": snapshot.reason, "fingerprint": file.version,
  ]
}

func signatureJSON(_ signature: Signature) -> JSON {
  let common: JSON = [
    "name": signature.name, "isMemberwise": signature.isMemberwise, "documentation": signature.documentation,
    "inputs": signature.inputs.map(inputJSON),
  ]
  return signature.language.map { common.merging(["language": $0]) } ?? common
}

func inputJSON(_ input: Input) -> JSON {
  [
    "name": input.name, "label": input.label, "type": input.type, "default": input.defaultValue,
    "wrapper": input.wrapper, "comment": input.comment, "cases": input.cases,
  ]
}

private func linkJSON(_ link: ComponentLink) -> JSON { ["id": link.id.string, "name": link.name] }

private func guideJSON(_ guide: Guide) -> JSON {
  [
    "id": guide.id, "title": guide.title, "file": guide.document.path.string, "url": PageRoute.guide(guide.id).url,
    "markdown": guide.document.markdown,
  ]
}
