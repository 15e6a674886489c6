// The whole of the ranking, in whole numbers so that any other scorer can give the same order:
//
//   score = standing × the sum, over the query's words, of the best field × match
//
// plus `exactNameBonus` for each of the query's exact terms that the entry has. Every word must match.

/// The bonus is larger than any score, so that an exact name comes first.
let exactNameBonus = 10_000_000

/// Where in an entry a term was found. The raw value is its weight.
enum Field: UInt8, Sendable {
  case nameStart = 110
  case name = 100
  /// Initials weigh little enough that `car` finds `Card` before `CheckoutAddressRow`.
  case initials = 80
  case tag = 60
  case componentName = 50
  case group = 40
  case summary = 30
  case path = 25
  case prose = 20
  case code = 10

  /// Only names are searched for misspellings: code and prose hold something close to any word.
  var isName: Bool { self == .nameStart || self == .name || self == .componentName }
}

/// How a word of the query fits a term.
enum MatchQuality: Int {
  case whole = 10
  case prefix = 8
  /// A misspelling is tried only when no name starts with the word.
  case misspelt = 5

  /// Shorter words are one slip away from too many others.
  static let shortestMisspelling = 4
}

/// What sort of thing an entry is. The weakest match on the name of a component with stories (100 × 8 × 100) beats
/// the strongest on any other name (110 × 10 × 72).
enum Standing: Int, Sendable {
  case component = 100
  case guide = 72
  case componentWithoutStories = 70
  case story = 65
  case designToken = 50
  /// Images that no source claims, and the pages that gather them.
  case unclaimed = 30
}
