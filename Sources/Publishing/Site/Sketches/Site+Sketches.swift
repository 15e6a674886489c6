import Edition
import JSON

extension Site {
  func render(_ address: SketchRoute, _ context: PageContext) -> Resource? {
    sketchPage(at: address, context)?.resource
  }

  /// The pages that a static site holds for one story's sketch. Colours adapt in the browser, so only code that asks
  /// for the appearance needs a second, dark drawing.
  func staticSketchPages(at light: SketchRoute, in edition: Edition) -> [(route: Route, resource: Resource)] {
    var pages: [(route: Route, resource: Resource)] = []
    for address in [light, light.inDark] {
      guard let page = sketchPage(at: address, context(at: .sketch(address), reader(of: edition))) else { break }
      pages.append((.sketch(address), page.resource))
      guard page.readsAppearance else { break }
    }
    return pages
  }

  private func sketchPage(at address: SketchRoute, _ context: PageContext)
    -> (resource: Resource, readsAppearance: Bool)?
  {
    guard let model = sketchModel(address, context.reader) else { return nil }
    return (document("sketch", model, context), model["readsAppearance"] == JSON.bool(true))
  }
}
