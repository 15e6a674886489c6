import Catalog
import Edition
import Paths
import PlainText

/// Which part of one of the API's lists is wanted.
package struct ListQuery: Hashable, Sendable {
  package enum List: String, Sendable {
    case components, stories, diagnostics
  }

  /// A parameter that cannot be used, with a message that says what can.
  package struct Invalid: Error {
    package let message: String

    package init(message: String) { self.message = message }
  }

  /// The page sizes that may be asked for. More would make an answer of many megabytes, and whoever wants everything
  /// wants the catalog.
  static let limits = 1...1000
  private static let defaultLimit = 100
  /// The upper bound keeps arithmetic on an offset from overflowing.
  private static let offsets = 0...1_000_000_000

  let list: List
  let limit: Int
  let offset: Int
  private var filters: [String: String] = [:]

  /// A name that starts with `_` is passed over, since clients add those to get past caches.
  package init(_ list: List, parameters: [String: String]) throws(Invalid) {
    self.list = list
    limit = try Self.number("limit", in: Self.limits, from: parameters) ?? Self.defaultLimit
    offset = try Self.number("offset", in: Self.offsets, from: parameters) ?? 0
    let known = ["limit", "offset"] + list.filters.map(\.name)
    for (name, value) in parameters.sorted(by: { $0.key < $1.key }) where !name.hasPrefix("_") {
      guard known.contains(name) else {
        let advice = name.closest(among: known).map { "Did you mean \($0)?" }
        throw Invalid(message: "\(name) is not a parameter. \(advice ?? "Use \(known.joined(separator: ", ")).")")
      }
      guard let filter = list.filters.first(where: { $0.name == name }) else { continue }
      if let choices = filter.choices, !choices.contains(value) {
        throw Invalid(message: "\(name) must be one of \(choices.joined(separator: ", ")).")
      }
      filters[name] = value.composed
    }
  }

  /// Reads a whole number from the parameters. The result is nil when it is not given.
  package static func number(_ name: String, in range: ClosedRange<Int>, from parameters: [String: String])
    throws(Invalid) -> Int?
  {
    guard let text = parameters[name] else { return nil }
    guard let number = Int(text), range.contains(number) else {
      throw Invalid(message: "\(name) must be a whole number from \(range.lowerBound) to \(range.upperBound).")
    }
    return number
  }

  /// The address of the next page, relative to the site's root.
  var nextURL: String {
    let parameters = filters.sorted { $0.key < $1.key }.map { "\($0)=\($1.percentEncodedPath)" }
    return APIRoute.list(self).url + "?"
      + (parameters + ["limit=\(limit)", "offset=\(offset + limit)"]).joined(separator: "&")
  }

  func admits(_ component: Component) -> Bool {
    wants("kind", component.kind.rawValue) && wants("status", component.status) && wants(tagAmong: component.tags)
      && wants("group", below: component.group.joined(separator: "/")) && wants("file", below: component.file.string)
      && wants("hasStories", String(!component.stories.isEmpty))
      && wants("hasSnapshots", String(component.snapshotCount > 0))
  }

  func admits(_ story: Story) -> Bool {
    wants("component", story.id.component.string) && wants("kind", story.kind.rawValue) && wants("status", story.status)
      && wants(tagAmong: story.tags) && wants("file", below: story.file.string)
      && wants("hasSnapshots", String(!story.snapshots.isEmpty))
  }

  func admits(_ diagnostic: Diagnostic) -> Bool {
    wants("rule", diagnostic.rule.rawValue) && wants("severity", diagnostic.severity.rawValue)
      && wants("file", below: diagnostic.file.string)
  }

  /// Whether a value passes the filter of that name. Everything passes a filter that was not given.
  private func wants(_ name: String, _ value: @autoclosure () -> String?) -> Bool {
    filters[name].map { $0 == value() } ?? true
  }

  private func wants(tagAmong tags: [String]) -> Bool { filters["tag"].map(tags.contains) ?? true }

  private func wants(_ name: String, below path: @autoclosure () -> String) -> Bool {
    filters[name].map { RepoPath(path().composed).isWithin(RepoPath.root.resolving($0) ?? RepoPath($0)) } ?? true
  }
}

extension ListQuery.List {
  /// The filters that this list takes. One with nil for its choices takes any text.
  fileprivate var filters: [(name: String, choices: [String]?)] {
    let yesOrNo = ["true", "false"]
    return switch self {
    case .components:
      [
        ("kind", Component.Kind.allCases.map(\.rawValue)), ("group", nil), ("tag", nil), ("status", nil), ("file", nil),
        ("hasStories", yesOrNo), ("hasSnapshots", yesOrNo),
      ]
    case .stories:
      [
        ("component", nil), ("kind", Story.Kind.allCases.map(\.rawValue)), ("tag", nil), ("status", nil), ("file", nil),
        ("hasSnapshots", yesOrNo),
      ]
    case .diagnostics:
      [
        ("rule", Diagnostic.Rule.allCases.map(\.rawValue)), ("severity", Diagnostic.Severity.allCases.map(\.rawValue)),
        ("file", nil),
      ]
    }
  }
}
