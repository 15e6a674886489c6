import UIKit
import XCTest

open class FBSnapshotTestCase: XCTestCase {
  open var recordMode = false
}

extension FBSnapshotTestCase {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// Only records. The path is the library's: `<folder>_64/<Module.Class>/<selector>_<identifier>@3x.png`.
  public func FBSnapshotVerifyView(
    _ view: UIView, identifier: String? = nil, file: StaticString = #filePath, line: UInt = #line
  ) {
    guard recordMode, let folder = ProcessInfo.processInfo.environment["FB_REFERENCE_IMAGE_DIR"] else {
      return XCTFail("no reference image", file: file, line: line)
    }
    // Objective-C sees a method that throws under this selector.
    let selector = "\(name.split(separator: ".").last ?? "")AndReturnError:"
    let scalars = "\(selector)_\(identifier ?? "")".unicodeScalars.map { scalar in
      CharacterSet.punctuationCharacters.union(.whitespaces).contains(scalar) ? "_" : String(scalar)
    }
    let image = URL(filePath: "\(folder)_64/\(String(reflecting: type(of: self)))/\(scalars.joined())@3x.png")
    XCTAssertNoThrow(try MainActor.assumeIsolated { try view.standInRecord(to: image) }, file: file, line: line)
  }
}
