import Interpreter

/// The algorithms of every sequence. The commonest are natives, since they are most of a view model's work.
enum SequenceAlgorithms {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension Sequence",
      [
        .native("func map<T>(_ transform: (Element) throws -> T) rethrows -> [T]", .constantTime) { call in
          let transform = try call[0].asFunction
          return try collect(call) { try transform($0) }
        },
        .native("func compactMap<T>(_ transform: (Element) throws -> T?) rethrows -> [T]", .constantTime) { call in
          let transform = try call[0].asFunction
          return try collect(call) { try transform($0).asOptional }
        },
        .native("func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Element]", .constantTime) { call in
          let isIncluded = try call[0].asFunction
          return try collect(call) { try isIncluded($0).asBool ? $0 : nil }
        },
        .native(
          "func reduce<Result>(_ initial: Result, _ next: (Result, Element) throws -> Result) rethrows -> Result",
          .constantTime
        ) { call in
          let next = try call[1].asFunction
          var result = call[0]
          try call.selfType.forEach(in: call.receiver) { element in
            result = try next(result, element)
            return true
          }
          return result
        },
      ])
  ]

  private static func collect(_ call: NativeCall, _ transform: (Value) throws -> Value?) throws -> Value {
    var results: [Value] = []
    try call.selfType.forEach(in: call.receiver) { element in
      if let result = try transform(element) { results.append(result) }
      return true
    }
    return .array(results)
  }
}
