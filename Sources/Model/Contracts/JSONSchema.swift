import Catalog
import Containers
import Foundation
import JSON

/// A contract as JSON Schema 2020-12. `x-partial` marks what could not be read, where the schema is open.
package struct JSONSchema {
  private static let uuid = "^[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$"

  /// A type's schema stands alone while its models have no more fields, cases and types than this. Past that it refers
  /// to the screen's schema, since a copy of every model in every type's schema would grow with the square of the types.
  private static let largestCopy = 250
  /// The address of the screen's schema, relative to `types/<type>/schema.json`.
  private static let screenSchemaURL = "../../schema.json"

  private let contract: Contract
  /// The document that defines the models. It is empty for the one being written.
  private var definitionsURL = ""

  package init(_ contract: Contract) { self.contract = contract }

  package var screen: JSON {
    let roots = contract.screens.map(schema)
    let models = contract.models(reachedFrom: contract.screens + [contract.envelope])
    let root: JSON = roots.count == 1 ? roots[0] : ["anyOf": roots]
    return document(root, title: "Screen", defining: models, isPartial: contract.isPartial)
  }

  /// The schema for one envelope of this type.
  package func component(_ entry: Contract.Entry) -> JSON {
    guard let envelope = contract.model(named: contract.declaration.name), envelope.fields.count <= Self.largestCopy,
      let models = contract.models(
        reachedFrom: envelope.shapes + (entry.model.map { [.model($0)] } ?? []), atMost: Self.largestCopy)
    else { return componentByReference(entry) }
    let parts = [object(envelope.fields), match(entry), data(of: entry)].compactMap(\.self)
    let root = Self.annotated(["allOf": parts], entry.comment, doubt: envelope.doubt ?? envelope.schemaDoubt)
    let isPartial = envelope.isPartial || models.contains(where: \.isPartial)
    return document(root, title: entry.type, defining: models, isPartial: isPartial)
  }

  private func componentByReference(_ entry: Contract.Entry) -> JSON {
    var referring = self
    referring.definitionsURL = Self.screenSchemaURL
    let parts = [referring.schema(contract.envelope), match(entry), referring.data(of: entry)].compactMap(\.self)
    let root = Self.annotated(["allOf": parts], entry.comment)
    return document(root, title: entry.type, defining: [], isPartial: contract.isPartial)
  }

  private func document(_ root: JSON, title: String, defining models: [DataModel], isPartial: Bool) -> JSON {
    let head: JSON = ["$schema": "https://json-schema.org/draft/2020-12/schema", "title": title]
    return head.merging(root).merging([
      "x-partial": isPartial, "$defs": JSON.object(JSONObject(models.map { ($0.name, schema($0)) })),
    ])
  }

  private func schema(_ model: DataModel) -> JSON {
    var plain: JSON =
      switch model.form {
      case .object(let fields): object(fields)
      case .alias(let shape): schema(shape)
      case .cases(let cases, let areNumbers): ["enum": cases.map { areNumbers ? Int($0.value).json : $0.value.json }]
      }
    // An enum whose own code is not followed may take values that are none of its cases.
    if !model.cases.isEmpty, model.doubt != nil { plain = ["anyOf": [plain, [:]]] }
    if model.name == contract.declaration.name, let keys = contract.typeField?.keys {
      let types: JSON = ["enum": contract.entries.map(\.type)]
      let known: JSON = ["properties": JSON.object(JSONObject(keys.map { ($0, types) }))]
      let branches: [JSON] = contract.entries.compactMap { entry in
        data(of: entry).map { ["if": match(entry), "then": $0] }
      }
      let typeRules = contract.effectOfUnknownType.rejects ? [known] : []
      let rules = (plain["allOf"]?.elements ?? []) + typeRules + branches
      if !rules.isEmpty { plain = plain.merging(["allOf": rules]) }
    }
    return Self.annotated(plain, model.documentation, doubt: model.doubt ?? model.schemaDoubt)
  }

  private func match(_ entry: Contract.Entry) -> JSON {
    requiring(contract.typeField?.keys ?? [], toBe: ["const": entry.type])
  }

  private func data(of entry: Contract.Entry) -> JSON? {
    guard !entry.isUnchecked, let model = entry.model.map({ schema(.model($0)) }) else { return nil }
    return entry.dataField.map { requiring($0.keys, toBe: model) } ?? model
  }

  private func requiring(_ spellings: [String], toBe value: JSON) -> JSON {
    let properties: JSON = ["properties": JSON.object(JSONObject(spellings.map { ($0, value) }))]
    return properties.merging(Self.requiring(oneOf: spellings))
  }

  /// Requires any one of a key's spellings. With no spelling, no object fits.
  private static func requiring(oneOf spellings: [String]) -> JSON {
    let choices: [JSON] = spellings.map { ["required": [$0]] }
    return choices.count > 1 ? ["anyOf": choices] : choices.first ?? ["not": true]
  }

  private func object(_ fields: [DataModel.Field]) -> JSON {
    let properties = fields.flatMap { field in
      field.keys.map { ($0, Self.annotated(schema(field.shape), field.comment)) }
    }
    let required = fields.filter(\.isRequired)
    let either = required.filter { $0.keys.count != 1 }.map { Self.requiring(oneOf: $0.keys) }
    let common: JSON = [
      "type": "object", "properties": JSON.object(JSONObject(properties.distinct(by: \.0))),
      "required": required.filter { $0.keys.count == 1 }.map(\.key).distinct(by: \.self),
    ]
    return either.isEmpty ? common : common.merging(["allOf": either])
  }

  private func schema(_ shape: DataShape) -> JSON {
    switch shape {
    case .text: ["type": "string"]
    case .url: ["type": "string", "format": "uri-reference", "minLength": 1]
    case .uuid: ["type": "string", "format": "uuid", "pattern": Self.uuid]
    case .base64: ["type": "string", "contentEncoding": "base64"]
    case .flag: ["type": "boolean"]
    case .integer(let range):
      ["type": "integer", "minimum": Self.bound(range.lowerBound), "maximum": Self.bound(range.upperBound)]
    case .number(let largest?): ["type": "number", "minimum": -largest, "maximum": largest]
    case .number, .decimal: ["type": "number"]
    case .list(let inner): ["type": "array", "items": schema(inner)]
    case .map(let inner): ["type": "object", "additionalProperties": schema(inner)]
    case .nullable(let inner): ["anyOf": [schema(inner), ["type": "null"]]]
    case .model(let name):
      [
        "$ref": definitionsURL + "#/$defs/"
          + (name.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? name)
      ]
    case .lossy(let inner, _):
      Self.annotated(
        ["anyOf": [schema(inner), ["description": "The app drops any other value."]]], nil, doubt: shape.doubt)
    case .presumed(let inner, let reason): Self.annotated(["anyOf": [schema(inner), [:]]], nil, doubt: reason)
    case .anything, .generic, .wrapped: [:]
    case .unread(let reason): Self.annotated([:], nil, doubt: reason)
    }
  }

  private static func bound(_ number: Double) -> JSON { Int(exactly: number).map(JSON.int) ?? .double(number) }

  private static func annotated(_ schema: JSON, _ description: String?, doubt: String? = nil) -> JSON {
    let described = description.map { schema.merging(["description": $0]) } ?? schema
    return doubt.map { described.merging(["x-partial": true, "$comment": "Partial: \($0)."]) } ?? described
  }
}
