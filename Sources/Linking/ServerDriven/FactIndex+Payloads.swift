import Catalog
import Contracts
import Extraction
import JSON
import PlainText

extension FactIndex {
  /// Nil when the file is no payload of any contract.
  func payload(at path: RepoPath, under contracts: [Contract]) -> Payload? {
    guard case .payload(let bytes) = facts[path] else { return nil }
    let isNamed = configuration.serverDriven.names(payload: path)
    guard isNamed != false else { return nil }
    let decoding = contracts.filter { $0.typeKey != nil }
    let recognised = decoding.compactMap { Payload(recognising: bytes, under: $0) }
    let readings =
      recognised.isEmpty && isNamed == true
      ? decoding.map { Payload(validating: bytes, as: .screen, under: $0) } : recognised
    return readings.best { -$0.problems.count }.first
  }
}

extension Payload {
  /// A test may hold a broken payload on purpose, so there a problem is only a warning.
  func diagnostics(in file: RepoPath) -> [Diagnostic] {
    problems.map { problem in
      let place = problem.pointer.isEmpty ? "" : "at `\(problem.pointer)`, "
      var diagnostic = Diagnostic(problem.rule, file: file, line: problem.line, message: place + problem.message)
      diagnostic.severity =
        problem.isFatal && problem.rule != .limitExceeded && !file.isInTestFolder ? .error : .warning
      return diagnostic
    }
  }
}
