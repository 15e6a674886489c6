import Foundation
import JSON
import Mustache
import Testing

private let folder = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath()
  .appendingPathComponent("../../../../../shared/data/mustache-spec").standardized

private struct Specification: Decodable {
  struct Example: Decodable {
    let name: String
    let data: DecodedValue
    let template: String
    let partials: [String: String]?
    let expected: String
  }

  let tests: [Example]
}

private struct DecodedValue: Decodable {
  let json: JSON

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if value.decodeNil() {
      json = .null
    } else if let flag = try? value.decode(Bool.self) {
      json = .bool(flag)
    } else if let number = try? value.decode(Double.self) {
      json = .double(number)
    } else if let text = try? value.decode(String.self) {
      json = .string(text)
    } else if let items = try? value.decode([DecodedValue].self) {
      json = .array(items.map(\.json))
    } else {
      json = .object(JSONObject(try value.decode([String: DecodedValue].self).map { ($0.key, $0.value.json) }))
    }
  }
}

@Test(
  .enabled(if: FileManager.default.fileExists(atPath: folder.path), "needs ../shared/data/mustache-spec"),
  arguments: ["comments", "delimiters", "interpolation", "inverted", "partials", "sections"])
func rendersEveryExampleOfTheSpecification(module: String) throws {
  let file = try Data(contentsOf: folder.appendingPathComponent("\(module).json"))
  let examples = try JSONDecoder().decode(Specification.self, from: file).tests
  #expect(!examples.isEmpty)
  for example in examples {
    let output = try render(example.template, example.data.json, partials: example.partials ?? [:])
    #expect(output == example.expected, "\(example.name)")
  }
}
