import Foundation
import Interpreter

/// The functions of C's maths library, for `Double`, `Float` and `CGFloat`.
enum MathFunctions {
  static let tables = [
    LibraryTable(globalsOf: "Foundation", exact + trigonometric + hyperbolic + exponential + binary + others)
  ]

  /// Swift has each of these for any floating-point type, beside C's own for `Double` and `Float`.
  private static let exact: [LibraryTable.Entry] =
    [
      ("sqrt", "x.squareRoot()"), ("floor", "x.rounded(.down)"), ("ceil", "x.rounded(.up)"), ("round", "x.rounded()"),
      ("trunc", "x.rounded(.towardZero)"), ("fabs", "x.magnitude"),
    ].map { name, body in
      .source(
        """
        func \(name)<T: FloatingPoint>(_ x: T) -> T { \(body) }
        func \(name)(_ x: Double) -> Double { \(body) }
        func \(name)f(_ x: Float) -> Float { \(body) }
        """)
    }
    + [("fmod", "truncatingRemainder"), ("remainder", "remainder")].map { name, method in
      .source(
        """
        func \(name)<T: FloatingPoint>(_ x: T, _ y: T) -> T { x.\(method)(dividingBy: y) }
        func \(name)(_ x: Double, _ y: Double) -> Double { x.\(method)(dividingBy: y) }
        func \(name)f(_ x: Float, _ y: Float) -> Float { x.\(method)(dividingBy: y) }
        """)
    }

  private static let trigonometric: [LibraryTable.Entry] = [
    unary("sin", sin, sinf), unary("cos", cos, cosf), unary("tan", tan, tanf),
    unary("asin", asin, asinf), unary("acos", acos, acosf), unary("atan", atan, atanf),
  ].flatMap(\.self)

  private static let hyperbolic: [LibraryTable.Entry] = [
    unary("sinh", sinh, sinhf), unary("cosh", cosh, coshf), unary("tanh", tanh, tanhf),
    unary("asinh", asinh, asinhf), unary("acosh", acosh, acoshf), unary("atanh", atanh, atanhf),
  ].flatMap(\.self)

  private static let exponential: [LibraryTable.Entry] = [
    unary("exp", exp, expf), unary("exp2", exp2, exp2f), unary("expm1", expm1, expm1f), unary("cbrt", cbrt, cbrtf),
    unary("log", log, logf), unary("log2", log2, log2f), unary("log10", log10, log10f), unary("log1p", log1p, log1pf),
    unary("rint", rint, rintf),
  ].flatMap(\.self)

  private static let binary: [LibraryTable.Entry] = [
    binary("pow", pow, powf), binary("atan2", atan2, atan2f), binary("hypot", hypot, hypotf),
    binary("fmin", fmin, fminf), binary("fmax", fmax, fmaxf), binary("copysign", copysign, copysignf),
  ].flatMap(\.self)

  private static let others: [LibraryTable.Entry] = [
    .native("func lround(_ x: Double) -> Int", [], nearestInteger),
    .native("func lroundf(_ x: Float) -> Int", [], nearestInteger),
    .native("func llround(_ x: Double) -> Int64", [], nearestInteger),
    .source(
      """
      func modf<T: FloatingPoint>(_ x: T) -> (T, T) {
        let whole = x.rounded(.towardZero)
        let size = x.isInfinite ? 0 : (x - whole).magnitude
        return (whole, x.sign == .minus ? -size : size)
      }
      var M_PI: Double { .pi }
      var M_E: Double { 2.718281828459045 }
      """),
  ]

  @Sendable private static func nearestInteger(_ call: NativeCall) throws -> Value {
    guard let number = Int(exactly: try call[0].asDouble.rounded()) else {
      throw Abandon("what `lround` gives for a number that does not fit depends on the processor")
    }
    return .int(number)
  }

  private static func unary(
    _ name: String, _ double: @escaping @Sendable (Double) -> Double, _ float: @escaping @Sendable (Float) -> Float
  ) -> [LibraryTable.Entry] {
    let wide = ["Double", "CGFloat"].map { type in
      LibraryTable.Entry.native("func \(name)(_ x: \(type)) -> \(type)") { .double(double(try $0[0].asDouble)) }
    }
    let narrow = [name, name + "f"].map { name in
      LibraryTable.Entry.native("func \(name)(_ x: Float) -> Float") {
        .double(Double(float(Float(try $0[0].asDouble))))
      }
    }
    return wide + narrow
  }

  private static func binary(
    _ name: String, _ double: @escaping @Sendable (Double, Double) -> Double,
    _ float: @escaping @Sendable (Float, Float) -> Float
  ) -> [LibraryTable.Entry] {
    let wide = ["Double", "CGFloat"].map { type in
      LibraryTable.Entry.native("func \(name)(_ x: \(type), _ y: \(type)) -> \(type)") {
        .double(double(try $0[0].asDouble, try $0[1].asDouble))
      }
    }
    let narrow = [name, name + "f"].map { name in
      LibraryTable.Entry.native("func \(name)(_ x: Float, _ y: Float) -> Float") {
        .double(Double(float(Float(try $0[0].asDouble), Float(try $0[1].asDouble))))
      }
    }
    return wide + narrow
  }
}
