import Catalog
import Paths

/// One search result.
package struct Hit: Hashable, Sendable {
  package enum Target: Hashable, Sendable {
    case component(ComponentID)
    case story(StoryID)
    case guide(String)
    case designToken(DesignToken.Key)
    /// A server-driven type, by its anchor.
    case contractType(String, contract: String)
    case payload(RepoPath)
  }

  package let target: Target
  package let name: String
}
