import Catalog
import Configuration
import Paths
import Testing

struct SnapshotPatternTests {
  typealias Reading = SnapshotPattern.Reading

  static let cases: [(String, String, [Reading])] = [
    (
      "Shots/{device}/{component}-{story}-{variant}.png", "App/Shots/iPad/Card-Empty-dark@2x.PNG",
      [Reading(component: "Card", story: "Empty", variant: ["iPad", "dark"])]
    ),
    (
      "{component}-{story}.png", "Card-Long-Title.png",
      [Reading(component: "Card", story: "Long-Title"), Reading(component: "Card-Long", story: "Title")]
    ),
    ("{component}/{component}-{story}", "A-B/A-B-C.jpg", [Reading(component: "A-B", story: "C")]),
    ("Shots/**/{file}.{story}@3x.png", "Shots/CardTests.empty.png", [Reading(story: "empty", file: "CardTests")]),
    ("Shots/**/*_{story}.png", "Shots/a/b/1_x.png", [Reading(story: "x")]),
    ("{component}{story}.png", "按钮.png", [Reading(component: "按", story: "钮")]),
    ("Café/{story}.png", "Cafe\u{301}/a.png", [Reading(story: "a")]),
    ("Shots/{story}.png", "Shots/a/b.png", []),
    ("Shots/{story}.png", "MyShots/a.png", []),
    ("./Shots/{story}.png", "App/Shots/a.png", []),
    ("{story}.png", "a.jpg", []),
  ]

  @Test(arguments: cases)
  func givesEveryWayToSplitAPath(pattern: String, path: String, readings: [Reading]) throws {
    #expect(try SnapshotPattern(pattern).readings(of: RepoPath(path)) == readings)
  }

  @Test func aNameWithCountlessSplitsGivesABoundedNumber() throws {
    let pattern = try SnapshotPattern("{story}" + String(repeating: "*{variant}", count: 6))
    let readings = pattern.readings(of: RepoPath(String(repeating: "a", count: 60) + ".png"))
    #expect((1...256).contains(readings.count))
  }
}
