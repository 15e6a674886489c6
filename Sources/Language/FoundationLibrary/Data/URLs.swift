import Foundation
import Interpreter
import SwiftProgram

/// `URL`, which wraps the toolchain's. Whatever would ask the disk or the working directory is unknown.
enum URLs {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct URL: Hashable, CustomStringConvertible, CustomDebugStringConvertible", module: "Foundation",
      [derived] + initializers + parts + paths)
  ]

  /// Parsing a URL takes about this many steps, and two more for each byte.
  private static let stepsPerURL = 100
  /// Some of Foundation's work on paths grows faster than their length.
  private static let longest = 1 << 16

  private static let derived = LibraryTable.Entry.source(
    """
    enum DirectoryHint {
      case isDirectory, notDirectory, checkFileSystem, inferFromPath
    }
    var debugDescription: String { description }
    func hash(into hasher: inout Hasher) { hasher.combine(relativeString) }
    func host(percentEncoded: Bool = true) -> String? { _host(percentEncoded) }
    func path(percentEncoded: Bool = true) -> String { _path(percentEncoded) }
    func query(percentEncoded: Bool = true) -> String? { _query(percentEncoded) }
    func appending<S: StringProtocol>(path: S, directoryHint: DirectoryHint = .inferFromPath) -> URL {
      _appending(String(path), isComponent: false, directoryHint)
    }
    func appending<S: StringProtocol>(component: S, directoryHint: DirectoryHint = .inferFromPath) -> URL {
      _appending(String(component), isComponent: true, directoryHint)
    }
    func appending(queryItems: [URLQueryItem]) -> URL {
      guard var components = URLComponents(url: self, resolvingAgainstBaseURL: true) else { return self }
      components.queryItems = (components.queryItems ?? []) + queryItems
      return components.url ?? self
    }
    mutating func append<S: StringProtocol>(path: S, directoryHint: DirectoryHint = .inferFromPath) {
      self = appending(path: path, directoryHint: directoryHint)
    }
    mutating func append(queryItems: [URLQueryItem]) { self = appending(queryItems: queryItems) }
    mutating func appendPathComponent(_ pathComponent: String) { self = appendingPathComponent(pathComponent) }
    mutating func appendPathExtension(_ pathExtension: String) { self = appendingPathExtension(pathExtension) }
    mutating func deleteLastPathComponent() { self = deletingLastPathComponent() }
    mutating func deletePathExtension() { self = deletingPathExtension() }
    """)

  private static let initializers: [LibraryTable.Entry] = [
    .native("init?(string: String)") { .optional(URL(string: try text($0[0], $0.budget)).map(Value.wrapping)) },
    .native("init?(string: String, relativeTo url: URL?)") { call in
      let base = try call[1].asOptional.map { try url($0, call.budget) }
      return .optional(URL(string: try text(call[0], call.budget), relativeTo: base).map(Value.wrapping))
    },
    .native("init(fileURLWithPath path: String, isDirectory: Bool)") {
      .wrapping(URL(fileURLWithPath: try absolutePath($0), isDirectory: try $0[1].asBool))
    },
    .native("init(filePath path: String, directoryHint: DirectoryHint = .inferFromPath)") {
      .wrapping(URL(filePath: try absolutePath($0), directoryHint: try hint($0[1])))
    },
    // The disk would say whether the path is a directory. A slash at its end leaves no doubt.
    .native("init(fileURLWithPath path: String)") { call in
      let path = try absolutePath(call)
      guard path.hasSuffix("/") || call.hasEmptyDisk else { throw asksDisk }
      return .wrapping(URL(fileURLWithPath: path, isDirectory: path.hasSuffix("/")))
    },
  ]

  private static let parts: [LibraryTable.Entry] = [
    member("var description: String") { url, _ in .string(url.description) },
    member("var absoluteString: String") { url, _ in .string(url.absoluteString) },
    member("var relativeString: String") { url, _ in .string(url.relativeString) },
    member("var absoluteURL: URL") { url, _ in .wrapping(url.absoluteURL) },
    member("var baseURL: URL?") { url, _ in .optional(url.baseURL.map(Value.wrapping)) },
    member("var isFileURL: Bool") { url, _ in .bool(url.isFileURL) },
    member("var scheme: String?") { url, _ in .text(url.scheme) },
    member("var user: String?") { url, _ in .text(url.user) },
    member("var password: String?") { url, _ in .text(url.password) },
    member("var host: String?") { url, _ in .text(url.host) },
    member("var port: Int?") { url, _ in .optional(url.port.map(Value.int)) },
    member("var query: String?") { url, _ in .text(url.query) },
    member("var fragment: String?") { url, _ in .text(url.fragment) },
    member("func _host(_ isEncoded: Bool) -> String?") { .text($0.host(percentEncoded: try $1[0].asBool)) },
    member("func _query(_ isEncoded: Bool) -> String?") { .text($0.query(percentEncoded: try $1[0].asBool)) },
    .native("static func == (lhs: URL, rhs: URL) -> Bool") {
      .bool(try url($0[0], $0.budget) == url($0[1], $0.budget))
    },
  ]

  private static let paths: [LibraryTable.Entry] = [
    member("var path: String") { url, _ in .string(url.path) },
    member("func _path(_ isEncoded: Bool) -> String") { .string($0.path(percentEncoded: try $1[0].asBool)) },
    member("var pathComponents: [String]") { url, _ in .array(url.pathComponents.map(Value.string)) },
    member("var lastPathComponent: String") { url, _ in .string(url.lastPathComponent) },
    member("var pathExtension: String") { url, _ in .string(url.pathExtension) },
    member("var hasDirectoryPath: Bool") { url, _ in .bool(url.hasDirectoryPath) },
    member("func deletingLastPathComponent() -> URL") { url, _ in .wrapping(url.deletingLastPathComponent()) },
    member("func deletingPathExtension() -> URL") { url, _ in .wrapping(url.deletingPathExtension()) },
    member("func appendingPathExtension(_ pathExtension: String) -> URL") {
      .wrapping($0.appendingPathExtension(try text($1[0], $1.budget)))
    },
    member("func appendingPathComponent(_ pathComponent: String) -> URL") { url, call in
      guard !url.isFileURL || call.hasEmptyDisk else { throw asksDisk }
      return .wrapping(url.appending(path: try text(call[0], call.budget), directoryHint: .inferFromPath))
    },
    member("func appendingPathComponent(_ pathComponent: String, isDirectory: Bool) -> URL") {
      .wrapping($0.appendingPathComponent(try text($1[0], $1.budget), isDirectory: try $1[1].asBool))
    },
    member("func _appending(_ text: String, isComponent: Bool, _ hint: DirectoryHint) -> URL") { url, call in
      let addition = try text(call[0], call.budget)
      let hint = try hint(call[2])
      guard try call[1].asBool else { return .wrapping(url.appending(path: addition, directoryHint: hint)) }
      return .wrapping(url.appending(component: addition, directoryHint: hint))
    },
  ]

  /// Unwraps a URL, and charges for some work on it.
  static func url(_ value: Value, _ budget: Budget) throws -> URL {
    let url = try value.asNative(URL.self)
    try charge(length: url.relativeString.utf8.count + (url.baseURL?.relativeString.utf8.count ?? 0), budget)
    // Foundation resolves some file URLs against the working directory or the disk.
    guard !url.isFileURL || (url.absoluteString.hasPrefix("file:///") && !url.absoluteString.contains("/.file/")) else {
      throw asksDisk
    }
    return url
  }

  /// Unwraps a string that becomes part of a URL, and charges for that.
  static func text(_ value: Value, _ budget: Budget) throws -> String {
    try charge(length: try value.asString.utf8.count, budget)
    return try value.asString
  }

  static func charge(length: Int, _ budget: Budget) throws {
    guard length <= longest else { throw Abandon("a URL is too long") }
    try budget.charge(stepsPerURL + 2 * length)
  }

  private static var asksDisk: Abandon { Abandon("a file URL depends on the disk") }

  private static func member(_ declaration: String, _ run: @escaping @Sendable (URL, NativeCall) throws -> Value)
    -> LibraryTable.Entry
  {
    .native(declaration) { try run(try url($0.receiver, $0.budget), $0) }
  }

  private static func absolutePath(_ call: NativeCall) throws -> String {
    var path = try text(call[0], call.budget)
    // An app starts in the root folder.
    if call.hasEmptyDisk, !path.starts(with: "/") { path = "/" + path }
    // iOS decomposes the letters of a file's path, and other systems do not.
    guard path.utf8.first == UInt8(ascii: "/"), path.allSatisfy(\.isASCII) || call.hasEmptyDisk,
      !path.contains("/.file/")
    else {
      throw asksDisk
    }
    return path
  }

  private static func hint(_ value: Value) throws -> URL.DirectoryHint {
    let hints: [URL.DirectoryHint] = [.isDirectory, .notDirectory, .checkFileSystem, .inferFromPath]
    guard case .enumCase(let number, _) = value else { throw value.unexpected }
    guard hints[number] != .checkFileSystem else { throw asksDisk }
    return hints[number]
  }
}

extension Value {
  /// Makes a `String?`.
  static func text(_ text: String?) -> Value { .optional(text.map(Value.string)) }
}

extension NativeCall {
  /// A run that guesses takes the disk to be empty, so that no path is that of a folder.
  fileprivate var hasEmptyDisk: Bool { interpreter.guesses != nil }
}
