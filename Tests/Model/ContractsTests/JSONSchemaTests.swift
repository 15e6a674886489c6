import Catalog
import Contracts
import JSON
import Testing

struct JSONSchemaTests {
  @Test func aModelListsItsFieldsAndRequiresThoseThatAreNotOptional() {
    let required = JSONSchema(contract(noteField: field("a", .flag))).screen
    #expect(required["$defs"]?["Note"]?["properties"]?.text == #"{"a":{"type":"boolean"}}"#)
    #expect(required["$defs"]?["Note"]?["required"]?.text == #"["a"]"#)
    let optional = JSONSchema(contract(noteField: field("a", .flag, isRequired: false))).screen
    #expect(optional["$defs"]?["Note"]?["required"]?.text == "[]")
  }

  @Test(arguments: [(DataShape.text, "false"), (.date, "true")])
  func aSchemaSaysWhetherItIsPartial(shape: DataShape, isPartial: String) {
    #expect(JSONSchema(contract(noteField: field("a", shape))).screen["x-partial"]?.text == isPartial)
  }

  @Test func theTypesAreAClosedListOnlyIfTheAppSurelyRefusesOthers() {
    var sample = contract(noteField: field("a", .text))
    #expect(JSONSchema(sample).screen.text.contains(#""enum":["note"]"#))
    sample.isFallbackUnchecked = true
    #expect(!JSONSchema(sample).screen.text.contains(#""enum":["note"]"#))
  }

  @Test func aComponentsSchemaDefinesItsOwnModel() throws {
    let sample = contract(noteField: field("a", .text))
    let schema = JSONSchema(sample).component(try #require(sample.entries.first))
    #expect(schema["$defs"]?.members.map(\.key) == ["Note"])
  }
}
