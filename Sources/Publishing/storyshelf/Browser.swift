import Foundation

/// Asks the desktop to show a page, and says so if it cannot. Does not wait.
func openInBrowser(_ url: String, warn: @escaping @Sendable (String) -> Void) {
  #if os(macOS)
    let opener = "open"
  #else
    let opener = "xdg-open"
  #endif
  let failure = "Could not start a browser with \(opener); open \(url) yourself."
  let process = Process()
  process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
  process.arguments = [opener, url]
  process.standardInput = FileHandle.nullDevice
  process.standardOutput = FileHandle.nullDevice
  process.standardError = FileHandle.nullDevice
  process.terminationHandler = { if $0.terminationStatus != 0 { warn(failure) } }
  do { try process.run() } catch { warn(failure) }
}
