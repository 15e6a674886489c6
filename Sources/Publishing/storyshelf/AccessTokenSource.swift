import Foundation
import PlainText

/// Finds the access token that readers of a hosted site must give. It is never a flag's value, because other users of a
/// machine can read those.
enum AccessTokenSource {
  static let variable = "STORYSHELF_TOKEN"
  /// The most bytes that an access token may have. This is well within what a request's headers may hold.
  private static let longest = 1024

  /// The file wins over the environment. An empty access token is an error, so that a slip never opens a site to all.
  static func read(file: String?) throws(UsageError) -> String? {
    let inherited = getenv(variable).map { String(cString: $0) }
    // Programs that the daemon starts have no need of it.
    unsetenv(variable)
    var text = inherited
    if let file { text = try contents(of: file) }
    guard let token = text?.trimmed else { return nil }
    let isPrintableASCII = token.utf8.allSatisfy((UInt8(ascii: " ")...UInt8(ascii: "~")).contains)
    guard (1...longest).contains(token.utf8.count), isPrintableASCII else {
      let fault = token.isEmpty ? "is empty" : "is not one line of at most \(longest) ASCII characters"
      throw UsageError("the token in \(file ?? variable) \(fault); make one with `openssl rand -hex 32`")
    }
    return token
  }

  /// The file may be a pipe, as with `--token-file <(command)`.
  private static func contents(of file: String) throws(UsageError) -> String {
    let failure = {
      UsageError(
        "cannot read the token in \(file): \(String(cString: strerror(errno)).lowercased()); correct --token-file")
    }
    guard let stream = fopen(file, "r") else { throw failure() }
    defer { fclose(stream) }
    var bytes = [UInt8](repeating: 0, count: 8 * longest)
    let count = fread(&bytes, 1, bytes.count, stream)
    guard ferror(stream) == 0 else { throw failure() }
    return CleanText.string(from: Array(bytes[..<count]))
  }
}
