import Catalog
import Containers
import PlainText
import SwiftOutline

/// The `#if` conditions and `@available` attributes that parts of a file stand under.
struct BuildContext {
  private let file: SwiftFile
  /// The conditions that hold after each directive, in order.
  private var stretches: [(start: Int, conditions: [String])] = []

  private var tokens: SourceTokens { file.tokens }

  init(_ file: SwiftFile) {
    self.file = file
    var open: [(passed: [String], own: String?)] = []
    for index in tokens.indices where tokens.isDirective(at: index) {
      let outer = tokens.has("#if", at: index) ? nil : open.popLast()
      if !tokens.has("#endif", at: index) {
        let own = tokens.inline(index + 1..<tokens.endOfDirective(at: index)).nonEmpty
        open.append(((outer?.passed ?? []) + (outer?.own.map { [Self.negation(of: $0)] } ?? []), own))
      }
      let conditions = open.flatMap { $0.passed + ($0.own.map { [$0.contains(text: "||") ? "(\($0))" : $0] } ?? []) }
      stretches.append((index, conditions))
    }
  }

  var imports: [Recipe.Import] {
    file.declarations.filter { $0.kind == .import }.map { declaration in
      // The module exports it already.
      let written = declaration.tokens.drop { tokens.has("@_exported", at: $0) }
      return Recipe.Import(statement: tokens.inline(written), conditions: conditions(at: declaration.keyword))
    }
  }

  func conditions(at token: Int) -> [String] {
    let after = stretches.partitionPoint { $0.start > token }
    return after == 0 ? [] : stretches[after - 1].conditions
  }

  /// Gives a recipe what these declarations ask for.
  func restrict(_ recipe: inout Recipe, toThoseOf declarations: [Declaration]) throws(Obstacle) {
    var versions: [String: String] = [:]
    func require(_ platform: String, _ version: Range<Int>) {
      let version = tokens.inline(version)
      guard platform != "swift", platform != "*", versions[platform]?.naturallyPrecedes(version) != false else {
        return
      }
      versions[platform] = version
    }
    for attribute in declarations.flatMap(\.attributes) where tokens.has("@available", at: attribute) {
      let items = tokens.items(inGroupAt: attribute + 1)
      guard let first = items.first else { continue }
      guard first.count == 1 else {
        for item in items where item.count > 1 { require(tokens.spelling(at: item.lowerBound), item.dropFirst()) }
        continue
      }
      let platform = tokens.spelling(at: first.lowerBound)
      for item in items where tokens.has("introduced", at: item.lowerBound) { require(platform, item.dropFirst(2)) }
      guard items.contains(where: { tokens.has("unavailable", at: $0.lowerBound) }) else { continue }
      guard platform != "iOS", platform != "*" else {
        throw Obstacle(.other, "is marked unavailable on iOS; remove the mark to show it there")
      }
      if let condition = Self.absences[platform] { recipe.conditions.append(condition) }
    }
    recipe.availability = versions.sorted { $0.key < $1.key }.map { "\($0.key) \($0.value)" }
  }

  /// For the other platforms that have UIKit.
  private static let absences = [
    "tvOS": "!os(tvOS)", "visionOS": "!os(visionOS)", "macCatalyst": "!targetEnvironment(macCatalyst)",
  ]

  private static func negation(of condition: String) -> String {
    guard !condition.contains(text: "||"), !condition.contains(text: "&&") else { return "!(\(condition))" }
    return condition.removingPrefix("!") ?? "!" + condition
  }
}
