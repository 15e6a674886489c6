import Foundation
import JSON
import Testing

@testable import Configuration

/// Keeps the parser, the schema, the defaults and the manual in step.
struct SchemaTests {
  let keys = ConfigurationKey.all.map(\.name)
  let schema: JSON
  let defaults: JSON
  let manual: String

  init() throws {
    let root = URL(filePath: #filePath).resolvingSymlinksInPath().appending(path: "../../../..").standardized
    func text(_ path: String) throws -> String { try String(contentsOf: root.appending(path: path), encoding: .utf8) }
    schema = try JSONNode.parse(Array(text("Config/storyshelf.schema.json").utf8))?.json ?? .null
    defaults = try JSONNode.parse(Array(text("Config/defaults.json").utf8))?.json ?? .null
    manual = try text("docs/configuration.md")
  }

  @Test func allHaveTheSameKeys() {
    #expect(schema[at: "properties"].keys == keys)
    #expect(defaults.keys == keys)
    #expect(schema[at: "$defs"][at: "component"][at: "properties"].keys == ConfigurationKey.ofMapping)
    #expect(keys.filter { !manual.contains("| `\($0)` |") } == [])
  }

  @Test func theDefaultsAreThoseOfAnEmptyFile() throws {
    #expect(try Configuration(defaults.text) == Configuration(""))
  }

  @Test(arguments: ConfigurationKey.all.map(\.name).filter { $0 != "$schema" })
  func eachKeyHasADescriptionItsDefaultAndAnExampleThatTakesEffect(key: String) throws {
    let property = schema[at: "properties"][at: key]
    #expect(property[at: "description"] != .null)
    #expect(property[at: "default"] == defaults[at: key])
    let example = try #require(property[at: "examples"].elements.first)
    #expect(try Configuration(JSON.object(JSONObject([(key, example)])).text) != Configuration(""))
  }

  @Test func theManualsExamplesAreValid() throws {
    let examples = manual.components(separatedBy: "```").filter { $0.hasPrefix("jsonc") }
    #expect(!examples.isEmpty)
    for example in examples { #expect(try Configuration(String(example.dropFirst(5))) != Configuration("")) }
  }
}

extension JSON {
  fileprivate subscript(at key: String) -> JSON { self[key] ?? .null }
  fileprivate var keys: [String] { members.map(\.key) }
}
