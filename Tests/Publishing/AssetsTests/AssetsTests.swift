import Assets
import Foundation
import Testing

private let project = URL(fileURLWithPath: #filePath + "/../../../..").standardized

@Test(arguments: ["Public", "Templates", "Config"])
func embeddedFilesEqualThoseOnDisk(folder: String) throws {
  var onDisk: [String: [UInt8]] = [:]
  for entry in try FileManager.default.subpathsOfDirectory(atPath: project.appendingPathComponent(folder).path) {
    let path = "\(folder)/\(entry)"
    guard !path.contains("/."), folder != "Config" || path.hasSuffix(".json") else { continue }
    onDisk[path] = (try? Data(contentsOf: project.appendingPathComponent(path))).map { [UInt8]($0) }
  }
  let embedded = Assets.files.filter { $0.key.hasPrefix("\(folder)/") }
  #expect(!embedded.isEmpty)
  #expect(embedded.keys.sorted() == onDisk.keys.sorted())
  #expect(embedded.keys.filter { embedded[$0] != onDisk[$0] } == [])
}
