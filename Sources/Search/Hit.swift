import Catalog

/// One search result.
package struct Hit: Hashable, Sendable {
  package enum Target: Hashable, Sendable {
    case component(ComponentID)
    case story(StoryID)
    case guide(String)
    case token(DesignToken.Key)
  }

  package let target: Target
  package let name: String
}
