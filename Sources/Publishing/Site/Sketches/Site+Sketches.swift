import Edition
import JSON

extension Site {
  func render(_ address: SketchRoute, _ context: PageContext) -> Resource? {
    sketchModel(address, context.reader).map { document("sketch", $0, context) }
  }

  /// The pages that a static site holds for one story's sketch: the light one, the dark one where it may differ, and
  /// the one over its first snapshot.
  func staticSketchPages(at light: SketchRoute, in edition: Edition) -> [(route: Route, resource: Resource)] {
    var pages: [(route: Route, resource: Resource)] = []
    for address in [light, light.inDark] {
      let context = context(at: .sketch(address), reader(of: edition))
      guard let model = sketchModel(address, context.reader) else { break }
      pages.append((.sketch(address), document("sketch", model, context)))
      guard model["hasDarkPage"] == JSON.bool(true) else { break }
    }
    guard edition.catalog[light.story]?.comparable.isEmpty == false else { return pages }
    let overlay = Route.sketch(light.overSnapshot)
    return pages + (render(light.overSnapshot, context(at: overlay, reader(of: edition))).map { [(overlay, $0)] } ?? [])
  }
}
