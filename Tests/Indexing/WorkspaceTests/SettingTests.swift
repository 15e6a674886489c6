import Catalog
import Paths
import TestSupport
import Testing

@Test(
  arguments: [
    (#"{"rules": {"orphan-snapshot": "off"}}"#, []),
    (#"{"rules": {"orphan-snapshot": "error"}}"#, ["Lost.1.png error orphan-snapshot"]),
    (#"{"rules": {"orphan-snapshot": "off", "missing-story": "error"}}"#, ["Bare.swift:1 error missing-story"]),
    (
      #"{"rules": {"orphan-snapshot": "off", "missing-snapshot": "warning"}}"#,
      ["Card.swift:4 warning missing-snapshot"]
    ),
    (
      #"{"rules": {"orphan-snapshot": "off"}, "requiredVariants": ["light", "Dark"]}"#,
      ["Card.swift:3 warning missing-variant"]
    ),
    (#"{"rules": {"orphan-snapshot": "off"}, "minimumCoverage": 50}"#, []),
    (#"{"rules": {"orphan-snapshot": "off"}, "minimumCoverage": 51}"#, ["storyshelf.json error low-coverage"]),
  ] as [(String, [String])])
func rulesAreTurnedOffRaisedAndAdded(configuration: String, expected: [String]) throws {
  let repo = try TemporaryRepository([
    "storyshelf.json": configuration, "Card.swift": viewSource("Card", "Both", "Light", "None"),
    "Bare.swift": viewSource("Bare"),
  ])
  for name in ["Both.1", "Both.dark", "Light.1", "Lost.1"] {
    try repo.write("\(snapshotFolder)/\(name).png", drawing())
  }
  let found = try repo.edition().catalog.orderedDiagnostics.map { problem in
    let line = problem.line.map { ":\($0)" } ?? ""
    return "\(problem.file.name)\(line) \(problem.severity.rawValue) \(problem.rule.rawValue)"
  }
  #expect(found == expected)
}

@Test(arguments: [
  (#"{"rules": {"orphan-snapshots": "off"}}"#, #"did you mean "orphan-snapshot"?"#),
  (#"{"rules": {"lfs-pointer": false}}"#, #""off", "warning" or "error", not false"#),
  (#"{"rules": {"low-coverage": "error"}}"#, #"without "minimumCoverage""#),
  (#"{"onChange": "make record"}"#, #"unknown key "onChange""#),
])
func aWrongSettingIsAnUnusableConfiguration(configuration: String, advice: String) throws {
  let repo = try TemporaryRepository(["storyshelf.json": configuration])
  let message = failure { try repo.edition() }
  #expect(message.contains("storyshelf.json:1"))
  #expect(message.contains(advice))
}

@Test(arguments: [
  (#""runURL": " JavaScript:alert({id})""#, "cannot be a javascript: address"),
  (#""runURL": "java\tscript:{id}""#, "must start with https://"),
  (#""runURL": "data:text/html,{id}""#, "cannot be a data: address"),
  (#""runURL": "{story}:x""#, "must start with https://"),
  (#""runURL": "https://example.com/{stroy}""#, "{story}"),
  (#""accent": "red; }""#, "must be a colour"),
  (#""logo": "../logo.png""#, "outside the repository"),
  (#""theme": "/themes""#, "outside the repository"),
])
func aBadValueIsRefusedWithItsLine(member: String, advice: String) throws {
  let repo = try TemporaryRepository(["storyshelf.json": "{\n\(member)\n}"])
  let message = failure { try repo.edition() }
  #expect(message.contains("storyshelf.json:2:"))
  #expect(message.contains(advice))
}
