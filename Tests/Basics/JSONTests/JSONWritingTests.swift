import JSON
import Testing

struct JSONWritingTests {
  @Test func membersKeepTheirOrderThroughAMerge() {
    let json: JSON = ["z": 1, "a": String?.none, "list": ["x", "y"]]
    #expect(json.merging(["a": true, "b": 0.5]).text == #"{"z":1,"a":true,"list":["x","y"],"b":0.5}"#)
  }

  @Test func numbersThatJSONLacksAreNull() {
    #expect([Double.nan, .infinity].json.text == "[null,null]")
  }

  @Test func everyCharacterSurvivesWritingAndParsing() throws {
    let text = String(decoding: UInt8(0)...127, as: UTF8.self) + "é按😀"
    let bytes = text.json.bytes
    #expect(bytes.allSatisfy { $0 >= 0x20 })
    #expect(try JSONNode.parse(bytes)?.json == .string(text))
  }
}
