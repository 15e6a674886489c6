import Containers

/// What one file has that may name a design token. Only a count of uses needs that, so it is found when first asked for.
package final class MentionList: Equatable, Sendable {
  /// What a test names is not counted, but is still in use.
  package let isOfTest: Bool
  private let find: @Sendable () -> [DesignTokenMention]
  private let known = LazyValue<[DesignTokenMention]>()

  package init(isOfTest: Bool = false, _ find: @escaping @Sendable () -> [DesignTokenMention]) {
    self.isOfTest = isOfTest
    self.find = find
  }

  package var all: [DesignTokenMention] { known.value(find) }

  package static func == (left: MentionList, right: MentionList) -> Bool {
    left === right || left.isOfTest == right.isOfTest && left.all == right.all
  }
}
