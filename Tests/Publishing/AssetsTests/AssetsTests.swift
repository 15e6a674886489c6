import Assets
import Foundation
import Testing

private let project = URL(fileURLWithPath: #filePath + "/../../../..").standardized

@Test(arguments: ["Public", "Templates", "Config"])
func embeddedFilesEqualThoseOnDiskButForLinesOfComments(folder: String) throws {
  var onDisk: [String: [UInt8]] = [:]
  for entry in try FileManager.default.subpathsOfDirectory(atPath: project.appendingPathComponent(folder).path) {
    let path = "\(folder)/\(entry)"
    guard !path.contains("/."), folder != "Config" || path.hasSuffix(".json") else { continue }
    onDisk[path] = (try? Data(contentsOf: project.appendingPathComponent(path))).map { [UInt8]($0) }
  }
  let embedded = Assets.files.filter { $0.key.hasPrefix("\(folder)/") }
  #expect(!embedded.isEmpty)
  #expect(embedded.keys.sorted() == onDisk.keys.sorted())
  for (path, bytes) in embedded where bytes != onDisk[path] {
    let kept = lines(of: bytes)
    let written = lines(of: onDisk[path] ?? [])
    #expect(folder == "Public" && kept.count == written.count, "\(path)")
    for (new, old) in zip(kept, written) where new != old {
      // A comment of a stylesheet has no mark on its later lines.
      #expect(new.isEmpty && (old.contains(#/^ *[/*]/#) || !old.contains(#/[;{}]$/#)), "\(path): \(old)")
    }
  }
}

private func lines(of bytes: [UInt8]) -> [Substring] {
  String(decoding: bytes, as: UTF8.self).split(separator: "\n", omittingEmptySubsequences: false)
}
