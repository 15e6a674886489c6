import Paths

/// Something wrong with one file. The rest of the catalog stands.
package struct Diagnostic: Hashable, Comparable, Sendable, CustomStringConvertible {
  package enum Rule: String, Sendable, CaseIterable {
    case syntaxError = "syntax-error"
    case unreadableFile = "unreadable-file"
    case limitExceeded = "limit-exceeded"
    case invalidConfiguration = "invalid-configuration"
    case unusedConfiguration = "unused-configuration"
    case missingPath = "missing-path"
    case unknownDirective = "unknown-directive"
    case orphanSnapshot = "orphan-snapshot"
    case ambiguousSnapshot = "ambiguous-snapshot"
    case misplacedSnapshot = "misplaced-snapshot"
    case lfsPointer = "lfs-pointer"
    case missingStory = "missing-story"
    case missingSnapshot = "missing-snapshot"
    case missingVariant = "missing-variant"
    case lowCoverage = "low-coverage"
    case unsupportedFile = "unsupported-file"
    case malformedResource = "malformed-resource"
    case staleOutlet = "stale-outlet"
    case staleAction = "stale-action"
    case missingClass = "missing-class"
    case unknownIdentifier = "unknown-identifier"
    case brokenReference = "broken-reference"
    case missingImage = "missing-image"
    case missingColor = "missing-color"
    case ambiguousLayout = "ambiguous-layout"
    case misplacedView = "misplaced-view"
    case autoLayoutOff = "auto-layout-off"
    case duplicateID = "duplicate-id"
    case duplicateConstraint = "duplicate-constraint"
    case unknownComponentType = "unknown-component-type"
    case invalidPayload = "invalid-payload"
    case storyLeftOut = "story-left-out"

    fileprivate static let errors: Set<Rule> = [
      .syntaxError, .unreadableFile, .invalidConfiguration, .lowCoverage, .staleOutlet, .staleAction, .missingClass,
      .brokenReference, .duplicateID,
    ]
  }

  package enum Severity: String, Sendable, CaseIterable {
    case error, warning
  }

  package let rule: Rule
  package let file: RepoPath
  package let line: Int?
  /// The cause and the way out.
  package let message: String
  /// The rule's own, unless the finding is a mild one or the configuration gives it another.
  package var severity: Severity

  package init(_ rule: Rule, file: RepoPath, line: Int? = nil, message: String) {
    self.rule = rule
    self.file = file
    self.line = line
    self.message = message
    severity = Rule.errors.contains(rule) ? .error : .warning
  }

  /// As compilers write it.
  package var description: String { "\(file)\(line.map { ":\($0)" } ?? ""): \(severity.rawValue): \(message)" }

  package static func < (left: Diagnostic, right: Diagnostic) -> Bool {
    (left.file, left.line ?? 0, left.rule.rawValue, left.message)
      < (right.file, right.line ?? 0, right.rule.rawValue, right.message)
  }
}
