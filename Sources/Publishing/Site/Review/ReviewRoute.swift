/// The pages that need git. The server makes them for each request, and a static site has neither.
package enum ReviewRoute: String, CaseIterable, Sendable, SiteAddress {
  case changes, history

  init?(_ path: SitePath) {
    guard path.isFolder, path.parts.count == 1, let name = path.parts.first else { return nil }
    self.init(rawValue: name)
  }

  package var path: String { rawValue + "/" }
}
