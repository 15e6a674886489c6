import Catalog
import Configuration
import JSON
import PlainText
import SwiftOutline

/// The data for the templates of one module's files. Every value is Swift, ready to be written.
struct ModuleModel {
  /// One story of the module, with the name of its component and its code.
  struct Entry {
    let component: String
    let story: Story
    let generated: GeneratedStory
  }

  let module: GeneratedStory.Module
  private let entries: [Entry]
  private let settings: GenerationSettings

  /// Returns nil if there are no entries. If a module is spread over several folders, the first holds its files.
  init?(_ entries: [Entry], settings: GenerationSettings) {
    guard let module = entries.map(\.generated.module).min(by: { $0.folder < $1.folder }) else { return nil }
    self.module = module
    self.entries = entries
    self.settings = settings
  }

  var registry: String { module.name + "StoryRegistry" }

  var hasHelpers: Bool { entries.contains { !$0.generated.recipe.helpers.isEmpty } }

  var hasFunctions: Bool { entries.contains(where: \.isFunction) }

  var json: JSON {
    let stories = entries.map(json)
    return [
      "module": module.name.spelledAsName, "registry": registry, "testClass": module.testClass, "imports": imports,
      "swiftUIImport": hidesSwiftUI ? "internal import SwiftUI" : "import SwiftUI",
      "importsModule": !module.isAppExtension, "helpers": helpers,
      "stories": stories, "functions": zip(entries, stories).filter(\.0.isFunction).map(\.1),
    ]
  }

  /// Whether the module imports SwiftUI as `internal`. The generated files must then do so too, since Swift refuses a
  /// module that imports another both ways.
  private var hidesSwiftUI: Bool {
    entries.contains { $0.generated.recipe.imports.contains { $0.statement == "internal import SwiftUI" } }
  }

  /// The imports that copied code needs, grouped by their `#if` condition. Those with no condition come first, and are
  /// not repeated under one.
  private var imports: [JSON] {
    let all = entries.filter { $0.isCopy || !$0.generated.recipe.helpers.isEmpty }.flatMap(\.generated.recipe.imports)
      .filter {
        !$0.statement.ends(with: "import SwiftUI")
      }
    let byCondition = Dictionary(grouping: all) { condition($0.conditions) ?? "" }.mapValues {
      Set($0.map(\.statement))
    }
    return byCondition.keys.sorted().compactMap { condition in
      let alreadyImported = condition.isEmpty ? [] : byCondition[""] ?? []
      let statements = byCondition[condition]?.subtracting(alreadyImported).sorted()
      return statements?.nonEmpty.map { ["condition": condition.nonEmpty, "statements": $0] }
    }
  }

  /// Each helper once, however many stories need it.
  private var helpers: [JSON] {
    entries.flatMap(\.generated.recipe.helpers).distinct(by: \.self).map {
      ["condition": condition($0.conditions), "lines": $0.code.lines]
    }
  }

  private func condition(_ conditions: [String]) -> String? {
    conditions.filter { $0 != settings.condition && $0 != "canImport(UIKit)" }.asCondition
  }

  private func json(_ entry: Entry) -> JSON {
    let recipe = entry.generated.recipe
    let code =
      switch recipe.form {
      case .function(let code), .provider(let code), .copy(let code): code
      }
    // State needs a view to hold it, and the members of a type can be named bare only from inside it.
    let name = entry.generated.testName.dropFirst("test_".count)
    let view = recipe.state.isEmpty ? nil : "Story_\(name)"
    let function = view == nil && recipe.host != nil ? "add_\(name)" : nil
    let call = view.map { [recipe.host, $0].compactMap(\.self).joined(separator: ".") + "()" }
    return [
      "id": entry.story.id.string.asSwiftLiteral, "component": entry.component.asSwiftLiteral,
      "name": entry.story.name.asSwiftLiteral, "title": "\(entry.component): \(entry.story.name)".asSwiftLiteral,
      "file": entry.story.file.string.asSwiftLiteral, "testName": entry.generated.testName,
      "condition": condition(recipe.conditions), "availability": recipe.availability.asAvailability,
      "previewAvailability": Self.previewAvailability(recipe.availability).asAvailability,
      "size": recipe.size.map { "CGSize(width: \($0.width), height: \($0.height))" },
      "lines": (call ?? code).lines,
      "host": recipe.host, "function": function, "hasHelper": view != nil || function != nil,
      "view": view.map { ["name": $0, "state": recipe.state.flatMap(\.lines), "lines": code.lines] as JSON },
    ]
  }

  /// Raises a story's availability to iOS 17 and tvOS 17, from which `#Preview` takes UIKit's views.
  private static func previewAvailability(_ own: [String]) -> [String] {
    ["iOS 17", "tvOS 17"].reduce(own) { all, floor in
      let platform = floor.prefix { $0 != " " } + " "
      let isAboveFloor = all.contains { $0.hasPrefix(platform) && floor.naturallyPrecedes($0) }
      return isAboveFloor ? all : all.filter { !$0.hasPrefix(platform) } + [floor]
    }
  }
}

extension ModuleModel.Entry {
  fileprivate var isCopy: Bool { if case .copy = generated.recipe.form { true } else { false } }

  /// The previews are in a file of their own, which cannot reach the copy of a private function.
  fileprivate var isFunction: Bool {
    if case .function = generated.recipe.form { generated.recipe.helpers.isEmpty } else { false }
  }
}
