import Interpreter
import SwiftProgram

/// Reads a regular expression.
struct PatternParser {
  /// What an escape or a member of a class stands for.
  private enum Item {
    case literal(Character)
    case test(ElementTest)
  }

  private static let deepestNesting = 50
  private static let controls: [Character: Character] = ["n": "\n", "r": "\r", "t": "\t", "f": "\u{C}", "e": "\u{1B}"]
  private static let anchors: [Character: PatternAnchor] = [
    "A": .start, "z": .end, "Z": .endOrFinalNewline, "b": .wordBoundary, "B": .notWordBoundary,
  ]
  private static let flags: [Character: Pattern.Options] = [
    "i": .ignoresCase, "x": .allowsComments, "s": .dotMatchesNewlines, "m": .anchorsMatchLines,
  ]

  private(set) var names: [String?] = [nil]
  private var rest: ArraySlice<Character>
  private var options: Pattern.Options
  private var depth = 0
  private let dialect: Pattern.Dialect
  private let budget: Budget

  private var unsupported: Abandon { Abandon("a regular expression is not valid, or has syntax that is not known") }

  init(_ source: String, _ dialect: Pattern.Dialect, _ options: Pattern.Options, _ budget: Budget) {
    rest = PatternSubject(source, dialect).elements[...]
    self.dialect = dialect
    self.options = options
    self.budget = budget
  }

  mutating func parse() throws -> PatternNode {
    guard !rest.isEmpty, rest.allSatisfy({ $0.utf8.count <= 32 }) else { throw unsupported }
    let root = try alternatives()
    guard rest.isEmpty else { throw unsupported }
    return root
  }

  private mutating func alternatives() throws -> PatternNode {
    try budget.descend()
    var branches = [try sequence()]
    while take("|") { branches.append(try sequence()) }
    return .alternatives(branches)
  }

  private mutating func sequence() throws -> PatternNode {
    var nodes: [PatternNode] = []
    skipComments()
    while let next = rest.first, next != "|", next != ")" {
      // Swift joins these two into one character.
      guard dialect == .icu || !rest.starts(with: #"\r\n"#) else { throw unsupported }
      if let node = try atom() {
        skipComments()
        nodes.append(try quantified(node))
      }
      skipComments()
    }
    return .sequence(nodes)
  }

  private mutating func quantified(_ node: PatternNode) throws -> PatternNode {
    guard let (minimum, maximum) = try counts() else { return node }
    let isPossessive = take("+")
    switch node {
    case .anchor, .lookahead, .lookbehind: throw unsupported
    case .element: break
    // Each engine has quirks of its own for a possessive group.
    default: if isPossessive { throw unsupported }
    }
    let repetition = PatternNode.repetition(
      node, minimum: minimum, maximum: maximum, isGreedy: isPossessive || !take("?"))
    return isPossessive ? .atomic(repetition) : repetition
  }

  private mutating func counts() throws -> (minimum: Int, maximum: Int?)? {
    if take("*") { return (0, nil) }
    if take("+") { return (1, nil) }
    if take("?") { return (0, 1) }
    guard take("{") else { return nil }
    let counts = try text(upTo: "}").split(separator: ",", omittingEmptySubsequences: false)
    guard counts.count <= 2, counts.joined().allSatisfy(\.isNumber), let minimum = Int(counts[0]) else {
      throw unsupported
    }
    guard let last = counts.last, !last.isEmpty else { return (minimum, nil) }
    guard let maximum = Int(last), minimum <= maximum else { throw unsupported }
    return (minimum, maximum)
  }

  /// Returns nil for a group that only sets options.
  private mutating func atom() throws -> PatternNode? {
    let matchesLines = options.contains(.anchorsMatchLines)
    let character = try next()
    switch character {
    case "(": return try group()
    case "[": return .element(try characterClass())
    case "^": return .anchor(matchesLines ? .lineStart : .start)
    case "$": return .anchor(matchesLines ? .lineEnd : dialect == .icu ? .endOrFinalNewline : .end)
    case ".": return dot
    case "\\": return try escapedAtom()
    case "*", "+", "?", "{", "}": throw unsupported
    default: return .element(test(for: .literal(character)))
    }
  }

  private var dot: PatternNode {
    guard options.contains(.dotMatchesNewlines) else { return .element { !$0.isNewline } }
    let anything = PatternNode.element { _ in true }
    let lineEnd = PatternNode.sequence([.element { $0 == "\r" }, .element { $0 == "\n" }])
    return dialect == .swift ? anything : .atomic(.alternatives([lineEnd, anything]))
  }

  private mutating func escapedAtom() throws -> PatternNode {
    if let anchor = rest.first.flatMap({ Self.anchors[$0] }) {
      rest.removeFirst()
      return .anchor(anchor)
    }
    guard let group = rest.first.flatMap({ Int(String($0)) }) else { return .element(test(for: try escape())) }
    rest.removeFirst()
    guard (1..<names.count).contains(group), rest.first?.isNumber != true, !options.contains(.ignoresCase) else {
      throw unsupported
    }
    return .backreference(group)
  }

  private mutating func group() throws -> PatternNode? {
    let isFirst = rest.startIndex == 1
    guard take("?") else { return try capture(named: nil) }
    if take("=") { return .lookahead(try groupBody(), isNegated: false) }
    if take("!") { return .lookahead(try groupBody(), isNegated: true) }
    if take(">") { return .atomic(try groupBody()) }
    if dialect == .icu, take("<=") { return .lookbehind(try groupBody(), isNegated: false) }
    if dialect == .icu, take("<!") { return .lookbehind(try groupBody(), isNegated: true) }
    if take("<") || (dialect == .swift && take("P<")) { return try capture(named: text(upTo: ">")) }
    let outer = options
    options.formUnion(takeFlags())
    if take("-") { options.subtract(takeFlags()) }
    if take(")") {
      // The dialects differ on how far options reach that are set in the middle of a pattern.
      guard dialect == .icu || isFirst else { throw unsupported }
      return nil
    }
    guard take(":") else { throw unsupported }
    defer { options = outer }
    return try groupBody()
  }

  private mutating func takeFlags() -> Pattern.Options {
    var found: Pattern.Options = []
    while let flag = rest.first.flatMap({ Self.flags[$0] }) {
      rest.removeFirst()
      found.insert(flag)
    }
    return found
  }

  private mutating func capture(named name: String?) throws -> PatternNode {
    if let name {
      try budget.charge(names.count)
      let isPlain = name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || ($0 == "_" && dialect == .swift)) }
      guard isPlain, name.first?.isLetter == true, !names.contains(name) else { throw unsupported }
    }
    let number = names.count
    names.append(name)
    return .capture(number, try groupBody())
  }

  private mutating func groupBody() throws -> PatternNode {
    let outer = options
    depth += 1
    defer {
      depth -= 1
      options = outer
    }
    guard depth <= Self.deepestNesting else { throw unsupported }
    let body = try alternatives()
    guard take(")") else { throw unsupported }
    return body
  }

  private mutating func characterClass() throws -> ElementTest {
    let isNegated = take("^")
    guard rest.first != ":", rest.first != "]" else { throw unsupported }
    var tests: [ElementTest] = []
    while !take("]") { tests.append(try classMember()) }
    return { [budget, tests] element in
      try budget.charge(tests.count / 2)
      return try tests.contains { try $0(element) } != isNegated
    }
  }

  private mutating func classMember() throws -> ElementTest {
    let first = try classItem()
    guard rest.first == "-", !rest.starts(with: "-]") else { return test(for: first) }
    guard !rest.starts(with: "--") else { throw unsupported }
    // After a class or a range, ICU takes a hyphen for itself.
    if case .test(let test) = first, dialect == .icu { return test }
    rest.removeFirst()
    guard case .literal(let lower) = first, case .literal(let upper) = try classItem(),
      lower.unicodeScalars.count == 1, upper.unicodeScalars.count == 1, lower.firstScalar <= upper.firstScalar
    else { throw unsupported }
    return respectingCase(PatternClasses.range(lower.firstScalar...upper.firstScalar))
  }

  private mutating func classItem() throws -> Item {
    if take("[:") {
      guard let test = PatternClasses.posix(try text(upTo: ":")), take("]"), !options.contains(.ignoresCase) else {
        throw unsupported
      }
      return .test(test)
    }
    guard !["[", "&&", "--", "~~"].contains(where: { rest.starts(with: $0) }) else { throw unsupported }
    let character = try next()
    guard !options.contains(.allowsComments) || !(character.isWhitespace || character == "#") else { throw unsupported }
    return character == "\\" ? try escape() : .literal(character)
  }

  /// Reads what follows a backslash, in a class or outside one.
  private mutating func escape() throws -> Item {
    let letter = try next()
    guard letter.isASCII else { throw unsupported }
    guard letter.isLetter || letter.isNumber else { return .literal(letter) }
    if let control = Self.controls[letter] { return .literal(control) }
    if letter == "x" || letter == "u" { return .literal(try codePoint(after: letter)) }
    let lowercase = Character(letter.lowercased())
    var test = PatternClasses.shorthand(lowercase, dialect)
    if lowercase == "p", !options.contains(.ignoresCase), take("{") {
      test = PatternClasses.property(try text(upTo: "}"))
    }
    guard let test else { throw unsupported }
    return .test { try test($0) == letter.isLowercase }
  }

  private mutating func codePoint(after letter: Character) throws -> Character {
    let allowsBraces = letter == "x" || dialect == .swift
    let digits =
      try allowsBraces && take("{") ? text(upTo: "}") : String((0..<(letter == "x" ? 2 : 4)).map { _ in try next() })
    guard digits.allSatisfy(\.isHexDigit), let scalar = UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init),
      dialect == .icu || "a\(scalar)\(scalar)".count == 3
    else { throw unsupported }
    return Character(scalar)
  }

  private func test(for item: Item) -> ElementTest {
    switch item {
    case .literal(let character): respectingCase(PatternClasses.literal(character, dialect))
    case .test(let test): test
    }
  }

  private func respectingCase(_ test: @escaping ElementTest) -> ElementTest {
    guard options.contains(.ignoresCase) else { return test }
    let folding = PatternClasses.ignoringCase(test)
    return { [budget] element in
      try budget.charge(8)
      return try folding(element)
    }
  }

  private mutating func skipComments() {
    while options.contains(.allowsComments), let first = rest.first, first.isWhitespace || first == "#" {
      rest = first == "#" ? rest.drop { !$0.isNewline } : rest.dropFirst()
    }
  }

  private mutating func next() throws -> Character {
    guard let character = rest.popFirst() else { throw unsupported }
    return character
  }

  private mutating func take(_ text: String) -> Bool {
    guard rest.starts(with: text) else { return false }
    rest.removeFirst(text.count)
    return true
  }

  /// Takes the closing character too.
  private mutating func text(upTo closing: Character) throws -> String {
    guard let end = rest.firstIndex(of: closing) else { throw unsupported }
    defer { rest = rest[(end + 1)...] }
    return String(rest[..<end])
  }
}
