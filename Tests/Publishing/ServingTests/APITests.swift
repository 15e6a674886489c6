import JSON
import TestSupport
import Testing

@Suite struct APITests {
  private let client: Client

  init() throws {
    client = try Client(
      TemporaryRepository([
        "Kit/Buttons/Pay.swift": viewSource("Pay", "Idle", "Busy", comment: "storyshelf:tags action"),
        "Kit/Bare.swift": viewSource("Bare"),
        "Kit2/Thẻ.swift": viewSource("Thẻ", "Trống", comment: "storyshelf:status beta\nstoryshelf:group A & B/—"),
        "Kit2/Old.swift": "class Old: UIView {",
        snapshotPath("Idle"): drawing(),
        snapshotPath("Lost"): drawing(),
      ]))
  }

  /// The catalog's stories, each with the id of its component, as the list of stories gives them.
  private func stories() throws -> [JSON] {
    try client.json("/api/v1/catalog").list("components").flatMap { component in
      try component.list("stories").map { $0.merging(["component": try component.value("id")]) }
    }
  }

  @Test(arguments: ["components", "stories", "diagnostics"])
  func followingNextGivesEachListOfTheCatalog(list: String) throws {
    let expected = try list == "stories" ? stories() : client.json("/api/v1/catalog").list(list)
    try #require(expected.count > 1)
    var found: [JSON] = []
    var next: String? = "api/v1/\(list)?limit=1"
    while let address = next, found.count <= expected.count {
      let page = try client.json("/" + address)
      #expect(page["total"] == .int(expected.count))
      found += try page.list(list)
      next = try page.value("next").string
    }
    #expect(found.map { Set($0.members) } == expected.map { Set($0.members) })
    #expect(try client.json("/api/v1/\(list)?offset=1000").list(list) == [])
  }

  @Test(arguments: [
    ("components?kind=uikit", ["Old"]),
    ("components?tag=action", ["Pay"]),
    ("components?status=beta", ["Thẻ"]),
    ("components?group=A%20%26%20B", ["Thẻ"]),
    ("components?file=./Kit/", ["Bare", "Pay"]),
    ("components?file=Kit&hasStories=false", ["Bare"]),
    ("components?hasSnapshots=true&kind=swiftui&_=1", ["Pay"]),
    ("stories?component=pay&hasSnapshots=false", ["Busy"]),
    ("stories?kind=orphan", ["Lost"]),
    ("diagnostics?severity=error", ["syntax-error"]),
    ("diagnostics?rule=orphan-snapshot&file=Tests", ["orphan-snapshot"]),
  ])
  func aFilterNarrowsAList(query: String, names: [String]) throws {
    let list = String(query.prefix { $0 != "?" })
    #expect(
      try client.json("/api/v1/" + query).rows(of: list, list == "diagnostics" ? "rule" : "name").sorted() == names)
  }

  @Test func aFilterStaysInNext() throws {
    let page = try client.json("/api/v1/components?file=Kit&limit=1")
    #expect(try page.words("next") == "api/v1/components?file=Kit&limit=1&offset=1")
  }

  @Test(arguments: [
    ("components?knd=uikit", "Did you mean kind?"),
    ("components?kind=flutter", "one of swiftui, uikit"),
    ("components?kind=uikit&kind=swiftui", "given twice"),
    ("search?query=pay", "q is missing"),
    ("stories?limit=0", "from 1 to 1000"),
    ("diagnostics?offset=99999999999999999999", "offset must be a whole number"),
  ])
  func aWrongParameterIsNamedWithTheWayOut(query: String, advice: String) throws {
    let answer = try client.get("/api/v1/" + query)
    #expect(answer.status == 400)
    #expect(answer.contentType == "application/problem+json")
    #expect(try JSON.parsing(answer.bytes).words("detail").contains(advice))
  }

  @Test func theStorybookIndexHasEveryStoryUnderItsOwnID() throws {
    let index = try client.json("/index.json")
    #expect(index["v"] == .int(5))
    #expect(try index.value("entries").members.map(\.key) == stories().map { try $0.words("id") })
    let expected: JSON = [
      "type": "story", "subtype": "story", "id": "thẻ--trống", "title": "A & B/Unnamed/Thẻ", "name": "Trống",
      "importPath": "./Kit2/Thẻ.swift", "tags": ["dev"],
    ]
    #expect(try Set(index.value("entries.thẻ--trống").members) == Set(expected.members))
  }
}
