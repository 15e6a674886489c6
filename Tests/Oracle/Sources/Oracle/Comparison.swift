import Foundation
import SwiftOutline
import SwiftParser
import SwiftSyntax

/// Reads files with both parsers, prints where they disagree and keeps the score.
struct Comparison {
  private var (passed, failed, skipped) = (0, 0, 0)
  private var (byteCount, factCount) = (0, 0)
  private var outlineTime = Duration.zero

  var succeeded: Bool { failed == 0 && passed > 0 }

  var summary: String {
    let megabytes = Double(byteCount) / 1e6
    let speed = byteCount == 0 ? 0 : megabytes / (outlineTime / .seconds(1))
    return """
      \(factCount) facts compared; \(String(format: "%.1f MB outlined at %.0f MB/s", megabytes, speed))
      \(skipped) skipped because SwiftSyntax rejects them
      \(passed) passed, \(failed) failed
      """
  }

  mutating func check(_ path: String) {
    guard let data = FileManager.default.contents(atPath: path) else {
      return fail("\(path):1: this file cannot be read; check its permissions")
    }
    let text = SourceText(Array(data))
    let start = ContinuousClock.now
    let outline = Outline(text)
    outlineTime += .now - start
    byteCount += text.bytes.count

    let tree = Parser.parse(source: text.string(text.bytes.indices))
    guard !tree.hasError else {
      // A fixture is written to be compared, so skipping it would hide that it checks nothing.
      if path.hasSuffix(".swift.txt") { return fail("\(path):1: SwiftSyntax rejects this fixture; make it valid") }
      print("\(path):1: skipped")
      skipped += 1
      return
    }
    let parsed = ExpressionFacts(outline)
    let found = ExpressionFinder(tree)
    func comparable(_ facts: [(fact: Fact, end: Int)]) -> [Fact] {
      let kept = facts.filter { fact, end in
        parsed.ranges.contains { $0.contains(fact.offset) }
          && !found.unread.contains { $0.contains(fact.offset) || $0.contains(end - 1) }
      }
      return Array(Set(kept.map(\.fact)))
    }
    let ours = outline.facts + comparable(parsed.facts)
    let theirs = facts(in: tree) + comparable(found.facts)
    factCount += theirs.count
    var differences: [(Int, String)] = outline.problems.map { ($0.line, "valid Swift gave the problem: \($0.message)") }
    for offset in parsed.refusals {
      differences.append((text.line(at: offset), "the expression parser refuses valid Swift"))
    }
    for fact in Set(theirs).subtracting(ours) {
      differences.append((text.line(at: fact.offset), "only SwiftSyntax has \(fact.description)"))
    }
    for fact in Set(ours).subtracting(theirs) {
      differences.append((text.line(at: fact.offset), "only the outline has \(fact.description)"))
    }
    if ours.count != Set(ours).count { differences.append((1, "the outline lists something twice")) }
    guard !differences.isEmpty else {
      passed += 1
      return
    }
    // Later differences mostly follow from the first ones.
    fail(differences.sorted(by: <).prefix(6).map { "\(path):\($0): \($1)" }.joined(separator: "\n"))
  }

  private func facts(in tree: SourceFileSyntax) -> [Fact] {
    let literals = LiteralFinder(viewMode: .sourceAccurate)
    literals.walk(tree)
    var declarations = DeclarationFinder()
    declarations.find(in: Syntax(tree))
    return literals.facts + declarations.facts
  }

  private mutating func fail(_ message: String) {
    print(message)
    failed += 1
  }
}
