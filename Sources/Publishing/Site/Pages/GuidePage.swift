import Catalog
import JSON

extension Page {
  init?(guide id: String, _ context: PageContext) {
    guard let guide = context.reader.guides.first(where: { $0.id == id }) else { return nil }
    let document = guide.document
    self.init(
      template: "guide", title: guide.title,
      data: [
        "body": Prose(context).html(document.markdown, in: document.path, headingLevel: 2, dropsTitle: true),
        "place": placeModel(document.path, line: nil, context.reader), "hasMarkdown": true,
        "diagnostics": context.reader.diagnostics(of: document.path).map { diagnosticModel($0, context.reader) },
      ])
  }
}
