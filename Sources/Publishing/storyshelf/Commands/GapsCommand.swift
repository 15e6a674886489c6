import Catalog
import Edition
import InterfaceBuilder
import JSON
import Machine
import Site
import Workspace

extension Command {
  static let gaps = Command(
    name: "gaps",
    summary: "List what stops or marks sketches, by how many stories it costs",
    ownFlags: [.format, .packages],
    examples: [
      ("gaps", "See what to mend first"),
      ("gaps --format json", "List every cause with all its stories"),
    ],
    run: runGaps
  )
}

private enum Format: String, CaseIterable {
  case text, json
}

extension Flag {
  fileprivate static let format = Flag("--format", choices: Format.self, summary: "How to write the list (text)")
}

extension Story {
  /// Unclaimed images, storyboard references and the scenes of AppKit and WatchKit are never drawn, so they are no gaps.
  fileprivate var isWorthTrying: Bool { scene?.value.canBeSketched ?? (kind != .orphan) }
}

private func runGaps(_ arguments: Arguments) throws -> ExitStatus {
  let format = try arguments.choice(of: .format) ?? Format.text
  let workspace = try Workspace(
    root: arguments.folder, configurationFile: arguments.value(of: .config),
    packageFolder: arguments.value(of: .packages))
  let edition = workspace.scan(isPrivate: true).edition
  let stories = edition.catalog.orderedComponents.flatMap { component in
    component.stories.filter(\.isWorthTrying).map { ($0, component.name) }
  }
  let outcomes = stories.mapInParallel { story, subject in
    edition.sketch.map { GapReport.Outcome(of: story, $0(.story(story, of: subject), Sketch.Options())) }
  }
  let report = GapReport(outcomes.compactMap(\.self))
  switch format {
  case .text: for line in report.lines { try Console.print(Console.harmless(line)) }
  case .json: try Console.print(String(decoding: report.json.bytes, as: UTF8.self))
  }
  return .done
}
