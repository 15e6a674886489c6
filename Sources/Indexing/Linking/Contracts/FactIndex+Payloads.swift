import Catalog
import Containers
import Contracts
import Extraction
import JSON
import Paths

extension FactIndex {
  /// Reads a file under the contract that fits it best. Gives nil when the file is no payload of any contract.
  func payload(at path: RepoPath, under contracts: ContractList) -> Payload? {
    guard case .payload(let bytes) = facts[path] else { return nil }
    let isNamed = configuration.contracts.names(payload: path)
    guard isNamed != false else { return nil }
    let text = PayloadText(bytes)
    let recognised = contracts.contracts(near: path, withAnyOf: text.strings).compactMap { contract in
      text.recognisedPayload(under: contract).map { (contract: contract, payload: $0) }
    }
    let readings =
      recognised.isEmpty && isNamed == true
      ? contracts.contracts(near: path).map { (contract: $0, payload: text.payload(as: .screen, under: $0)) }
      : recognised
    // The fewest problems come last, or a lenient contract would hide a payload's faults under its own.
    return readings.best { $0.payload.knownBlockCount(under: $0.contract) }
      .best { $0.contract.declaration.file.nearness(to: path) }
      .best { -$0.payload.problems.count }.first?.payload
  }

  /// A `payloads` setting under which nothing is checked would let every run of CI pass.
  var unusedPayloadsSetting: Diagnostic? {
    let settings = configuration.contracts
    guard let file = configuration.file, !settings.payloads.isEmpty else { return nil }
    let message =
      "no payload is checked, since no file matches or there is no contract; correct \"payloads\" under \"serverDriven\""
    return Diagnostic(.unusedConfiguration, file: file, line: settings.line, message: message)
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
