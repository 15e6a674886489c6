import Interpreter
import SwiftLibrary
import SwiftProgram

/// `NSString`, as far as apps reach it with `as`.
enum NSStrings {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class NSString: NSObject, ExpressibleByStringLiteral, CVarArg", module: "Foundation",
      [options, basics, numbers] + ranges + paths),
    LibraryTable(
      "extension String", module: "Foundation",
      [
        .source(
          """
          init(_ text: NSString) { self = text._text }
          init(_bridging text: NSString) { self = text._text }
          """)
      ]),
  ]

  private static let options = LibraryTable.Entry.source(
    """
    struct CompareOptions: OptionSet {
      let rawValue: UInt
      init(rawValue: UInt) { self.rawValue = rawValue }
      static let caseInsensitive = CompareOptions(rawValue: 1)
      static let literal = CompareOptions(rawValue: 2)
      static let backwards = CompareOptions(rawValue: 4)
      static let anchored = CompareOptions(rawValue: 8)
      static let numeric = CompareOptions(rawValue: 64)
      static let diacriticInsensitive = CompareOptions(rawValue: 128)
      static let widthInsensitive = CompareOptions(rawValue: 256)
      static let forcedOrdering = CompareOptions(rawValue: 512)
      static let regularExpression = CompareOptions(rawValue: 1024)
    }
    """)

  private static let basics = LibraryTable.Entry.source(
    """
    let _text: String

    init(string: String) { _text = string }
    init(_bridging text: String) { _text = text }
    required init(stringLiteral value: String) { _text = value }
    init(format: NSString, _ arguments: any CVarArg...) { _text = String(format: format._text, arguments: arguments) }

    override func isEqual(_ object: Any?) -> Bool {
      if let text = object as? NSString { isEqual(to: text._text) } else { false }
    }
    func isEqual(to other: String) -> Bool { _text.utf8.elementsEqual(other.utf8) }
    override var hash: Int { _text.hashValue }
    override var description: String { _text }
    var length: Int { _text.utf16.count }
    var lowercased: String { _text.lowercased(with: nil) }
    var uppercased: String { _text.uppercased(with: nil) }
    var capitalized: String { _text.capitalized }
    func character(at index: Int) -> UInt16 { _text.utf16[String.Index(utf16Offset: index, in: _text)] }
    func contains(_ other: String) -> Bool { _text.contains(other) }
    func appending(_ other: String) -> String { _text + other }
    func components(separatedBy separator: String) -> [String] { _text.components(separatedBy: separator) }
    func trimmingCharacters(in set: CharacterSet) -> String { _text.trimmingCharacters(in: set) }
    func replacingOccurrences(of target: String, with replacement: String) -> String {
      _text.replacingOccurrences(of: target, with: replacement)
    }
    func localizedStandardCompare(_ other: String) -> ComparisonResult { _text.localizedStandardCompare(other) }
    """)

  private static let numbers = LibraryTable.Entry.source(
    """
    var _scanner: Scanner { Scanner(string: _text) }
    var doubleValue: Double { _scanner.scanDouble() ?? 0 }
    var floatValue: Float { _scanner.scanFloat() ?? 0 }
    var integerValue: Int { _scanner.scanInt() ?? 0 }
    var intValue: Int32 { _scanner.scanInt32() ?? 0 }
    var longLongValue: Int64 { _scanner.scanInt64() ?? 0 }
    var boolValue: Bool { _text.contains(#/^[ \\t]*(?:[YyTt]|[-+]?0*[1-9])/#) }
    """)

  private static let ranges: [LibraryTable.Entry] = [
    .source(
      """
      func substring(with range: NSRange) -> String { String(_text[NSString._indices(range, in: _text)]) }
      func substring(from start: Int) -> String { substring(with: NSRange(start..<length)) }
      func substring(to end: Int) -> String { substring(with: NSRange(0..<end)) }
      func replacingCharacters(in range: NSRange, with replacement: String) -> String {
        _text.replacingCharacters(in: NSString._indices(range, in: _text), with: replacement)
      }
      func range(of other: String, options: CompareOptions = []) -> NSRange {
        range(of: other, options: options, range: NSRange(0..<length))
      }
      func range(of other: String, options: CompareOptions = [], range: NSRange) -> NSRange {
        _range(_text.range(of: other, options: options, range: NSString._indices(range, in: _text)))
      }
      func localizedStandardRange(of other: String) -> NSRange { _range(_text.localizedStandardRange(of: other)) }
      func _range(_ found: Range<String.Index>?) -> NSRange {
        found.map { NSRange($0, in: _text) } ?? NSRange(location: NSNotFound, length: 0)
      }
      """),
    .native("static func _indices(_ range: NSRange, in text: String) -> Range<String.Index>", .constantTime) {
      try TextSlice($0[1]).requiredSlice(nsRange: $0[0], $0.budget).range
    },
  ]

  private static let paths: [LibraryTable.Entry] = [
    .native("var lastPathComponent: String") { .string(try PathText($0).name) },
    .native("var pathExtension: String") { .string(try PathText($0).pathExtension) },
    .native("var deletingLastPathComponent: String") { call in
      var path = try PathText(call)
      _ = path.components.popLast()
      return .string(path.text)
    },
    .native("var deletingPathExtension: String") { call in
      let path = try PathText(call)
      let length = try path.pathExtension.count
      return .string(String(try path.tidyText.dropLast(length == 0 ? 0 : length + 1)))
    },
    .native("var pathComponents: [String]") { call in
      let path = try PathText(call)
      let parts = (path.isAbsolute ? ["/"] : []) + path.components + (path.endsInSlash ? ["/"] : [])
      return .array(parts.map(Value.string))
    },
    .native("func appendingPathComponent(_ component: String) -> String") { call in
      let start = try PathText(call).text
      return .string(PathText(try (start.isEmpty ? "" : start + "/") + call[0].asString).text)
    },
    .native("func appendingPathExtension(_ pathExtension: String) -> String?") { call in
      let path = try PathText(call)
      let ending = try call[0].asString
      guard !path.components.isEmpty, PathText.isPlain(ending) else { throw PathText.unsure }
      return .string(try path.tidyText + "." + ending)
    },
  ]
}

/// A string as `NSString` reads it as a path.
private struct PathText {
  static var unsure: Abandon { Abandon("how Foundation treats this path is not known") }

  var components: [String]
  let isAbsolute: Bool
  let endsInSlash: Bool
  private let hasDoubleSlash: Bool

  init(_ text: String) {
    components = text.unicodeScalars.split(separator: "/").map(String.init)
    isAbsolute = text.unicodeScalars.first == "/"
    endsInSlash = text.unicodeScalars.last == "/" && text != "/"
    hasDoubleSlash = zip(text.unicodeScalars, text.unicodeScalars.dropFirst()).contains { $0 == "/" && $1 == "/" }
  }

  init(_ call: NativeCall) throws {
    let text = try call.selfType.get("_text", of: call.receiver).asString
    try call.budget.charge(2 * text.utf8.count)
    self.init(text)
  }

  /// Whether every version of Foundation takes this for an extension.
  static func isPlain(_ ending: String) -> Bool {
    !ending.isEmpty && ending.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-" || $0 == "_") }
  }

  var text: String { (isAbsolute ? "/" : "") + components.joined(separator: "/") }
  var name: String { components.last ?? text }

  /// The text, for an operation that may or may not merge slashes.
  var tidyText: String {
    get throws {
      guard !hasDoubleSlash else { throw Self.unsure }
      return text
    }
  }

  var pathExtension: String {
    get throws {
      guard let dot = name.lastIndex(of: ".") else { return "" }
      let ending = String(name[dot...].dropFirst())
      guard name[..<dot].contains(where: { $0 != "." }), Self.isPlain(ending) else { throw Self.unsure }
      return ending
    }
  }
}
