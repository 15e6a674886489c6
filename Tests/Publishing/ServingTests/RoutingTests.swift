import Foundation
import HTTP
import JSON
import TestSupport
import Testing

private let image = snapshotPath("Plain")

/// A card with one story and its image, and a badge that only the card uses.
private func kit(with files: [String: any FileContent] = [:]) throws -> Client {
  let repo = try TemporaryRepository([
    "Kit/Cards/Card.swift": viewSource("Card", "Plain", body: "Badge()", comment: "Holds a ``Badge``."),
    "Kit/Badge.swift": viewSource("Badge"),
    image: drawing(),
  ])
  try repo.write(files)
  return try Client(repo)
}

@Test func everyLinkIsRelativeAndLeadsSomewhere() throws {
  let client = try kit(with: [
    "storyshelf.json": #"{"guides": ["docs/*.md"]}"#,
    "docs/Start.md": "# Start\n[Next](Über%20uns.md) ![Plan](art/a%20plan.png)",
    "docs/Über uns.md": "# Über uns\n```story\ncard--plain\n```",
    "docs/art/a plan.png": drawing(),
    "Tests/__Snapshots__/GoneTests/testGone.1.png": drawing(),
  ])
  var seen: Set<String> = []
  var waiting = ["/", "/sidebar.html"]
  while let target = waiting.popLast() {
    guard seen.insert(target).inserted else { continue }
    let answer = try client.get(target)
    #expect(answer.status == 200, "\(target)")
    guard answer.contentType?.hasPrefix("text/html") == true else { continue }
    for link in answer.text.links where !link.isEmpty {
      #expect(!link.hasPrefix("/") && URL(string: link)?.scheme == nil, "\(link) in \(target)")
      let url = try #require(URL(string: link, relativeTo: URL(string: "http://localhost" + target))).absoluteURL
      // Only the history page needs its query.
      let query = url.query().flatMap { $0.hasPrefix("path=") ? "?" + $0 : nil }
      waiting.append(url.path() + (query ?? ""))
    }
  }
  let expected: Set = [
    "/components/badge/", "/guides/über-uns/", "/files/docs/art/a plan.png", "/unclaimed/", "/files/" + image,
  ]
  #expect(expected.subtracting(seen.compactMap(\.removingPercentEncoding)) == [])
}

@Test func anImageIsCachedForEverOnlyUnderItsCurrentVersion() throws {
  let client = try kit()
  let stories = try client.json("/api/v1/catalog").list("components").flatMap { try $0.list("stories") }
  let snapshots = try stories.flatMap { try $0.list("snapshots") }
  #expect(try snapshots.map { try $0.words("url") } == ["files/" + image])
  let version = try #require(snapshots.first).words("fingerprint")
  let current = try client.get("/files/\(image)?v=\(version)")
  #expect(current.bytes == drawing())
  #expect(current.contentType == "image/png")
  #expect(current.headers["Cache-Control"]?.contains("immutable") == true)
  #expect(try client.get("/files/\(image)?v=0").headers["Cache-Control"] == "no-cache")
}

@Test(arguments: ["Kit/Badge.swift", "Art/logo.png", "../outside.png", "%2E%2E/outside.png"])
func onlyCataloguedImagesAreServed(path: String) throws {
  let client = try kit(with: ["Art/logo.png": drawing(), "../outside.png": drawing()])
  #expect(try client.get("/files/" + path).status == 404)
}

@Test func aMissingPageSuggestsWhatWasMeant() throws {
  let page = try kit().get("/old/site/Card.html")
  #expect(page.status == 404)
  #expect(page.text.links.contains("../../components/card/"))
}

@Test func aPageAskedForWithoutItsSlashIsRedirected() throws {
  let answer = try kit().get("/components/card?appearance=dark")
  #expect(answer.status == 308)
  #expect(answer.headers["Location"] == "card/?appearance=dark")
}

@Test(arguments: [
  (Request(target: "/api/v1/nothing"), 404, "openapi.json"),
  (Request(target: "/api/v1/search?q=a&limit=-1"), 400, "limit"),
  (Request(method: "POST", target: "/api/v1/catalog"), 405, "GET"),
  (Request(target: "/", headers: [("Host", "shelf.example")]), 403, "--allow-host shelf.example"),
])
func aRefusalSaysTheWayOut(request: Request, status: Int, advice: String) throws {
  let answer = try kit().send(request)
  #expect(answer.status == status)
  #expect(answer.contentType == "application/problem+json")
  #expect(try JSON.parsing(answer.bytes).words("detail").contains(advice))
  #expect(answer.headers["Allow"] == (status == 405 ? "GET, HEAD" : nil))
}
