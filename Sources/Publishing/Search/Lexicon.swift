import Containers

/// Every term in byte order, with the entries that hold it. A term is a word, or a part of one, that can be looked up.
struct Lexicon {
  /// One occurrence of a term: an entry's slot and the field that holds the term. It takes four bytes, since postings
  /// are most of the index.
  struct Posting {
    /// Seven bits hold any weight below 128, and leave room for 33 million slots.
    private static let fieldBits: UInt32 = 7

    private let bits: UInt32

    init(slot: Int, field: Field) {
      bits = UInt32(truncatingIfNeeded: slot) << Self.fieldBits | UInt32(field.rawValue)
    }

    var slot: Int { Int(bits >> Self.fieldBits) }
    var weight: Int { Int(bits & (1 << Self.fieldBits - 1)) }
    var field: Field { Field(rawValue: UInt8(weight)) ?? .code }
  }

  struct Term {
    let text: String
    /// The postings are in the order of their slots.
    fileprivate(set) var postings: [Posting] = []
    /// How many of the postings are in a name.
    fileprivate(set) var nameCount = 0
  }

  /// A page holds few enough terms that making room for one is quick, however many share its first letters.
  private static let fullestPage = 256

  /// The terms in order, cut into pages. No page is empty.
  private var pages: [[Term]] = []

  var termCount: Int { pages.reduce(0) { $0 + $1.count } }

  mutating func add(_ text: String, _ posting: Posting) {
    let (page, index) = place(of: text)
    if pages.isEmpty { pages.append([]) }
    if index == pages[page].count || pages[page][index].text != text { pages[page].insert(Term(text: text), at: index) }
    let position = pages[page][index].postings.partitionPoint { $0.slot >= posting.slot }
    pages[page][index].postings.insert(posting, at: position)
    if posting.field.isName { pages[page][index].nameCount += 1 }
    if pages[page].count > Self.fullestPage {
      let half = Self.fullestPage / 2
      pages.replaceSubrange(page...page, with: [Array(pages[page][..<half]), Array(pages[page][half...])])
    }
  }

  mutating func remove(_ text: String, slot: Int) {
    let (page, index) = place(of: text)
    guard page < pages.count, index < pages[page].count else { return }
    let position = pages[page][index].postings.partitionPoint { $0.slot >= slot }
    guard pages[page][index].postings.dropFirst(position).first?.slot == slot else { return }
    if pages[page][index].postings.remove(at: position).field.isName { pages[page][index].nameCount -= 1 }
    if pages[page][index].postings.isEmpty { pages[page].remove(at: index) }
    if pages[page].isEmpty { pages.remove(at: page) }
  }

  func forEachTerm(startingWith prefix: String, _ visit: (Term) -> Void) {
    let start = place(of: prefix)
    var skipped = start.index
    for page in pages.dropFirst(start.page) {
      for term in page.dropFirst(skipped) {
        guard term.text.utf8.starts(with: prefix.utf8) else { return }
        visit(term)
      }
      skipped = 0
    }
  }

  func postings(of text: String) -> [Posting] {
    let (page, index) = place(of: text)
    guard page < pages.count, index < pages[page].count, pages[page][index].text == text else { return [] }
    return pages[page][index].postings
  }

  /// Finds where a term is or belongs. Terms are in composed Unicode, so `String`'s order is that of their bytes.
  private func place(of text: String) -> (page: Int, index: Int) {
    guard !pages.isEmpty else { return (0, 0) }
    let page = max(0, pages.partitionPoint { $0[0].text > text } - 1)
    return (page, pages[page].partitionPoint { $0.text >= text })
  }
}
