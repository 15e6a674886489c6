import Assets
import Catalog
import Edition
import JSON
import Mustache
import PlainText

/// The templates of `Templates/generate`, with a theme's files in place of the built-in ones.
struct SwiftTemplates {
  private static let folder = "Templates/generate/"

  /// These lines start each file. The directives keep a team's formatter from making the files stale.
  private static let header = [
    GeneratedFile.mark, "// swift-format-ignore-file", "// swiftformat:disable all", "// swiftlint:disable all", "",
  ]

  private var templates: [String: Template] = [:]

  /// A theme that cannot be read is an error here, though the site does without it: the output would not be the team's.
  init(_ edition: Edition) throws {
    if let theme = edition.configuration.theme {
      let own = theme.path.appending(String(Self.folder.dropLast()))
      let problem = edition.catalog.orderedDiagnostics.first { problem in
        let isAtThemeSetting = problem.file == edition.configuration.file && problem.line == theme.line
        let isThemeMissing = problem.rule == .missingPath && isAtThemeSetting
        return isThemeMissing || problem.file.composed.isWithin(own)
      }
      if let problem { throw GenerationError(problem.description) }
    }
    for (path, bytes) in Assets.files.merging(edition.look.value.files, uniquingKeysWith: { _, own in own }) {
      guard path.begins(with: Self.folder), let name = path.removingPrefix("Templates/")?.removingSuffix(".mustache")
      else { continue }
      templates[name] = try Template(CleanText.string(from: bytes).trimmed + "\n")
    }
  }

  /// Returns a file's content, or nil when the template gives nothing, which is how a team does without a file.
  ///
  /// - Parameter appendix: A second template for the end of the file, which a team's own first one need not know of.
  func render(_ name: String, _ data: JSON, appendix: String? = nil) -> [UInt8]? {
    func text(of name: String) -> String? {
      String(utf8: templates["generate/" + name]?.render(data, partials: templates, isHTML: false) ?? []).trimmed
        .nonEmpty
    }
    guard let main = text(of: name) else { return nil }
    let whole = [main, appendix.flatMap(text(of:))].compactMap(\.self).joined(separator: "\n\n")
    // An indented blank line of a story's code is blank again.
    let lines = whole.lines.map { $0.trimmed.isEmpty ? "" : $0 }
    return Array((Self.header + lines + [""]).joined(separator: "\n").utf8)
  }
}
