import Changes
import PlainText

extension Log.Entry {
  static func entries(for recording: Recording) -> [Log.Entry] {
    switch recording {
    case .idle: [Log.Entry(.recording, "Recorded")]
    case .running(let names):
      [Log.Entry(.recording, "Recording " + (names.count == 1 ? names[0] : names.count.counting("component")))]
    case .failed(let status, let output):
      (["The --on-change command failed with status \(status)"] + output.pieces(separatedBy: "\n").map { "  " + $0 })
        .map {
          Log.Entry(.recording, $0, level: .error)
        }
    }
  }
}
