import Foundation
import SwiftOutline
import Testing

/// Nothing here is timed: at these sizes, quadratic work would take minutes.
struct HostileInputTests {
  @Test(arguments: [("(", ")"), ("[", "]"), ("struct A {", "}"), ("\"\\(", ")\""), ("/*", "*/")])
  func aHundredThousandLevelsOfNestingAreValid(opener: String, closer: String) {
    let nest = String(repeating: opener, count: 100_000) + " " + String(repeating: closer, count: 100_000)
    let outline = Outline(SourceText(nest + "\nlet last = 1"))
    #expect(outline.problems == [])
    #expect(outline.declarations.last?.name == "last")
  }

  @Test(arguments: [
    "(", "}", "(]", "{\n", "\"\\(", "\"\"\"\\(", "a \"\"\"\n", "/*\n", "#/\n", "#", "`", " /\\", "/", "@a\n", "a<", "<",
    "static ", "#if a\n", "<<<<<<< a\n=======\n", "let a,", "var a =\n", "class\n", "[)",
  ])
  func anEndlessRunFinishes(piece: String) {
    expectConsistent(Outline(SourceText(String(repeating: piece, count: 20_000))))
  }

  @Test(arguments: ["literals", "declarations", "statements"])
  func randomDamageLeavesAConsistentOutline(fixture: String) throws {
    let url = URL(filePath: #filePath).appending(path: "../../../Fixtures/Syntax/\(fixture).swift.txt").standardized
    let original = Array(try Data(contentsOf: url))
    let pieces = ["\"", "\"\"\"", "\\(", "\\", "#", "/", "/*", "(", ")", "{", "}", "[", "]", "\n", "`", "<", "é", "@"]
    var random = SeededGenerator(state: 1)
    for _ in 0..<150 {
      var bytes = original
      for _ in 0..<Int.random(in: 1...8, using: &random) {
        let start = Int.random(in: 0...bytes.count, using: &random)
        let end = min(bytes.count, start + Int.random(in: 0...12, using: &random))
        bytes.replaceSubrange(start..<end, with: (pieces.randomElement(using: &random) ?? "").utf8)
      }
      if Bool.random(using: &random) { bytes.removeLast(Int.random(in: 0...bytes.count, using: &random)) }
      let outline = Outline(SourceText(bytes))
      expectConsistent(outline)
      let tokens = outline.tokens
      #expect(tokens.indices.allSatisfy { (tokens.stringLiteral(at: $0) != nil) == (tokens[$0].kind == .stringStart) })
      let code = String(decoding: bytes, as: UTF8.self)
      #expect(Highlighter.spans(in: code).map(\.text).joined() == code)
    }
  }

  private func expectConsistent(_ outline: Outline) {
    let tokens = outline.tokens
    #expect(zip(tokens, tokens.dropFirst()).allSatisfy { $0.start < $0.end && $0.end <= $1.start })
    #expect(tokens.last?.end ?? 0 <= tokens.text.bytes.count)
    #expect(
      tokens.indices.allSatisfy { index in
        (index + 1...tokens.count).contains(tokens.end(ofGroupAt: index))
          && tokens.bytes(insideGroupAt: index).upperBound <= tokens.text.bytes.count
      })
    #expect(
      outline.declarations.enumerated().allSatisfy { index, declaration in
        declaration.tokens.contains(declaration.nameToken) && declaration.tokens.upperBound <= tokens.count
          && declaration.parent.map { outline.declarations[$0].descendants.contains(index) } != false
      })
  }
}

private struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1
    return state ^ state >> 32
  }
}
