import Interpreter
import SwiftLibrary
import SwiftProgram

/// `NSRegularExpression` and its results.
enum NSRegularExpressions {
  static let tables: [LibraryTable] = [
    LibraryTable("class NSRegularExpression", module: "Foundation", [optionSets, members] + natives),
    LibraryTable(
      "class NSTextCheckingResult", module: "Foundation",
      [
        .source(
          """
          let _ranges: [NSRange]
          let _names: [String?]
          init(_ranges ranges: [NSRange], names: [String?]) {
            _ranges = ranges
            _names = names
          }
          var range: NSRange { _ranges[0] }
          var numberOfRanges: Int { _ranges.count }
          func range(at position: Int) -> NSRange { _ranges[position] }
          func range(withName name: String) -> NSRange {
            _names.firstIndex(of: name).map { _ranges[$0] } ?? NSRange(location: NSNotFound, length: 0)
          }
          """)
      ]),
  ]

  /// The options that are left out here are those whose effect is not known.
  private static let optionSets = LibraryTable.Entry.source(
    """
    struct Options: OptionSet {
      let rawValue: UInt
      init(rawValue: UInt) { self.rawValue = rawValue }
      static let caseInsensitive = Options(rawValue: 1)
      static let allowCommentsAndWhitespace = Options(rawValue: 2)
      static let dotMatchesLineSeparators = Options(rawValue: 8)
      static let anchorsMatchLines = Options(rawValue: 16)
    }
    struct MatchingOptions: OptionSet {
      let rawValue: UInt
      init(rawValue: UInt) { self.rawValue = rawValue }
      static let anchored = MatchingOptions(rawValue: 4)
    }
    """)

  private static let search = "in string: String, options: MatchingOptions = [], range: NSRange"

  private static let members = LibraryTable.Entry.source(
    """
    let pattern: String
    let options: Options
    let _names: [String?]

    init(pattern: String, options: Options = []) throws {
      _names = try NSRegularExpression._names(in: pattern, options)
      self.pattern = pattern
      self.options = options
    }

    var numberOfCaptureGroups: Int { _names.count - 1 }

    func matches(\(search)) -> [NSTextCheckingResult] {
      _ranges(in: string, options, range, limit: .max).map { NSTextCheckingResult(_ranges: $0, names: _names) }
    }
    func firstMatch(\(search)) -> NSTextCheckingResult? {
      _ranges(in: string, options, range, limit: 1).first.map { NSTextCheckingResult(_ranges: $0, names: _names) }
    }
    func numberOfMatches(\(search)) -> Int {
      _ranges(in: string, options, range, limit: .max).count
    }
    func rangeOfFirstMatch(\(search)) -> NSRange {
      firstMatch(in: string, options: options, range: range)?.range ?? NSRange(location: NSNotFound, length: 0)
    }
    """)

  private static let natives: [LibraryTable.Entry] = [
    .native("static func _names(in pattern: String, _ options: Options) throws -> [String?]") { call in
      .array(try compile(call[0], call[1], call.budget).names.map { .optional($0.map(Value.string)) })
    },
    .native(
      "func _ranges(in string: String, _ options: MatchingOptions, _ range: NSRange, limit: Int) -> [[NSRange]]", [],
      ranges),
    .native("func stringByReplacingMatches(\(search), withTemplate template: String) -> String") { call in
      guard try call[1].field(0).asInt == 0 else { throw Abandon("an option for matching is not known") }
      let whole = try TextSlice(call[0])
      let part = try whole.requiredSlice(nsRange: call[2], call.budget)
      let changed = try pattern(of: call).replacingMatches(in: part.string, template: call[3].asString, call.budget)
      return .string(try whole.replacing([part.bounds], call.budget) { _ in changed })
    },
    escaping("escapedPattern", #"*?+[(){}^$|\./"#),
    escaping("escapedTemplate", #"\$"#),
  ]

  private static func compile(_ source: Value, _ options: Value, _ budget: Budget) throws -> Pattern {
    try Pattern(source.asString, .icu, Pattern.Options(rawValue: options.field(0).asInt), budget)
  }

  private static func pattern(of call: NativeCall) throws -> Pattern {
    let type = call.selfType
    return try compile(type.get("pattern", of: call.receiver), type.get("options", of: call.receiver), call.budget)
  }

  @Sendable private static func ranges(_ call: NativeCall) throws -> Value {
    let options = try call[1].field(0).asInt
    guard options == 0 || options == 4 else { throw Abandon("an option for matching is not known") }
    let text = try TextSlice(call[0]).requiredSlice(nsRange: call[2], call.budget)
    let matches = try pattern(of: call).matches(
      in: text.string, extent: options == 0 ? .anywhere : .prefix, limit: call[3].asInt, call.budget)
    // Each offset is counted from the one before, so that many matches take one pass over the text.
    var latest = (utf8: text.start, utf16: try call[2].field(0).asInt)
    func utf16Offset(_ offset: Int) throws -> Int {
      let distance = try text.distance(from: latest.utf8, to: text.start + offset, .utf16, call.budget)
      latest = (text.start + offset, latest.utf16 + distance)
      return latest.utf16
    }
    func nsRange(_ range: Range<Int>?) throws -> Value {
      guard let range else { return .fields(.int(.max), .int(0)) }
      let location = try utf16Offset(range.lowerBound)
      return .fields(.int(location), .int(try utf16Offset(range.upperBound) - location))
    }
    return .array(try matches.map { .array(try $0.groups.map(nsRange)) })
  }

  private static func escaping(_ name: String, _ special: String) -> LibraryTable.Entry {
    .native("static func \(name)(for string: String) -> String") { call in
      .string(
        try call[0].asString.unicodeScalars.map { special.unicodeScalars.contains($0) ? "\\\($0)" : "\($0)" }.joined())
    }
  }
}

extension Pattern {
  /// In the template, `$1` stands for a group and a backslash escapes what follows it.
  func replacingMatches(in text: String, template: String, _ budget: Budget) throws -> String {
    let matches = try matches(in: text, budget)
    let whole = TextSlice(text)
    return try whole.replacing(matches.map(\.range), budget) { number in
      try budget.charge(template.utf8.count)
      var rest = template.unicodeScalars[...]
      var result = ""
      while let scalar = rest.popFirst() {
        guard scalar == "$", let group = try takeGroup(from: &rest) else {
          if let literal = scalar == "\\" ? rest.popFirst() : scalar { result.unicodeScalars.append(literal) }
          continue
        }
        guard let range = matches[number].groups[group] else { continue }
        try budget.charge(bytes: range.count)
        result += try whole.part(range).substring
      }
      return result
    }
  }

  /// Reads what follows a dollar sign. With fewer than ten groups, only one digit counts.
  private func takeGroup(from rest: inout Substring.UnicodeScalarView) throws -> Int? {
    guard let first = rest.first, first == "{" || ("0"..."9").contains(first) else { return nil }
    guard names.count <= 10, let group = Int(String(first)), group < names.count else {
      throw Abandon("which group a template means is not known")
    }
    rest.removeFirst()
    return group
  }
}
