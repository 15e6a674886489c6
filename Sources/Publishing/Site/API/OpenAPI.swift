import Assets
import JSON

/// Fills in `Config/openapi.json` with what only a running server knows.
package func openAPIJSON(version: String, basePath: String, needsToken: Bool) throws -> JSON {
  let document = try JSONNode.parse(Assets.files["Config/openapi.json"] ?? [])?.json ?? .null
  guard case .object(let members) = document, let info = members["info"] else { return document }
  let security: [JSON] = needsToken ? [["token": [JSON]()]] : []
  return document.merging([
    "info": info.merging(["version": version]), "servers": [["url": basePath + "api/v1"] as JSON], "security": security,
  ])
}
