import Disk
import Git
import Review

extension Flag {
  static let base = Flag(
    "--base", "REF", summary: "Show changes against this commit, or since parting from this branch (default HEAD)")
  static let failures = Flag(
    "--failures", "FOLDER", summary: "Also show the images that failed tests leave in this folder")
}

extension Arguments {
  func baseRef() throws(UsageError) -> String {
    try values(of: .base, like: "origin/main") { Git.isWellFormed($0) ? $0 : nil }.last ?? "HEAD"
  }

  var failureFolder: FailureFolder? { value(of: .failures).map { FailureFolder(Disk.absoluteKeepingLinks($0)) } }
}
