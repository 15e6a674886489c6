import Catalog
import JSON
import Localising
import Paths
import PlainText

/// Finds the first fault of a string table.
///
/// An app may have tens of megabytes of them, so a sound file costs one pass over its bytes, and no table is built.
enum StringTableCheck {
  /// A table may also be a property list in XML or binary, or a pointer to a file that Git LFS has not fetched.
  private static let otherFormats = ["<?xml", "<!DOCTYPE", "<plist", "bplist", "version https://git-lfs"]

  static func problem(in raw: [UInt8], at path: RepoPath) -> Diagnostic? {
    let bytes = CleanText.transcodedToUTF8(raw)
    let start = bytes.drop { $0 <= UInt8(ascii: " ") }
    guard !otherFormats.contains(where: { start.starts(with: $0.utf8) }) else { return nil }
    if path.fileExtension == "xcstrings" {
      return JSONSkimmer.isSurelyValid(bytes) ? nil : problem(inCatalog: CleanText.bytes(from: raw), at: path)
    }
    // A faulty file is scanned again as clean text, whose lines all end in `\n` and so can be counted.
    return fault(inStrings: bytes) == nil ? nil : problem(inStrings: CleanText.bytes(from: raw), at: path)
  }

  private static func problem(inCatalog bytes: [UInt8], at path: RepoPath) -> Diagnostic? {
    do {
      guard try JSONNode.parse(bytes, asFoundation: true) == nil else { return nil }
      let message = "the String Catalog is empty; restore it from git, or delete it"
      return Diagnostic(.malformedResource, file: path, line: 1, message: message)
    } catch {
      return Diagnostic(malformed: path, error)
    }
  }

  private static func problem(inStrings bytes: [UInt8], at path: RepoPath) -> Diagnostic? {
    // A zero byte means UTF-16 with no byte order mark, which is not read here but which Xcode may accept.
    guard !bytes.contains(byte: 0), let fault = fault(inStrings: bytes) else { return nil }
    let line = bytes[..<fault.offset].count { $0 == UInt8(ascii: "\n") } + 1
    return Diagnostic(.malformedResource, file: path, line: line, message: fault.message)
  }

  private static func fault(inStrings bytes: [UInt8]) -> StringsScanner.Fault? {
    var scanner = StringsScanner(bytes)
    do {
      while try scanner.next() != nil {}
      return nil
    } catch {
      return error
    }
  }
}
