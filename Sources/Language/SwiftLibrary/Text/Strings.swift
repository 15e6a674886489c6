import Interpreter
import SwiftProgram

/// `String`, its index, and `StaticString`.
enum Strings {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct String: StringProtocol, RangeReplaceableCollection, CustomDebugStringConvertible, TextOutputStream",
      TextCollection(unit: .character, slice: "Substring").entries + TextEditing.entries(of: .character)
        + StringViews.properties(of: "String") + StringAlgorithms.shortCuts + initializers + members),
    LibraryTable("extension String.Index", indexMembers),
    LibraryTable("protocol TextOutputStream", [.source("mutating func write(_ string: String)")]),
    LibraryTable(
      "struct StaticString: ExpressibleByStringLiteral, CustomStringConvertible, CustomDebugStringConvertible",
      [
        .native("init(stringLiteral value: StaticString)", .constantTime) { $0[0] },
        .native("var description: String", .constantTime) { $0.receiver },
        .source(
          """
          init() { self = "" }
          var debugDescription: String { description.debugDescription }
          var utf8CodeUnitCount: Int { description.utf8.count }
          """),
      ]),
  ]

  private static let initializers: [LibraryTable.Entry] = [
    .source(
      """
      init() { self = "" }
      init(_ other: String) { self = other }
      init(stringLiteral value: String) { self = value }
      init<T: LosslessStringConvertible>(_ value: T) { self = value.description }
      init(_ scalar: Unicode.Scalar) { self = scalar.description }
      init(_ scalars: String.UnicodeScalarView) { self = scalars.description }
      init(_ scalars: Substring.UnicodeScalarView) { self.init(Substring(scalars)) }
      init(_ codeUnits: String.UTF8View) { self = codeUnits.description }
      init(_ codeUnits: String.UTF16View) { self = codeUnits.description }
      init(repeating character: Character, count: Int) { self.init(repeating: String(character), count: count) }
      """),
    .native("init<T>(describing value: T)") { .string(try $0.type(of: 0).describe($0[0])) },
    .native("init<T>(reflecting value: T)") { .string(try $0.type(of: 0).describe($0[0], isDebug: true)) },
    .native("init(_ character: Character)", .constantTime) { $0[0] },
    .native("init(_ substring: Substring)", .constantTime) { .string(try $0.text(0)) },
    .native("init<S: StringProtocol>(_ other: S)", .constantTime) { .string(try $0.text(0)) },
    .native("init<S: Sequence>(_ characters: S) where S.Element == Character") {
      .string(try TextEditing.text(ofSequence: 0, $0))
    },
    .native("init?(_ codeUnits: Substring.UTF8View)", [], wholeScalars),
    .native("init?(_ codeUnits: Substring.UTF16View)", [], wholeScalars),
    .native("init(repeating text: String, count: Int)", .constantTime) { call in
      let text = try call[0].asString
      let count = try call[1].asInt
      guard count >= 0 else { throw Halt.trap("a string is repeated a negative number of times") }
      guard !text.isEmpty else { return .string("") }
      let size = text.utf8.count.multipliedReportingOverflow(by: count)
      try call.budget.charge(size.overflow ? .max : size.partialValue / 4)
      return .string(String(repeating: text, count: count))
    },
    .native("init<T: BinaryInteger>(_ value: T, radix: Int = 10, uppercase: Bool = false)") { call in
      let number = try call[0].asInt
      let radix = try call[1].asInt
      let uppercase = try call[2].asBool
      guard (2...36).contains(radix) else { throw Halt.trap("a radix is not between 2 and 36") }
      guard let format = call.type(of: 0).integer else { throw call[0].unexpected }
      let exact = format.isSigned ? Int128(number) : Int128(UInt(bitPattern: number))
      return .string(String(exact, radix: radix, uppercase: uppercase))
    },
    decoding(UTF8.self, from: "UInt8"),
    decoding(UTF16.self, from: "UInt16"),
    decoding(UTF32.self, from: "UInt32"),
  ]

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      struct Index: Hashable, Comparable {}
      var description: String { self }
      func hash(into hasher: inout Hasher) { hasher.combine(self) }
      mutating func write(_ other: String) { self += other }
      """),
    .native("var debugDescription: String") { .string(try $0.receiver.asString.debugDescription) },
    .native("static func == (lhs: String, rhs: String) -> Bool", .constantTime) {
      .bool(try $0.selfType.areEqual($0[0], $0[1]))
    },
    .native("static func < (lhs: String, rhs: String) -> Bool", .constantTime) {
      .bool(try $0.selfType.isLess($0[0], $0[1]))
    },
    .native("static func + (lhs: String, rhs: String) -> String", .constantTime) { call in
      let left = try call[0].asString
      let right = try call[1].asString
      try call.budget.charge(bytes: left.utf8.count + right.utf8.count)
      return .string(right.isEmpty ? left : left + right)
    },
    .native("static func += (lhs: inout String, rhs: String)", .constantTime) { call in
      let addition = try call[1].asString
      return try TextEditing.append(addition, to: &call[0], call.budget)
    },
    .native("mutating func append(_ other: String)", .constantTime) { call in
      let addition = try call[0].asString
      return try TextEditing.append(addition, to: &call.receiver, call.budget)
    },
  ]

  private static let indexMembers: [LibraryTable.Entry] = [
    .native("static func == (lhs: String.Index, rhs: String.Index) -> Bool") { .bool(try $0[0].asInt == $0[1].asInt) },
    .native("static func < (lhs: String.Index, rhs: String.Index) -> Bool") { .bool(try $0[0].asInt < $0[1].asInt) },
    .native("var _offset: Int") { $0.receiver },
    .source(
      """
      func hash(into hasher: inout Hasher) { hasher.combine(_offset) }
      func utf16Offset<S: StringProtocol>(in text: S) -> Int {
        text.utf16.distance(from: text.startIndex, to: self)
      }
      init?(_ index: String.Index, within text: String) {
        guard index <= text.endIndex, text.index(index, offsetBy: 0) == index else { return nil }
        self = index
      }
      func samePosition(in text: String) -> String.Index? { String.Index(self, within: text) }
      """),
    .native("init<S: StringProtocol>(utf16Offset offset: Int, in text: S)", .constantTime) { call in
      let text = try call.slice(1)
      guard let index = try text.move(text.start, by: call[0].asInt, .utf16, call.budget) else {
        throw TextUnit.utf16.outOfBounds
      }
      return .int(index)
    },
  ]

  @Sendable private static func wholeScalars(_ call: NativeCall) throws -> Value {
    let text = try call.slice(0)
    return text.alignedToScalars.bounds == text.bounds ? .string(try call.text(0)) : .null
  }

  private static func decoding<Encoding: Unicode.Encoding & SendableMetatype>(_: Encoding.Type, from unit: String)
    -> LibraryTable.Entry
  {
    let name = "UTF\(Encoding.CodeUnit.bitWidth)"
    return .native(
      "init<C: Collection>(decoding codeUnits: C, as encoding: Unicode.\(name).Type) where C.Element == \(unit)"
    ) { call in
      let units = try call.type(of: 0).elements(of: call[0]).map { Encoding.CodeUnit(truncatingIfNeeded: try $0.asInt) }
      return .string(String(decoding: units, as: Encoding.self))
    }
  }
}
