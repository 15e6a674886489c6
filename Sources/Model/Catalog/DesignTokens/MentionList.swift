import Containers

/// What one file has that may name a design token. Only a count of uses needs that, so it is found when first asked for.
package final class MentionList: Equatable, Sendable {
  private let find: @Sendable () -> [DesignTokenMention]
  private let known = LazyValue<[DesignTokenMention]>()

  package init(_ find: @escaping @Sendable () -> [DesignTokenMention]) { self.find = find }

  package var all: [DesignTokenMention] { known.value(find) }

  package static func == (left: MentionList, right: MentionList) -> Bool { left === right || left.all == right.all }
}
