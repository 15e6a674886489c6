import PlainText
import Testing

@Test func aDiffKeepsThreeLinesAroundEachChange() {
  let old = (1...12).map(String.init)
  let diff = LineDiff(
    from: old.joined(separator: "\n"), to: (["0"] + old.filter { $0 != "11" }).joined(separator: "\n"))
  #expect(diff?.lines.map(\.text) == ["+0", " 1", " 2", " 3", "@@", " 8", " 9", " 10", "-11", " 12"])
  #expect(LineDiff(from: "a", to: "a") == nil)
  #expect(LineDiff(from: "", to: "a")?.lines == [.added("a")])
}
