import UIKit
import XCTest

public struct Snapshotting<Value, Format> {
  let view: @MainActor (Value) -> UIView
}

extension Snapshotting where Value == UIViewController, Format == UIImage {
  public static func image(size: CGSize? = nil) -> Snapshotting { Snapshotting { $0.view } }
}

/// Always records. The path is the library's: `__Snapshots__/<file>/<test>.<name>.png`, beside the test's file.
public func assertSnapshot<Value, Format>(
  of value: @autoclosure () throws -> Value, as snapshotting: Snapshotting<Value, Format>, named name: String? = nil,
  file filePath: StaticString = #filePath, testName: String = #function, line: UInt = #line
) {
  let file = URL(filePath: "\(filePath)")
  let folder = "__Snapshots__/" + file.deletingPathExtension().lastPathComponent
  let image = file.deletingLastPathComponent().appending(path: "\(folder)/\(clean(testName)).\(clean(name ?? "1")).png")
  do {
    nonisolated(unsafe) let (value, snapshotting) = (try value(), snapshotting)
    try MainActor.assumeIsolated { try snapshotting.view(value).standInRecord(to: image) }
  } catch {
    XCTFail("\(error)", file: (filePath), line: line)
  }
}

/// Each run of non-word characters becomes one dash, and none stays at either end.
private func clean(_ name: String) -> String {
  name.replacingOccurrences(of: #"\W+"#, with: " ", options: .regularExpression).split(separator: " ").joined(
    separator: "-")
}
