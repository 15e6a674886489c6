import Foundation
import Subprocess
import Testing

private func shell(_ script: String, mergesErrors: Bool = false) throws -> Subprocess {
  try Subprocess(["sh", "-c", script], environment: ["GREETING": "hello"], mergesErrors: mergesErrors)
}

private func text(_ bytes: [UInt8]?) -> String? { bytes.map { String(decoding: $0, as: UTF8.self) } }

@Test func noShellReadsTheArguments() throws {
  let process = try Subprocess(["printf", "%s", "$HOME; *"], environment: [:], mergesErrors: false)
  #expect(text(process.read()) == "$HOME; *")
}

@Test func aProgramHasOnlyTheEnvironmentThatItIsGiven() throws {
  #expect(try text(shell(#"echo "$GREETING[$HOME]""#).read()) == "hello[]\n")
}

@Test(arguments: [(false, "out\n"), (true, "out\nerror\n")])
func errorsAreDroppedOrMerged(mergesErrors: Bool, expected: String) throws {
  #expect(try text(shell("echo out; echo error >&2", mergesErrors: mergesErrors).read()) == expected)
}

@Test func outputIsReadByDelimiterOrByCount() throws {
  let process = try shell("printf one,two,three")
  let comma = UInt8(ascii: ",")
  #expect(text(process.read(until: comma)) == "one")
  #expect(text(process.read(count: 4)) == "two,")
  #expect(text(process.read(until: comma)) == "three")
  #expect(process.read(until: comma) == nil)
}

@Test func aProgramAnswersWhatIsWrittenUntilASignalEndsIt() throws {
  let process = try Subprocess(["cat"], environment: [:], isInteractive: true, mergesErrors: false)
  #expect(process.write("ping\n"))
  #expect(text(process.read(until: UInt8(ascii: "\n"))) == "ping")
  process.signal(SIGTERM)
  #expect(process.wait() == 128 + Int(SIGTERM))
}

@Test func waitingGivesTheExitStatus() throws {
  #expect(try shell("exit 3").wait() == 3)
}

@Test func aMissingProgramCannotBeLaunched() {
  #expect(throws: Subprocess.LaunchError.self) {
    try Subprocess(["/no/such/program"], environment: [:], mergesErrors: false)
  }
}
