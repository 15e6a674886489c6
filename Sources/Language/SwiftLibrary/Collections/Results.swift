import Interpreter

enum Results {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum Result<Success, Failure: Error>",
      [
        .source(
          """
          case success(Success)
          case failure(Failure)
          func get() throws -> Success {
            switch self {
            case .success(let value): return value
            case .failure(let error): throw error
            }
          }
          func map<New>(_ transform: (Success) -> New) -> Result<New, Failure> { flatMap { .success(transform($0)) } }
          func mapError<New: Error>(_ transform: (Failure) -> New) -> Result<Success, New> {
            flatMapError { .failure(transform($0)) }
          }
          func flatMap<New>(_ transform: (Success) -> Result<New, Failure>) -> Result<New, Failure> {
            switch self {
            case .success(let value): return transform(value)
            case .failure(let error): return .failure(error)
            }
          }
          func flatMapError<New: Error>(_ transform: (Failure) -> Result<Success, New>) -> Result<Success, New> {
            switch self {
            case .success(let value): return .success(value)
            case .failure(let error): return transform(error)
            }
          }
          """)
      ]),
    LibraryTable(
      "extension Result where Failure == any Error",
      [
        .source(
          """
          init(catching body: () throws -> Success) {
            do {
              self = .success(try body())
            } catch {
              self = .failure(error)
            }
          }
          """)
      ]),
    LibraryTable("extension Result: Equatable where Success: Equatable, Failure: Equatable"),
    LibraryTable("extension Result: Hashable where Success: Hashable, Failure: Hashable"),
  ]
}
