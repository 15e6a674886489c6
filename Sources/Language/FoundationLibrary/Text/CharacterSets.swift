import Interpreter
import SwiftLibrary
import SwiftProgram

/// `CharacterSet`, whose value is a `ScalarSet`, and the members of strings that take one.
enum CharacterSets {
  static let tables: [LibraryTable] = [
    LibraryTable("struct CharacterSet: Hashable, SetAlgebra", module: "Foundation", namedSets + members + operations),
    LibraryTable("extension StringProtocol", module: "Foundation", stringMembers),
  ]

  private static let spaces = ScalarSet(ScalarCategories(named: "Zs")).union(ScalarSet(charactersIn: "\t\u{200B}"))
  private static let newlines = ScalarSet(charactersIn: "\n\u{B}\u{C}\r\u{85}\u{2028}\u{2029}")

  private static let namedSets: [LibraryTable.Entry] = [
    named("whitespaces", spaces),
    named("newlines", newlines),
    named("whitespacesAndNewlines", spaces.union(newlines)),
    named("letters", ScalarSet(ScalarCategories(named: "L", "M"))),
    named("lowercaseLetters", ScalarSet(ScalarCategories(named: "Ll"))),
    named("uppercaseLetters", ScalarSet(ScalarCategories(named: "Lu", "Lt"))),
    named("capitalizedLetters", ScalarSet(ScalarCategories(named: "Lt"))),
    named("alphanumerics", ScalarSet(ScalarCategories(named: "L", "M", "N"))),
    named("decimalDigits", ScalarSet(ScalarCategories(named: "Nd"))),
    named("punctuationCharacters", ScalarSet(ScalarCategories(named: "P"))),
    named("symbols", ScalarSet(ScalarCategories(named: "S"))),
    named("controlCharacters", ScalarSet(ScalarCategories(named: "Cc", "Cf"))),
    named("nonBaseCharacters", ScalarSet(ScalarCategories(named: "M"))),
    named("urlUserAllowed", allowedInURLs(";")),
    named("urlPasswordAllowed", allowedInURLs(";")),
    named("urlHostAllowed", allowedInURLs(":;[]")),
    named("urlPathAllowed", allowedInURLs("/:@")),
    named("urlQueryAllowed", allowedInURLs("/:;?@")),
    named("urlFragmentAllowed", allowedInURLs("/:;?@")),
  ]

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      typealias Element = Unicode.Scalar
      init() { self.init(charactersIn: "") }
      init(arrayLiteral elements: Unicode.Scalar...) { self.init(elements) }
      init<S: Sequence>(_ scalars: S) where S.Element == Unicode.Scalar {
        var text = String.UnicodeScalarView()
        text.append(contentsOf: scalars)
        self.init(charactersIn: String(text))
      }
      static func == (lhs: CharacterSet, rhs: CharacterSet) -> Bool { lhs.symmetricDifference(rhs).isEmpty }
      func hash(into hasher: inout Hasher) {}
      func isSubset(of other: CharacterSet) -> Bool { subtracting(other).isEmpty }
      func isSuperset(of other: CharacterSet) -> Bool { other.isSubset(of: self) }
      func isDisjoint(with other: CharacterSet) -> Bool { intersection(other).isEmpty }
      mutating func invert() { self = inverted }
      @discardableResult
      mutating func insert(_ scalar: Unicode.Scalar) -> (inserted: Bool, memberAfterInsert: Unicode.Scalar) {
        insert(charactersIn: String(scalar))
        return (true, scalar)
      }
      @discardableResult mutating func update(with scalar: Unicode.Scalar) -> Unicode.Scalar? {
        insert(scalar).memberAfterInsert
      }
      @discardableResult mutating func remove(_ scalar: Unicode.Scalar) -> Unicode.Scalar? {
        defer { remove(charactersIn: String(scalar)) }
        return contains(scalar) ? scalar : nil
      }
      """),
    changes(taking: "String"),
    changes(taking: "Range<Unicode.Scalar>"),
    changes(taking: "ClosedRange<Unicode.Scalar>"),
    .native("init(charactersIn text: String)") { call in
      try call.budget.charge(8 * call[0].asString.utf8.count)
      return .wrapping(ScalarSet(charactersIn: try call[0].asString))
    },
    .native("init(charactersIn range: Range<Unicode.Scalar>)") { try set(from: $0[0], includingEnd: false) },
    .native("init(charactersIn range: ClosedRange<Unicode.Scalar>)") { try set(from: $0[0], includingEnd: true) },
    .native("var inverted: CharacterSet") { .wrapping(try charged($0.receiver, $0).inverted) },
    .native("var isEmpty: Bool") { .bool(try charged($0.receiver, $0).isEmpty($0.budget)) },
    .native("func contains(_ scalar: Unicode.Scalar) -> Bool") { call in
      .bool(try call.receiver.asNative(ScalarSet.self).contains(call[0].asScalar))
    },
  ]

  private static let operations: [LibraryTable.Entry] = [
    operation("union", inPlace: "formUnion") { $0.union($1) },
    operation("intersection", inPlace: "formIntersection") { $0.intersection($1) },
    operation("subtracting", inPlace: "subtract") { $0.subtracting($1) },
    operation("symmetricDifference", inPlace: "formSymmetricDifference") { $0.symmetricDifference($1) },
  ].flatMap(\.self)

  private static let stringMembers: [LibraryTable.Entry] = [
    .native("func trimmingCharacters(in set: CharacterSet) -> String") { call in
      let set = try call[0].asNative(ScalarSet.self)
      var scalars = try call.text.unicodeScalars.drop(while: set.contains)
      while let last = scalars.last, set.contains(last) { scalars.removeLast() }
      return .string(String(scalars))
    },
    .native("func components(separatedBy separator: CharacterSet) -> [String]") { call in
      let separators = try ranges(of: call[0], in: call.text, call.budget)
      return .array(try TextSlice(call.receiver).parts(between: separators).map { .string($0.string) })
    },
    .native(
      """
      func rangeOfCharacter(
        from set: CharacterSet, options: String.CompareOptions = [], range: Range<String.Index>? = nil
      ) -> Range<String.Index>?
      """, .constantTime
    ) { call in
      let options = try CompareOptions(call[1], allowing: [.literal, .backwards, .anchored])
      let text = try TextSlice(call.receiver).limited(to: call[2])
      let found = try ranges(of: call[0], in: call.text(of: text.value), call.budget)
      return .optional(try options.choose(from: found, in: text)?.range)
    },
    .native("func addingPercentEncoding(withAllowedCharacters set: CharacterSet) -> String?", [], percentEncoded),
  ]

  private static func named(_ name: String, _ set: ScalarSet) -> LibraryTable.Entry {
    .native("static var \(name): CharacterSet") { _ in .wrapping(set) }
  }

  private static func allowedInURLs(_ extra: String) -> ScalarSet {
    let letters = "abcdefghijklmnopqrstuvwxyz"
    return ScalarSet(charactersIn: letters + letters.uppercased() + "0123456789!$&'()*+,-.=_~" + extra)
  }

  private static func changes(taking type: String) -> LibraryTable.Entry {
    .source(
      """
      mutating func insert(charactersIn members: \(type)) { formUnion(CharacterSet(charactersIn: members)) }
      mutating func remove(charactersIn members: \(type)) { subtract(CharacterSet(charactersIn: members)) }
      """)
  }

  private static func operation(
    _ name: String, inPlace: String,
    _ combine: @escaping @Sendable (ScalarCategories, ScalarCategories) -> ScalarCategories
  ) -> [LibraryTable.Entry] {
    [
      .source("mutating func \(inPlace)(_ other: CharacterSet) { self = \(name)(other) }"),
      .native("func \(name)(_ other: CharacterSet) -> CharacterSet") { call in
        .wrapping(try charged(call.receiver, call).combined(with: charged(call[0], call), by: combine))
      },
    ]
  }

  private static func charged(_ value: Value, _ call: NativeCall) throws -> ScalarSet {
    let set = try value.asNative(ScalarSet.self)
    try call.budget.charge(set.weight)
    return set
  }

  private static func set(from range: Value, includingEnd: Bool) throws -> Value {
    let start = try range.field(0).asScalar.value
    let end = try range.field(1).asScalar.value + (includingEnd ? 1 : 0)
    return .wrapping(ScalarSet(start..<max(start, end)))
  }

  /// The offsets of each scalar that is in a set.
  private static func ranges(of set: Value, in text: String, _ budget: Budget) throws -> [Range<Int>] {
    let set = try set.asNative(ScalarSet.self)
    var ranges: [Range<Int>] = []
    var offset = 0
    for scalar in text.unicodeScalars {
      let end = offset + UTF8.width(scalar)
      if set.contains(scalar) { ranges.append(offset..<end) }
      offset = end
    }
    try budget.charge(4 * ranges.count)
    return ranges
  }

  @Sendable private static func percentEncoded(_ call: NativeCall) throws -> Value {
    let set = try call[0].asNative(ScalarSet.self)
    let bytes = try call.text.utf8
    // The sets for hosts and paths treat some delimiters by where they stand, and by the version of iOS.
    let isForHostOrPath = set.contains(":") && !set.contains("?")
    guard !isForHostOrPath || !bytes.contains(where: ":;[]".utf8.contains) else {
      throw Abandon("how a delimiter in a host or a path is encoded is not known")
    }
    var result = ""
    for byte in bytes {
      let scalar = Unicode.Scalar(byte)
      let isAllowed = scalar.isASCII && set.contains(scalar)
      result += isAllowed ? String(scalar) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }
    return .string(result)
  }
}
