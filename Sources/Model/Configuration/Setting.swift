import Catalog
import JSON
import Paths
import PlainText

/// One value in a configuration file, read as the type that its key calls for.
struct Setting {
  let node: JSONNode
  let file: RepoPath
  /// How messages refer to the value: `"scale"`, `each entry of "include"`.
  let name: String

  /// NativeBook's file belongs to another program, which may add keys of its own.
  var toleratesUnknownKeys: Bool { file.name == Configuration.nativeBookFileName }

  func error(_ message: String) -> ConfigurationError {
    ConfigurationError(file: file, line: node.line, message: message)
  }

  func mismatch(expected: String) -> ConfigurationError {
    error("\(name) must be \(expected), not \(node.inWords)")
  }

  func text() throws(ConfigurationError) -> String {
    guard case .scalar(.string(let text)) = node.value else { throw mismatch(expected: "text in double quotes") }
    guard let text = text.trimmed.nonEmpty else { throw error("\(name) is empty; fill it in or remove it") }
    return text.composed
  }

  func flag() throws(ConfigurationError) -> Bool {
    guard case .scalar(.bool(let flag)) = node.value else { throw mismatch(expected: "true or false") }
    return flag
  }

  func integer(in range: ClosedRange<Int>) throws(ConfigurationError) -> Int {
    if case .scalar(.int(let number)) = node.value, range.contains(number) { return number }
    if case .scalar(.double(let real)) = node.value, let number = Int(exactly: real), range.contains(number) {
      return number
    }
    throw mismatch(expected: "a whole number from \(range.lowerBound) to \(range.upperBound)")
  }

  /// Reads each entry of a list. Any other value is taken as a list of one.
  func list<Entry>(of read: (Setting) throws -> Entry) throws -> [Entry] {
    guard case .array(let elements) = node.value else { return [try read(self)] }
    return try elements.map { try read(Setting(node: $0, file: file, name: "each entry of \(name)")) }
  }

  /// Reads an object's members, without those set to null. When `known` is given, any other key is a mistake.
  func members(known: [String]? = nil) throws(ConfigurationError) -> [(key: String, value: Setting)] {
    guard case .object(let members) = node.value else { throw mismatch(expected: "an object in { }") }
    if let known, !toleratesUnknownKeys, let stranger = members.first(where: { !known.contains($0.key) }) {
      let advice =
        stranger.key.closest(among: known).map { "did you mean \($0.quoted)?" }
        ?? "the keys are \(known.joined(separator: ", "))"
      throw ConfigurationError(
        file: file, line: stranger.line, message: "unknown key \(stranger.key.quoted); \(advice)")
    }
    return members.filter { $0.value.value != .scalar(.null) }.map { member in
      (member.key, Setting(node: member.value, file: file, name: member.key.quoted))
    }
  }

  /// Reads an object's members for look-up. Of a key that is written twice, the first value counts.
  func membersByKey(known: [String]) throws(ConfigurationError) -> [String: Setting] {
    Dictionary(try members(known: known)) { first, _ in first }
  }

  func path() throws(ConfigurationError) -> RepoPath {
    let text = try text()
    guard !text.hasPrefix("/"), !text.hasPrefix("~/"), let path = RepoPath.root.resolving(text) else {
      throw outsideRepository(text)
    }
    return path
  }

  func glob() throws(ConfigurationError) -> Glob {
    let text = try text()
    let path = text.removingPrefix("!") ?? text
    guard !path.hasPrefix("~/"), RepoPath.root.resolving(path) != nil else { throw outsideRepository(text) }
    return Glob(text)
  }

  func snapshotPattern() throws(ConfigurationError) -> SnapshotPattern {
    let text = try text()
    guard !text.hasPrefix("~/"), RepoPath.root.resolving(text) != nil else { throw outsideRepository(text) }
    do { return try SnapshotPattern(text) } catch { throw self.error("\(text.quoted) \(error)") }
  }

  /// Reads a web address with placeholders. Other schemes are refused because the address becomes a link on the site.
  func urlPattern(placeholders: [String], required: String) throws(ConfigurationError) -> String {
    let text = try text()
    guard ["http://", "https://"].contains(where: text.lowercased().hasPrefix) else {
      throw error("\(name) must start with https:// or http://")
    }
    try checkPlaceholders(in: text, among: placeholders)
    guard text.contains("{\(required)}") else { throw error("\(name) has no {\(required)}; add it") }
    return text
  }

  /// Reads an address with placeholders, on the web or in an app's own scheme, but never one that a browser would run.
  func launchPattern(placeholders: [String]) throws(ConfigurationError) -> String {
    let text = try text()
    // Browsers drop tabs and line ends from a scheme, so only what a scheme may hold is let through.
    let scheme = text.utf8.prefix { $0.isAlphanumeric || "+-.".utf8.contains($0) }
    let startsWithLetter = scheme.first.map { $0.isAlphanumeric && !$0.isDigit } ?? false
    let endsWithColon = text.utf8.dropFirst(scheme.count).first == UInt8(ascii: ":")
    guard startsWithLetter, endsWithColon else {
      throw error("\(name) must start with https:// or with your app's scheme, as in catalog://")
    }
    let lowercased = String(utf8: scheme).lowercased()
    guard !["javascript", "vbscript", "data", "blob", "file"].contains(lowercased) else {
      throw error("\(name) cannot be a \(lowercased): address; use https:// or your app's scheme")
    }
    try checkPlaceholders(in: text, among: placeholders)
    return text
  }

  /// Reads `#RGB` or `#RRGGBB` as `0xRRGGBB`.
  func colour() throws(ConfigurationError) -> Int {
    let text = try text()
    let digits = text.removingPrefix("#") ?? text
    let full = digits.count == 3 ? String(digits.flatMap { [$0, $0] }) : digits
    guard full.count == 6, full.allSatisfy(\.isHexDigit), let value = Int(full, radix: 16) else {
      throw mismatch(expected: "a colour such as \"#0A84FF\"")
    }
    return value
  }

  private func checkPlaceholders(in text: String, among placeholders: [String]) throws(ConfigurationError) {
    for piece in text.split(separator: "{").dropFirst() {
      let placeholder = String(piece.prefix { $0 != "}" })
      guard piece.contains("}") else { throw error("\(name) \(PatternError.unclosedBrace)") }
      guard placeholders.contains(placeholder) else {
        throw error("\(name) \(PatternError.unknown(placeholder, among: placeholders))")
      }
    }
  }

  private func outsideRepository(_ path: String) -> ConfigurationError {
    error("\(path.quoted) is outside the repository; write a path from the repository's root")
  }
}
