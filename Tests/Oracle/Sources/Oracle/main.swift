import Foundation

// Compares the outline with SwiftSyntax on the files whose paths arrive on standard input, each ended by a zero byte.
let thread = Thread {
  let paths = FileHandle.standardInput.readDataToEndOfFile().split(separator: 0)
  var comparison = Comparison()
  for path in paths.map({ String(decoding: $0, as: UTF8.self) }).sorted() { comparison.check(path) }
  print(comparison.summary)
  exit(comparison.succeeded ? 0 : 1)
}
// SwiftSyntax recurses on long `else if` and member chains.
thread.stackSize = 512 << 20
thread.start()
dispatchMain()
