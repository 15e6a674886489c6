import Interpreter

/// The parts that a `Double` or a `Float` is stored as.
enum FloatingPointBits {
  static let tables = [
    LibraryTable("extension Double", members(of: Double.self, bits: "UInt64") + doubleBits),
    LibraryTable("extension Float", members(of: Float.self, bits: "UInt32") + floatBits),
  ]

  private static let doubleBits: [LibraryTable.Entry] = [
    .native("var bitPattern: UInt64") { .int(Int(truncatingIfNeeded: try $0.receiver.asDouble.bitPattern)) },
    .native("init(bitPattern: UInt64)") { .double(Double(bitPattern: UInt64(truncatingIfNeeded: try $0[0].asInt))) },
  ]

  private static let floatBits: [LibraryTable.Entry] = [
    .native("var bitPattern: UInt32") { .int(Int(Float(try $0.receiver.asDouble).bitPattern)) },
    .native("init(bitPattern: UInt32)") { call in
      let number = Float(bitPattern: UInt32(truncatingIfNeeded: try call[0].asInt))
      guard !number.isSignalingNaN else { throw Abandon("a `Float` that is a signalling NaN cannot be kept") }
      return .double(Double(number))
    },
  ]

  private static func members<Number: BinaryFloatingPoint & SendableMetatype>(of type: Number.Type, bits: String)
    -> [LibraryTable.Entry]
  where Number.Exponent == Int {
    [
      .native("var exponent: Int") { .int(Number(try $0.receiver.asDouble).exponent) },
      .native("var significand: \(type)") { .double(Double(Number(try $0.receiver.asDouble).significand)) },
      .native("var exponentBitPattern: UInt") { .int(Int(Number(try $0.receiver.asDouble).exponentBitPattern)) },
      .native("var significandBitPattern: \(bits)") {
        .int(Int(Number(try $0.receiver.asDouble).significandBitPattern))
      },
      .native("var isSubnormal: Bool") { .bool(Number(try $0.receiver.asDouble).isSubnormal) },
      .native("init(signOf sign: \(type), magnitudeOf magnitude: \(type))") {
        .double(Double(signOf: try $0[0].asDouble, magnitudeOf: try $0[1].asDouble))
      },
    ]
  }
}
