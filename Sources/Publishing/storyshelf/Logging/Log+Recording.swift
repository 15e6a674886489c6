import Changes
import PlainText

extension Log.Entry {
  /// Says that the `--on-change` command has started, finished or failed.
  static func entries(for recording: Recording) -> [Log.Entry] {
    switch recording {
    case .idle:
      return [Log.Entry(.recording, "Recorded")]
    case .running(let names):
      let subject = names.count == 1 ? names[0] : names.count.counting("component")
      return [Log.Entry(.recording, "Recording " + subject)]
    case .failed(let status, let output):
      let heading = "The --on-change command failed with status \(status)"
      let indentedOutput = output.pieces(separatedBy: "\n").map { "  " + $0 }
      return ([heading] + indentedOutput).map { Log.Entry(.recording, $0, level: .error) }
    }
  }
}
