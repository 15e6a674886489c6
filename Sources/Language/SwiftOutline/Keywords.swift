import PlainText

/// The words that the highlighter colours as keywords.
enum Keywords {
  static let reserved = words(
    """
    Any Self as associatedtype await break case catch class continue default defer deinit do else enum extension \
    fallthrough false fileprivate for func guard if import in init inout internal is let nil operator precedencegroup \
    private protocol public repeat rethrows return self static struct subscript super switch throw throws true try \
    typealias var where while
    """)

  /// These are keywords in some places and ordinary names in others.
  static let contextual = words(
    """
    actor any async borrowing consuming convenience didSet distributed dynamic each final get indirect infix isolated \
    lazy macro mutating nonisolated nonmutating open optional override package postfix prefix required sending set \
    some unowned weak willSet
    """)

  static let objectiveC = words(
    """
    BOOL NO NULL Nil YES _Nonnull _Nullable __block __strong __weak break case char const continue default do double \
    else enum extern false float for goto id if in inline instancetype int long nil nonatomic nonnull nullable \
    readonly readwrite return self short signed sizeof static strong struct super switch true typedef typeof union \
    unsigned void weak while
    """)

  private static func words(_ list: String) -> Set<String> { Set(list.pieces(separatedBy: " ")) }
}

extension String {
  /// The name as code must write it: in backticks if it is a keyword, or holds a space or punctuation.
  package var spelledAsName: String {
    let isReserved = Keywords.reserved.contains(self) || self == "Type" || self == "Protocol"
    let hasPunctuation = utf8.contains { $0.isASCII && !$0.isAlphanumeric && $0 != "_" }
    return isReserved || hasPunctuation ? "`\(self)`" : self
  }
}
