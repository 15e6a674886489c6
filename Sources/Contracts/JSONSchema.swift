import Catalog
import Foundation
import JSON
import PlainText

/// A contract as JSON Schema 2020-12. `x-partial` marks what could not be read, where the schema is open.
package struct JSONSchema {
  private static let uuid = "^[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$"

  private let contract: Contract

  package init(_ contract: Contract) { self.contract = contract }

  package var screen: JSON {
    let roots = contract.screens.map(schema)
    return document(roots.count == 1 ? roots[0] : ["anyOf": roots], title: "Screen", reaching: contract.screens)
  }

  /// One envelope of this type.
  package func component(_ entry: Contract.Entry) -> JSON {
    let envelope = contract.model(named: contract.declaration.name)
    let parts = [envelope.map { object($0.fields) }, match(entry), data(of: entry)].compactMap(\.self)
    let shapes = (envelope?.shapes ?? []) + (entry.model.map { [.model($0)] } ?? [])
    return document(
      Self.annotated(["allOf": parts], entry.comment, doubt: envelope?.doubt), title: entry.type, reaching: shapes)
  }

  private func document(_ root: JSON, title: String, reaching shapes: [DataShape]) -> JSON {
    let models = contract.models(reachedFrom: shapes)
    let isPartial =
      models.contains(where: \.isPartial) || shapes.contains { $0.unreadReason != nil } || root["x-partial"] != nil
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
    if model.name == contract.declaration.name, let key = contract.typeKey {
      let known: JSON = ["properties": JSON.object(JSONObject([(key, ["enum": contract.entries.map(\.type)])]))]
      let branches: [JSON] = contract.entries.compactMap { entry in
        data(of: entry).map { ["if": match(entry), "then": $0] }
      }
      let rules = (plain["allOf"]?.elements ?? []) + (contract.fallback.rejects ? [known] : []) + branches
      if !rules.isEmpty { plain = plain.merging(["allOf": rules]) }
    }
    return Self.annotated(plain, model.documentation, doubt: model.doubt)
  }

  private func match(_ entry: Contract.Entry) -> JSON {
    let key = contract.typeKey ?? ""
    return ["properties": JSON.object(JSONObject([(key, ["const": entry.type])])), "required": [key]]
  }

  private func data(of entry: Contract.Entry) -> JSON? {
    guard !entry.isUnchecked else { return nil }
    guard let model = entry.model.map({ schema(.model($0)) }), let key = entry.dataKey else {
      return entry.model.map { schema(.model($0)) }
    }
    return ["properties": JSON.object(JSONObject([(key, model)])), "required": [key]]
  }

  private func object(_ fields: [DataModel.Field]) -> JSON {
    let properties = fields.flatMap { field in
      field.keys.map { ($0, Self.annotated(schema(field.shape), field.comment)) }
    }
    let required = fields.filter(\.isRequired)
    let either: [JSON] = required.filter { $0.keys.count > 1 }.map {
      ["anyOf": $0.keys.map { ["required": [$0]] as JSON }]
    }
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
    case .number: ["type": "number"]
    case .list(let inner): ["type": "array", "items": schema(inner)]
    case .map(let inner): ["type": "object", "additionalProperties": schema(inner)]
    case .nullable(let inner): ["anyOf": [schema(inner), ["type": "null"]]]
    case .model(let name):
      ["$ref": "#/$defs/" + (name.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? name)]
    case .anything: [:]
    case .unread(let reason): Self.annotated([:], nil, doubt: reason)
    }
  }

  private static func bound(_ number: Double) -> JSON { Int(exactly: number).map(JSON.int) ?? .double(number) }

  private static func annotated(_ schema: JSON, _ description: String?, doubt: String? = nil) -> JSON {
    let described = description.map { schema.merging(["description": $0]) } ?? schema
    return doubt.map { described.merging(["x-partial": true, "$comment": "Partial: \($0)."]) } ?? described
  }
}
