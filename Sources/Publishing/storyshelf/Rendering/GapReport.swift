import Catalog
import Containers
import Edition
import JSON
import PlainText

/// What keeps a repository's stories from being drawn, or from being drawn without a mark.
struct GapReport {
  /// What became of one story, without its picture.
  struct Outcome: Sendable {
    let story: StoryID
    let kind: Story.Kind
    let isDrawn: Bool
    let causes: [Sketch.Cause]
    let missingPackages: [Sketch.MissingPackage]

    init(of story: Story, _ sketch: Sketch) {
      self.story = story.id
      kind = story.kind
      isDrawn = sketch.refusal == nil
      causes = sketch.causes
      missingPackages = sketch.missingPackages
    }

    var isClean: Bool { isDrawn && causes.allSatisfy { $0.effect == .ignores } }
  }

  /// One cause, with the first place where it was met and all the stories that it costs.
  private struct Gap {
    let cause: Sketch.Cause
    let stories: [StoryID]
  }

  /// The text is for reading. JSON has them all.
  private static let mostListedOfEachEffect = 20

  private let outcomes: [Outcome]
  /// The costliest come first.
  private let gaps: [Gap]

  init(_ outcomes: [Outcome]) {
    self.outcomes = outcomes
    let all = outcomes.flatMap { outcome in outcome.causes.map { (cause: $0, story: outcome.story) } }
    gaps = Dictionary(grouping: all) { [$0.cause.effect.rawValue, $0.cause.reason] }.values
      .map { Gap(cause: $0[0].cause, stories: $0.map(\.story).distinct(by: \.self)) }
      .sorted {
        ($1.stories.count, $0.cause.reason, $0.cause.effect.rawValue) < (
          $0.stories.count, $1.cause.reason, $1.cause.effect.rawValue
        )
      }
  }

  var lines: [String] {
    let headings: KeyValuePairs<Sketch.Cause.Effect, String> = [
      .stops: "Not drawn", .marks: "Marked", .ignores: "Ignored",
    ]
    let totals = [
      summary(of: "Previews", previews), summary(of: "Tests", tests), summary(of: "Scenes", scenes),
    ]
    return totals.compactMap(\.self).nonEmpty.map { $0 + headings.flatMap(section) + packageSection } ?? [
      "No stories to draw; add a #Preview"
    ]
  }

  var json: JSON {
    let listed: [JSON] = gaps.map { gap in
      [
        "effect": gap.cause.effect.rawValue, "reason": gap.cause.reason, "place": gap.cause.place,
        "stories": gap.stories.map(\.string),
      ]
    }
    return [
      "previews": Self.counts(of: previews), "tests": Self.counts(of: tests), "scenes": Self.counts(of: scenes),
      "gaps": listed,
      "missingPackages": missingPackages.map { ["module": $0.module, "command": $0.command, "stories": $1] as JSON },
    ]
  }

  private var previews: [Outcome] { outcomes.filter { $0.kind != .test && $0.kind != .scene } }
  private var tests: [Outcome] { outcomes.filter { $0.kind == .test } }
  private var scenes: [Outcome] { outcomes.filter { $0.kind == .scene } }

  /// Each with the number of stories that lack it, the costliest first.
  private var missingPackages: [(package: Sketch.MissingPackage, count: Int)] {
    Dictionary(grouping: outcomes.flatMap(\.missingPackages), by: \.module).values.map { ($0[0], $0.count) }
      .sorted { ($1.count, $0.package.module) < ($0.count, $1.package.module) }
  }

  private var packageSection: [String] {
    let rows = missingPackages.map { Self.row($1, "`\($0.module)`, which `\($0.command)` brings") }
    return rows.isEmpty ? [] : ["", "Packages that are not on the disk"] + rows
  }

  private static func row(_ count: Int, _ text: String) -> String {
    String(repeating: " ", count: max(0, 5 - String(count).count)) + "\(count)  \(text)"
  }

  private static func counts(of outcomes: [Outcome]) -> JSON {
    [
      "stories": outcomes.count, "drawn": outcomes.count(where: \.isDrawn),
      "unmarked": outcomes.count(where: \.isClean),
    ]
  }

  private func summary(of kind: String, _ outcomes: [Outcome]) -> String? {
    guard !outcomes.isEmpty else { return nil }
    let drawn = outcomes.count(where: \.isDrawn)
    return "\(kind): \(drawn) of \(outcomes.count) drawn, \(outcomes.count(where: \.isClean)) with no mark"
  }

  private func section(_ effect: Sketch.Cause.Effect, heading: String) -> [String] {
    let own = gaps.filter { $0.cause.effect == effect }
    guard !own.isEmpty else { return [] }
    let rows = own.prefix(Self.mostListedOfEachEffect).flatMap { gap in
      let example = [gap.stories[0].string, gap.cause.place].compactMap(\.self).joined(separator: ", ")
      return [Self.row(gap.stories.count, gap.cause.reason), "       as in " + example]
    }
    let rest = own.count - Self.mostListedOfEachEffect
    return ["", heading] + rows + (rest > 0 ? ["       and \(rest) more, which --format json lists"] : [])
  }
}
