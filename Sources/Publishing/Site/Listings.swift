import Edition
import Synchronization

/// Keeps the lists that many pages derive from a whole edition, for the latest edition that was asked about.
final class Listings: Sendable {
  private let components = Mutex<(revision: Int, listing: Listing)?>(nil)
  private let designTokens = Mutex<(revision: Int, listing: DesignTokenListing)?>(nil)

  func components(of edition: Edition) -> Listing {
    components.withLock { Self.kept(in: &$0, for: edition) { Listing(edition.catalog) } }
  }

  func designTokens(of edition: Edition) -> DesignTokenListing {
    designTokens.withLock { Self.kept(in: &$0, for: edition) { DesignTokenListing(edition.catalog) } }
  }

  private static func kept<Kept>(in last: inout (revision: Int, listing: Kept)?, for edition: Edition, make: () -> Kept)
    -> Kept
  {
    if let last, last.revision == edition.revision { return last.listing }
    let listing = make()
    last = (edition.revision, listing)
    return listing
  }
}
