import Catalog
import JSON

/// The `componentKit` field of a component in the API.
func componentKitJSON(_ reference: ComponentKitReference) -> JSON {
  [
    "swiftName": reference.swiftName, "options": reference.options.map(signatureJSON),
    "state": reference.state.map(inputJSON),
    "source": reference.source.map { ["file": $0.file.string, "line": $0.line, "code": $0.code] as JSON },
  ]
}

/// The `@implementation` of a ComponentKit component, for its page. It is nil for any other component.
func componentKitSourceModel(_ reference: Reference, _ reader: EditionReader) -> JSON? {
  guard let source = reference.componentKit?.value.source else { return nil }
  return ["code": codeModel(source.code), "place": placeModel(source.file, line: source.line, reader)]
}

extension Reference {
  /// The signatures that have something to show, and then the ComponentKit option structs that they take.
  var documentedSignatures: [Signature] {
    signatures.filter { !$0.inputs.isEmpty || $0.documentation != nil } + (componentKit?.value.options ?? [])
  }
}

extension Component {
  /// The heading over the components that this one uses. Conditionals and helpers hide what a ComponentKit component
  /// really holds.
  var usesHeading: String { kind == .componentkit ? "May contain" : "Uses" }
}
