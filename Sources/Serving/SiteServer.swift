import Dispatch
import Edition
import HTTP
import Site

/// Serves the latest edition over HTTP, and tells open pages of each new one.
package final class SiteServer: Sendable {
  package struct Options: Sendable {
    package var host: String
    package var port: Int
    package var allowedHosts: [String]
    /// The repository's absolute path.
    package var root: String

    package init(host: String, port: Int, allowedHosts: [String], root: String) {
      self.host = host
      self.port = port
      self.allowedHosts = allowedHosts
      self.root = root
    }
  }

  private let site: Site
  private let feed = EditionFeed()
  private let server: Server
  private let indexing = DispatchQueue(label: "storyshelf.search", qos: .utility)

  /// Listens at once. Until the first edition is published, pages say that the scan is running.
  package init(_ options: Options, progress: @escaping @Sendable () -> (done: Int, total: Int)) throws {
    site = Site(theme: try Theme())
    let router = Router(site: site, feed: feed, options: options, progress: progress)
    server = try Server(host: options.host, port: options.port, handler: router.reply)
  }

  package var port: Int { server.port }

  package func publish(_ edition: Edition) {
    feed.publish(edition, theme: site.theme(for: edition.appearance).version)
    indexing.async { [site, feed] in
      if let latest = feed.latest { site.prepareSearch(for: latest) }
    }
  }

  package func stop() { server.stop() }
}
