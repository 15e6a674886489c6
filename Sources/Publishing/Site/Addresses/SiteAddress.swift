import Catalog
import Edition
import PlainText

/// Something that has a place on the site: a `Route`, or one feature's part of it.
package protocol SiteAddress {
  /// The decoded path from the site's root, such as `components/card/`.
  var path: String { get }
  /// The relative address of the site's root from here, such as `../../`.
  var root: String { get }
}

extension SiteAddress {
  /// The encoded path from the site's root, without a query.
  package var url: String { path.percentEncodedPath }

  package var root: String { SitePath.root(from: path) }

  /// The relative address that leads here from the page at a decoded path.
  package func url(from path: String) -> String { SitePath.root(from: path) + url }
}
