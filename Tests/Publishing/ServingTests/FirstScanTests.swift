import Edition
import Testing

@testable import Serving

/// The answer of a server that has published nothing yet.
private func answerBeforeFirstScan(_ target: String) throws -> Client.Answer {
  var activity = Activity()
  activity.progress = (3, 8)
  let options = SiteServer.Options(root: "/checkouts/Kit", version: "1")
  return try Client(options, edition: nil, activity: activity).get(target)
}

@Test(arguments: ["/readyz", "/api/v1/catalog", "/api/v1/search?q=a", "/api/v1/stories", "/files/a.png"])
func whatNeedsACatalogIsUnavailableUntilTheFirstScanEnds(target: String) throws {
  #expect(try answerBeforeFirstScan(target).status == 503)
}

@Test(arguments: ["/healthz", "/metrics", "/api/v1/openapi.json", "/api/v1/events", "/assets/any/js/main.js"])
func whatTheWaitingPageNeedsIsServedAtOnce(target: String) throws {
  #expect(try answerBeforeFirstScan(target).status == 200)
}

@Test func anyPageSaysThatTheFirstScanIsRunning() throws {
  let page = try answerBeforeFirstScan("/components/card/").text
  #expect(page.contains("Reading Kit") && page.contains(#"data-root="../../""#))
}

@Test func progressIsToldDuringTheFirstScan() throws {
  #expect(try answerBeforeFirstScan("/api/v1/progress").text == #"{"done":3,"total":8}"#)
}
