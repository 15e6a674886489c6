// Runs libFuzzer on the parser that $PARSER names. Without one, it lists them.
import Foundation
import Fuzzing

typealias Callback = @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32

@_silgen_name("LLVMFuzzerRunDriver")
func runDriver(
  _ count: UnsafeMutablePointer<Int32>,
  _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>, _ callback: Callback
) -> Int32

enum Chosen {
  static let parser = Parser.all.first { $0.name == ProcessInfo.processInfo.environment["PARSER"] }
}

/// libFuzzer links against this name. A parser's only way to fail is a trap or a hang.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
  _ = Chosen.parser?.run(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}

guard let parser = Chosen.parser else {
  for parser in Parser.all { print(parser.name) }
  exit(0)
}
if let corpus = CommandLine.arguments.last {
  for (number, seed) in parser.seeds.enumerated() {
    try Data(seed).write(to: URL(filePath: "\(corpus)/seed-\(number)"))
  }
}
var count = CommandLine.argc
var arguments = CommandLine.unsafeArgv
exit(runDriver(&count, &arguments, testOneInput))
