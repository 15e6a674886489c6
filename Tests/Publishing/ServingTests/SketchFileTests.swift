import Catalog
import Configuration
import Containers
import Edition
import Paths
import Synchronization
import Testing

@testable import Serving

private let file = "/api/v1/stories/card--plain/sketch."

/// Serves one story, which `draw` draws.
private func client(kind: Component.Kind = .swiftui, drawing draw: @escaping @Sendable (Sketch.Options) -> Sketch)
  throws -> Client
{
  let id = ComponentID("card")
  let source = RepoPath("Card.swift")
  var component = Component(id: id, name: "Card", kind: kind, file: source, line: 1)
  component.stories = [
    Story(
      id: StoryID(component: id, anchor: "plain"), name: "Plain", kind: .preview, declaration: "#Preview", file: source,
      line: 9, code: "Card()")
  ]
  var catalog = Catalog()
  catalog.components[id] = Shared(component)
  var edition = Edition(revision: 1, catalog: catalog, configuration: Configuration(), repositoryName: "Kit")
  edition.sketch = { _, options in draw(options) }
  return try Client(SiteServer.Options(root: "/Kit", version: "1"), edition: edition)
}

private func blank(width: Double = 4) -> Sketch {
  var sketch = Sketch()
  sketch.svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'/>"
  sketch.width = width
  sketch.height = 2
  return sketch
}

@Test(arguments: [("svg", "image/svg+xml"), ("png", "image/png"), ("json", "application/json")])
func aSketchComesInEachFormatAndIsDrawnOnce(format: String, contentType: String) throws {
  let drawings = Mutex(0)
  let client = try client { _ in
    drawings.withLock { $0 += 1 }
    return blank()
  }
  for _ in 1...2 {
    let answer = try client.get(file + format)
    #expect(answer.contentType == contentType)
    #expect(answer.headers["Cache-Control"] == "no-cache")
  }
  #expect(drawings.withLock { $0 } == 1)
}

@Test func aSketchsSVGIsServedInASandbox() throws {
  let answer = try client { _ in blank() }.get(file + "svg")
  #expect(answer.headers["Content-Security-Policy"]?.hasPrefix("sandbox; default-src 'none';") == true)
}

@Test(arguments: [file + "svg", "/sketches/card/plain/"])
func eachParameterReachesTheDrawing(address: String) throws {
  var expected = Sketch.Options()
  expected.isDark = true
  expected.isRightToLeft = true
  expected.textSize = "ax2"
  expected.language = "de"
  expected.width = 320
  expected.system = .iOS26
  expected.inputs = ["title": "Hi"]
  let asked = Mutex<Sketch.Options?>(nil)
  let client = try client { options in
    asked.withLock { $0 = options }
    return blank()
  }
  _ = try client.get(
    address + "?appearance=dark&direction=rtl&textSize=ax2&locale=de&width=320&os=iOS+26.1&in.title=Hi")
  #expect(asked.withLock { $0 } == expected)
}

@Test(arguments: [
  "width=199", "appearance=dim", "textSize=huge", "os=watchOS", "os=", "width=", "scale=4", "colour=red",
  "width=300&width=400",
])
func theAPIRefusesAParameterThatAPageLetsPass(query: String) throws {
  let client = try client { _ in blank() }
  #expect(try client.get(file + "png?" + query).status == 400)
  #expect(try client.get("/sketches/card/plain/?" + query).status == 200)
}

@Test func whatCannotBeDrawnIsAProblemWithItsReason() throws {
  let client = try client { _ in Sketch(refusing: "its file has a syntax error") }
  let answer = try client.get(file + "svg")
  #expect(answer.status == 422)
  #expect(answer.contentType == "application/problem+json")
  #expect(answer.text.contains("No sketch: its file has a syntax error."))
  #expect(try client.get("/api/v1/stories/card--gone/sketch.svg").status == 404)
}

@Test func aStoryOfUIKitHasASketchAndOneOfAppKitHasNone() throws {
  #expect(try client(kind: .uikit) { _ in blank() }.get(file + "json").status == 200)
  #expect(try client(kind: .appkit) { _ in blank() }.get(file + "json").status == 422)
}

@Test(arguments: [1e9, .infinity, .nan])
func aPictureThatNoPNGCanHoldIsAProblem(width: Double) throws {
  #expect(try client { _ in blank(width: width) }.get(file + "png").status == 422)
}
