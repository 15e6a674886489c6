/// How tightly binary operators bind. An operator of a higher level binds more tightly.
enum Precedence {
  static let assignment = 0
  static let ternary = 1
  /// An operator that is not the standard library's binds just more tightly than `?:`.
  static let custom = 2
  static let disjunction = 3
  static let conjunction = 4
  static let comparison = 5
  static let coalescing = 6
  static let casting = 7
  static let range = 8
  static let addition = 9
  static let multiplication = 10
  static let shift = 11

  static func level(of sign: String) -> Int { levelsBySign[sign] ?? custom }

  private static let levelsBySign: [String: Int] = {
    let signsByLevel = [
      assignment: "= += -= *= /= %= <<= >>= &= |= ^= &+= &-= &*= &<<= &>>=",
      ternary: "?",
      disjunction: "||",
      conjunction: "&&",
      comparison: "< <= > >= == != === !== ~=",
      coalescing: "??",
      casting: "is as",
      range: "..< ...",
      addition: "+ - &+ &- | ^",
      multiplication: "* / % &* &",
      shift: "<< >> &<< &>>",
    ]
    var levels: [String: Int] = [:]
    for (level, signs) in signsByLevel {
      for sign in signs.split(separator: " ") { levels[String(sign)] = level }
    }
    return levels
  }()
}
