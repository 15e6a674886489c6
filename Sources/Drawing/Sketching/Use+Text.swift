import Evaluation
import PlainText
import SwiftExpressions

extension Use {
  /// Translated. One that is not known is its marked name.
  func text(_ label: String? = nil) throws -> String? {
    guard let expression = self[label], let call = term.call else { return nil }
    guard let known = try value(expression, as: "String").string else {
      return sketcher.evaluator.placeholder(for: expression, in: call)
    }
    guard label != "verbatim" else { return known }
    if let table = self["tableName"] {
      sketcher.note(ignored: "the table `\(excerpt(table))`")
      return known
    }
    guard case .string(let texts, let parts) = expression.form else {
      return sketcher.resources.translate(known, call.file) ?? known
    }
    return withoutMarkdown(try localised(texts, parts.map { $0.first?.value }, in: call) ?? known)
  }

  /// A literal is a key, with a specifier in the place of each value. Nil where that is not known.
  private func localised(_ texts: [String], _ parts: [Expression?], in call: Call) throws -> String? {
    let fillings = try parts.map { part -> (specifier: String, text: String)? in
      switch try part.map({ try value($0) }) {
      case .integer(let number, _): Int(exactly: number).map { ("%lld", $0.grouped) }
      case .string(let text): ("%@", text)
      default: nil
      }
    }.compactMap(\.self)
    guard fillings.count == parts.count else { return nil }
    func joined(_ values: [String]) -> String { zip(texts, values + [""]).map(+).joined() }
    guard let pattern = sketcher.resources.translate(joined(fillings.map(\.specifier)), call.file) else {
      return joined(fillings.map(\.text))
    }
    return fillings.isEmpty ? pattern : try sketcher.evaluator.text(formatting: pattern, fillings.map(\.text), in: call)
  }

  /// Keeps the words of `**bold**`, `[a link](…)` and `^[an inflection](…)`.
  private func withoutMarkdown(_ text: String) -> String {
    guard text.contains(text: "**") || text.contains(text: "](") else { return text }
    sketcher.note(ignored: "the styles of Markdown in a text")
    return String(text.prefix(Sketcher.longestText)).replacing(/\^?\[([^\]]*)\]\([^)]*\)/) { $0.1 }.replacing(
      "**", with: "")
  }
}
