import Interpreter
import SwiftProgram

/// `Regex`, and the algorithms of strings that take one.
enum Regexes {
  static let tables: [LibraryTable] = [
    LibraryTable("struct Regex<Output>", members),
    LibraryTable(
      "extension Regex where Output == AnyRegexOutput",
      [
        .native("init(_ pattern: String) throws") { call in
          _ = try Pattern(call[0].asString, .swift, [], call.budget)
          return .fields(call[0], .int(0))
        }
      ]),
    LibraryTable("struct AnyRegexOutput: RandomAccessCollection", [anyOutput]),
    LibraryTable(
      "extension Regex.Match where Output == AnyRegexOutput",
      [
        .source(
          """
          subscript(position: Int) -> AnyRegexOutput.Element { output[position] }
          subscript(name: String) -> AnyRegexOutput.Element? { output[name] }
          """)
      ]),
    LibraryTable("extension String", algorithms),
    LibraryTable("extension Substring", algorithms),
  ]

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      let _pattern: String
      let _options: Int

      @dynamicMemberLookup struct Match {
        let output: Output
        let range: Range<String.Index>
        subscript<T>(dynamicMember keyPath: KeyPath<Output, T>) -> T { output[keyPath: keyPath] }
      }

      var regex: Regex<Output> { self }
      func ignoresCase(_ isOn: Bool = true) -> Regex<Output> { _setting(\(Pattern.Options.ignoresCase.rawValue), isOn) }
      func dotMatchesNewlines(_ isOn: Bool = true) -> Regex<Output> {
        _setting(\(Pattern.Options.dotMatchesNewlines.rawValue), isOn)
      }
      func anchorsMatchLineEndings(_ isOn: Bool = true) -> Regex<Output> {
        _setting(\(Pattern.Options.anchorsMatchLines.rawValue), isOn)
      }

      func firstMatch<S: StringProtocol>(in text: S) throws -> Match? { _first(in: text, \(anywhere)) }
      func prefixMatch<S: StringProtocol>(in text: S) throws -> Match? { _first(in: text, \(prefix)) }
      func wholeMatch<S: StringProtocol>(in text: S) throws -> Match? { _first(in: text, \(whole)) }
      func _first<S: StringProtocol>(in text: S, _ extent: Int) -> Match? { _matches(in: text, extent, limit: 1).first }
      """),
    // A literal that spans lines ignores white space and comments.
    .native("init(_literal pattern: String)") { call in
      let options: Pattern.Options = try call[0].asString.contains(where: \.isNewline) ? .allowsComments : []
      return .fields(call[0], .int(options.rawValue))
    },
    .native("func _setting(_ option: Int, _ isOn: Bool) -> Regex<Output>") { call in
      let options = try call.receiver.field(1).asInt
      let option = try call[0].asInt
      // The innermost setting of an option counts, so one that is turned off would have to be remembered.
      guard try call[1].asBool else { throw Abandon("an option of a regular expression is turned off") }
      return .fields(try call.receiver.field(0), .int(options | option))
    },
    .native("func _matches<S: StringProtocol>(in text: S, _ extent: Int, limit: Int) -> [Match]", .constantTime) {
      call in
      let pattern = try compile(call.receiver, call.budget)
      let text = try TextSlice(call[0])
      let extent = Pattern.Extent(rawValue: try call[1].asInt) ?? .anywhere
      let matches = try pattern.matches(in: call.text(0), extent: extent, limit: call[2].asInt, call.budget)
      return .array(
        try matches.map { match in
          let groups = try match.groups.map { try $0.map(text.part) }
          return try .fields(output(groups, of: pattern, as: call.selfType.parts[0]), text.part(match.range).range)
        })
    },
  ]

  private static let anyOutput = LibraryTable.Entry.source(
    """
    struct Element {
      let name: String?
      let substring: Substring?
      var range: Range<String.Index>? { substring.map { $0.startIndex..<$0.endIndex } }
    }
    typealias Index = Int
    let _elements: [Element]
    var startIndex: Int { 0 }
    var endIndex: Int { _elements.count }
    func index(after i: Int) -> Int { i + 1 }
    func index(before i: Int) -> Int { i - 1 }
    subscript(position: Int) -> Element { _elements[position] }
    subscript(name: String) -> Element? { _elements.first { $0.name == name } }
    """)

  private static let algorithms: [LibraryTable.Entry] = [
    .source(
      """
      func firstMatch<Output>(of regex: Regex<Output>) -> Regex<Output>.Match? { regex._first(in: self, \(anywhere)) }
      func prefixMatch<Output>(of regex: Regex<Output>) -> Regex<Output>.Match? { regex._first(in: self, \(prefix)) }
      func wholeMatch<Output>(of regex: Regex<Output>) -> Regex<Output>.Match? { regex._first(in: self, \(whole)) }
      func matches<Output>(of regex: Regex<Output>) -> [Regex<Output>.Match] {
        regex._matches(in: self, \(anywhere), limit: .max)
      }
      func contains<Output>(_ regex: Regex<Output>) -> Bool { firstMatch(of: regex) != nil }
      func starts<Output>(with regex: Regex<Output>) -> Bool { prefixMatch(of: regex) != nil }
      func firstRange<Output>(of regex: Regex<Output>) -> Range<String.Index>? { firstMatch(of: regex)?.range }
      func ranges<Output>(of regex: Regex<Output>) -> [Range<String.Index>] { matches(of: regex).map { $0.range } }
      func trimmingPrefix<Output>(_ regex: Regex<Output>) -> Substring {
        self[(prefixMatch(of: regex)?.range.upperBound ?? startIndex)..<endIndex]
      }

      func replacing<Output>(_ regex: Regex<Output>, with replacement: String, maxReplacements: Int = .max) -> Self {
        replacing(regex, maxReplacements: maxReplacements) { _ in replacement }
      }
      func replacing<Output, Replacement: Collection>(
        _ regex: Regex<Output>, maxReplacements: Int = .max,
        with replacement: (Regex<Output>.Match) throws -> Replacement
      ) rethrows -> Self where Replacement.Element == Character {
        if maxReplacements < 0 { _trap("text is replaced a negative number of times") }
        var result = ""
        var position = startIndex
        for match in regex._matches(in: self, \(anywhere), limit: maxReplacements) {
          result.append(contentsOf: self[position..<match.range.lowerBound])
          result.append(contentsOf: try replacement(match))
          position = match.range.upperBound
        }
        result.append(contentsOf: self[position..<endIndex])
        return Self(result)
      }
      mutating func replace<Output>(_ regex: Regex<Output>, with replacement: String, maxReplacements: Int = .max) {
        self = replacing(regex, with: replacement, maxReplacements: maxReplacements)
      }
      """),
    .native(
      "func split<Output>(separator: Regex<Output>, \(StringAlgorithms.splitOptions)) -> [Substring]", .constantTime
    ) { call in
      try StringAlgorithms.split(
        call, at: compile(call[0], call.budget).matches(in: call.text, call.budget).map(\.range))
    },
  ]

  private static let anywhere = Pattern.Extent.anywhere.rawValue
  private static let prefix = Pattern.Extent.prefix.rawValue
  private static let whole = Pattern.Extent.whole.rawValue

  private static func compile(_ regex: Value, _ budget: Budget) throws -> Pattern {
    try Pattern(regex.field(0).asString, .swift, Pattern.Options(rawValue: regex.field(1).asInt), budget)
  }

  private static func output(_ groups: [TextSlice?], of pattern: Pattern, as type: RuntimeType) throws -> Value {
    let values = groups.map { Value.optional($0?.value) }
    if type.nominal?.name == "AnyRegexOutput" {
      return .fields(.array(zip(pattern.names, values).map { .fields(.optional($0.map(Value.string)), $1) }))
    }
    let types = type.nominal == nil ? type.parts : [type]
    guard types.count == groups.count, zip(types, groups).allSatisfy({ $0.wrapped != nil || $1 != nil }) else {
      throw Abandon("the captures of a regular expression do not fit its type")
    }
    return type.nominal == nil ? .record(Record.make(values)) : values[0]
  }
}
