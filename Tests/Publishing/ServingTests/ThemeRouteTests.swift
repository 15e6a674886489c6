import JSON
import TestSupport
import Testing

@Test(arguments: [
  ("Look", #"{"theme": "Look"}"#), ("Look/Public", #"{"theme": "Look"}"#),
  ("Look/Public/note.txt", #"{"theme": "Look"}"#), ("logo.png", #"{"logo": "logo.png"}"#),
])
func nothingIsReadThroughALinkThatLeavesTheRepository(link: String, configuration: String) throws {
  let repo = try TemporaryRepository([
    "Card.swift": viewSource("Card", "Plain"), "storyshelf.json": configuration,
    "../outside/Look/Public/note.txt": "private", "../outside/logo.png": drawing(),
  ])
  try repo.link(link, to: repo["../outside/" + link])
  let client = try Client(repo)
  #expect(try client.get("/assets/any/note.txt").status == 404)
  #expect(try client.get("/assets/any/brand/logo.png").status == 404)
  #expect(try client.json("/api/v1/catalog").list("diagnostics").count == 1)
}
