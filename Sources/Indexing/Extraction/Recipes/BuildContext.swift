import Catalog
import Containers
import PlainText
import SwiftOutline

/// The `#if` conditions and `@available` attributes that parts of a file stand under.
struct BuildContext {
  /// An `#if` that has not reached its `#endif` yet.
  private struct OpenBlock {
    /// The negated conditions of the branches before the current one.
    var earlierBranches: [String] = []
    /// The current branch's own condition. An `#else` has none.
    var condition: String?

    /// All that holds in the current branch, each part ready to be joined with `&&`.
    var conditions: [String] {
      guard let condition else { return earlierBranches }
      return earlierBranches + [condition.contains(text: "||") ? "(\(condition))" : condition]
    }

    mutating func enterBranch(_ next: String?) {
      if let condition { earlierBranches.append(BuildContext.negation(of: condition)) }
      condition = next
    }
  }

  private let file: SwiftFile
  /// The token of each directive, in order, with the conditions that hold from there on.
  private var stretches: [(start: Int, conditions: [String])] = []

  private var tokens: SourceTokens { file.tokens }

  init(_ file: SwiftFile) {
    self.file = file
    var open: [OpenBlock] = []
    for index in tokens.indices where tokens.isDirective(at: index) {
      let continued = tokens.has("#if", at: index) ? nil : open.popLast()
      if !tokens.has("#endif", at: index) {
        var block = continued ?? OpenBlock()
        block.enterBranch(tokens.inline(index + 1..<tokens.endOfDirective(at: index)).nonEmpty)
        open.append(block)
      }
      stretches.append((index, open.flatMap(\.conditions)))
    }
  }

  var imports: [Recipe.Import] {
    file.declarations.filter { $0.kind == .import }.map { declaration in
      // Generated code drops `@_exported`, since the story's own module exports the import already.
      let written = declaration.tokens.drop { tokens.has("@_exported", at: $0) }
      return Recipe.Import(statement: tokens.inline(written), conditions: conditions(at: declaration.keyword))
    }
  }

  func conditions(at token: Int) -> [String] {
    let after = stretches.partitionPoint { $0.start > token }
    return after == 0 ? [] : stretches[after - 1].conditions
  }

  /// Limits a recipe to the systems on which all these declarations are available.
  func restrict(_ recipe: inout Recipe, toThoseOf declarations: [Declaration]) throws(Obstacle) {
    // The highest version that is asked for, by platform.
    var versions: [String: String] = [:]
    func require(_ platform: String, _ version: Range<Int>) {
      guard platform != "swift", platform != "*" else { return }
      let version = tokens.inline(version)
      if let known = versions[platform], !known.naturallyPrecedes(version) { return }
      versions[platform] = version
    }
    for attribute in declarations.flatMap(\.attributes) where tokens.has("@available", at: attribute) {
      let items = tokens.items(inGroupAt: attribute + 1)
      guard let first = items.first else { continue }
      // The short form is `@available(iOS 17, tvOS 17, *)`, and the long one `@available(iOS, introduced: 17)`.
      let isShortForm = first.count != 1
      if isShortForm {
        for item in items where item.count > 1 { require(tokens.spelling(at: item.lowerBound), item.dropFirst()) }
        continue
      }
      let platform = tokens.spelling(at: first.lowerBound)
      for item in items where tokens.has("introduced", at: item.lowerBound) { require(platform, item.dropFirst(2)) }
      guard items.contains(where: { tokens.has("unavailable", at: $0.lowerBound) }) else { continue }
      guard platform != "iOS", platform != "*" else {
        throw Obstacle(.other, "is marked unavailable on iOS; remove the mark to show it there")
      }
      if let condition = Self.excludingConditions[platform] { recipe.conditions.append(condition) }
    }
    recipe.availability = versions.sorted { $0.key < $1.key }.map { "\($0.key) \($0.value)" }
  }

  /// The `#if` condition that leaves out each of the other platforms that have UIKit.
  private static let excludingConditions = [
    "tvOS": "!os(tvOS)", "visionOS": "!os(visionOS)", "macCatalyst": "!targetEnvironment(macCatalyst)",
  ]

  private static func negation(of condition: String) -> String {
    guard !condition.contains(text: "||"), !condition.contains(text: "&&") else { return "!(\(condition))" }
    return condition.removingPrefix("!") ?? "!" + condition
  }
}
