import Interpreter
import SwiftProgram

/// Random numbers, elements and orders. The toolchain turns a generator's bits into numbers, so that a generator with a
/// seed gives what it does on iOS. The system's generator starts from the same state in every run.
enum Randomness {
  static let tables = generators + numbers + collections

  private static let using = "using generator: inout some RandomNumberGenerator"

  private static let generators: [LibraryTable] = [
    LibraryTable("protocol RandomNumberGenerator", [.source("mutating func next() -> UInt64")]),
    LibraryTable(
      "extension RandomNumberGenerator",
      [
        .source(
          """
          mutating func next<T: FixedWidthInteger & UnsignedInteger>(upperBound: T) -> T {
            T.random(in: 0..<upperBound, using: &self)
          }
          """)
      ]),
    LibraryTable(
      "struct SystemRandomNumberGenerator: RandomNumberGenerator",
      [
        .source("init() {}"),
        .native("mutating func next() -> UInt64") {
          .int(Int(truncatingIfNeeded: splitMix(&$0.interpreter.randomState)))
        },
      ]),
  ]

  private static let numbers: [LibraryTable] = [
    LibraryTable("extension FixedWidthInteger", ranged(integer)),
    LibraryTable("extension BinaryFloatingPoint", ranged(real)),
    LibraryTable(
      "extension Bool",
      [
        withSystemGenerator("static func random() -> Bool", "random(using: &generator)"),
        .native("static func random(\(using)) -> Bool") { call in
          try Generator.lending(argument: 0, of: call) { .bool(.random(using: &$0)) }
        },
      ]),
  ]

  private static let collections: [LibraryTable] = [
    LibraryTable(
      "extension Collection",
      [
        withSystemGenerator("func randomElement() -> Element?", "randomElement(using: &generator)"),
        .source(
          """
          func randomElement(\(using)) -> Element? {
            if isEmpty { return nil }
            return .some(self[index(startIndex, offsetBy: Int.random(in: 0..<count, using: &generator))])
          }
          """),
      ]),
    LibraryTable(
      "extension Sequence",
      [
        withSystemGenerator("func shuffled() -> [Element]", "shuffled(using: &generator)"),
        .native("func shuffled(\(using)) -> [Element]") { call in
          let elements = try call.ownElements
          return try Generator.lending(argument: 0, of: call) { .array(elements.shuffled(using: &$0)) }
        },
      ]),
    LibraryTable(
      "extension MutableCollection where Self: RandomAccessCollection",
      [
        .source(
          """
          mutating func shuffle() { _overwrite(startIndex..<endIndex, with: shuffled()) }
          mutating func shuffle(\(using)) {
            _overwrite(startIndex..<endIndex, with: shuffled(using: &generator))
          }
          """)
      ]),
  ]

  /// Lets the toolchain draw from an interpreted generator.
  private struct Generator: RandomNumberGenerator {
    let call: NativeCall
    let position: Int
    var failure: (any Error)?
    /// Once the interpreted generator has failed, this one lets the toolchain finish.
    var spareState: UInt64 = 0

    static func lending(argument position: Int, of call: NativeCall, _ work: (inout Generator) throws -> Value) throws
      -> Value
    {
      var generator = Generator(call: call, position: position)
      let result = try work(&generator)
      if let failure = generator.failure { throw failure }
      return result
    }

    mutating func next() -> UInt64 {
      guard failure == nil else { return splitMix(&spareState) }
      do {
        return UInt64(truncatingIfNeeded: try call.type(of: position).call("next()", changing: &call[position]).asInt)
      } catch {
        failure = error
        return splitMix(&spareState)
      }
    }
  }

  private typealias Draw = @Sendable (NativeCall, _ includesEnd: Bool, inout Generator) throws -> Value

  private static let emptyRange = Halt.trap("a random number is drawn from a range that is empty or infinite")

  private static func ranged(_ draw: @escaping Draw) -> [LibraryTable.Entry] {
    ["Range", "ClosedRange"].flatMap { name -> [LibraryTable.Entry] in
      [
        withSystemGenerator(
          "static func random(in range: \(name)<Self>) -> Self", "random(in: range, using: &generator)"),
        .native("static func random(in range: \(name)<Self>, \(using)) -> Self") { call in
          try Generator.lending(argument: 1, of: call) { try draw(call, call.type(of: 0).builtin == .closedRange, &$0) }
        },
      ]
    }
  }

  private static func withSystemGenerator(_ declaration: String, _ result: String) -> LibraryTable.Entry {
    .source(
      """
      \(declaration) {
        var generator = SystemRandomNumberGenerator()
        return \(result)
      }
      """)
  }

  /// An offset from the start is drawn as an unsigned number of the type's width, on which the result depends.
  @Sendable private static func integer(_ call: NativeCall, includesEnd: Bool, _ generator: inout Generator) throws
    -> Value
  {
    let format = try call.selfType.format
    let start = format.number(from: try call[0].field(0).asInt)
    let widest = format.number(from: try call[0].field(1).asInt) - start - (includesEnd ? 0 : 1)
    guard widest >= 0 else { throw emptyRange }
    func offset<Unsigned: FixedWidthInteger>(as type: Unsigned.Type) -> Int128 {
      Int128(Unsigned.random(in: 0...Unsigned(clamping: widest), using: &generator))
    }
    let drawn =
      switch format.bits {
      case 8: offset(as: UInt8.self)
      case 16: offset(as: UInt16.self)
      case 32: offset(as: UInt32.self)
      default: offset(as: UInt64.self)
      }
    // A draw from all of a type's values is taken as it is.
    let isWhole = widest == format.range.upperBound - format.range.lowerBound
    return try call.selfType.truncating(isWhole ? drawn : start + drawn)
  }

  @Sendable private static func real(_ call: NativeCall, includesEnd: Bool, _ generator: inout Generator) throws
    -> Value
  {
    func number<Real: BinaryFloatingPoint>(as type: Real.Type) throws -> Value
    where Real.RawSignificand: FixedWidthInteger {
      let start = Real(try call[0].field(0).asDouble)
      let end = Real(try call[0].field(1).asDouble)
      guard (end - start).isFinite, includesEnd ? start <= end : start < end else { throw emptyRange }
      let drawn: Real =
        includesEnd ? .random(in: start...end, using: &generator) : .random(in: start..<end, using: &generator)
      return .double(Double(drawn))
    }
    return call.selfType.builtin == .float ? try number(as: Float.self) : try number(as: Double.self)
  }

  /// This is the SplitMix64 generator of Steele, Lea and Flood.
  private static func splitMix(_ state: inout UInt64) -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return bits ^ (bits >> 31)
  }
}
