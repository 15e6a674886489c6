import Catalog
import Edition
import JSON
import PlainText

extension Page {
  init(problems context: PageContext) {
    // A checkout without its LFS files has one warning for each image. The catalog's JSON lists them all.
    let mostShown = 200
    let mostUnfolded = 10
    let byRule = Dictionary(grouping: context.reader.everything.catalog.orderedDiagnostics, by: \.rule)
    let kinds = Diagnostic.Rule.allCases.compactMap { byRule[$0] }
    let sections: [JSON] = Diagnostic.Severity.allCases.flatMap { severity in
      kinds.compactMap { $0.filter { $0.severity == severity }.nonEmpty }.map { diagnostics -> JSON in
        [
          "rule": diagnostics.first?.rule.rawValue, "severity": severity.rawValue,
          "count": diagnostics.count.counting(severity.rawValue),
          "isOpen": severity == .error || kinds.count == 1 || diagnostics.count <= mostUnfolded,
          "diagnostics": diagnostics.prefix(mostShown).map { diagnosticModel($0, context.reader) },
          "more": diagnostics.count > mostShown ? (diagnostics.count - mostShown).grouped : nil,
        ]
      }
    }
    self.init(template: "problems", title: "Problems", data: ["rules": sections])
  }
}

/// The data for the `alerts` fragment: the errors that every open page should mention.
func alertsModel(_ reader: EditionReader) -> JSON {
  let errors = reader.everything.catalog.diagnostics.flatMap { $0.value.filter { $0.severity == .error } }
  return [
    "count": errors.count.counting("error"),
    "first": errors.min().map { ["file": $0.file.name, "line": $0.line, "message": messageModel($0.message)] as JSON },
  ]
}
