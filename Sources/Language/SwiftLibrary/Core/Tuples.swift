import Interpreter

/// The comparisons of tuples, which Swift has for up to six elements.
enum Tuples {
  static let tables = [LibraryTable(globalsOf: "Swift", (2...6).flatMap(comparisons))]

  private static func comparisons(count: Int) -> [LibraryTable.Entry] {
    let names = (0..<count).map { "T\($0)" }
    func declaration(_ sign: String, _ bound: String) -> String {
      let tuple = "(\(names.joined(separator: ", ")))"
      return
        "func \(sign) <\(names.map { "\($0): \(bound)" }.joined(separator: ", "))>(lhs: \(tuple), rhs: \(tuple)) -> Bool"
    }
    let equalities: [LibraryTable.Entry] = [
      .native(declaration("==", "Equatable")) { .bool(try firstDifference($0) == nil) },
      .native(declaration("!=", "Equatable")) { .bool(try firstDifference($0) != nil) },
    ]
    return equalities
      + ["<", "<=", ">", ">="].map { sign in
        .native(declaration(sign, "Comparable")) { call in
          let index = try firstDifference(call) ?? count - 1
          let type = call.type(of: 0).parts[index]
          return try type.call("\(sign)(_:_:)", on: .type(type), try call[0].field(index), try call[1].field(index))
        }
      }
  }

  private static func firstDifference(_ call: NativeCall) throws -> Int? {
    let types = call.type(of: 0).parts
    return try types.indices.first { try !types[$0].areEqual(call[0].field($0), call[1].field($0)) }
  }
}
