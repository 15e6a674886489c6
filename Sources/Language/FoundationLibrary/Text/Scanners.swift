import Interpreter
import PlainText
import SwiftLibrary
import SwiftProgram

/// `Scanner`. Where Swift passes a pointer for a result, the parameter here is `inout`.
enum Scanners {
  static let tables = [
    LibraryTable("class Scanner: NSObject", module: "Foundation", [state, textMembers] + numberMembers)
  ]

  private static let state = LibraryTable.Entry.source(
    """
    let string: String
    var currentIndex: String.Index
    var charactersToBeSkipped: CharacterSet? = CharacterSet.whitespacesAndNewlines
    var caseSensitive = false

    init(string: String) {
      self.string = string
      currentIndex = string.startIndex
    }

    var scanLocation: Int {
      get { currentIndex.utf16Offset(in: string) }
      set { currentIndex = String.Index(utf16Offset: newValue, in: string) }
    }
    var isAtEnd: Bool { _rest.isEmpty }

    /// What is left to scan, after the characters to be skipped.
    var _rest: Substring {
      let rest = string[currentIndex..<string.endIndex]
      guard let skipped = charactersToBeSkipped else { return rest }
      return Substring(rest.unicodeScalars.drop { skipped.contains($0) })
    }

    /// Moves past some text, unless it is empty.
    func _take(_ text: Substring) -> String? {
      if text.isEmpty { return nil }
      currentIndex = text.endIndex
      return String(text)
    }
    """)

  private static let textMembers = LibraryTable.Entry.source(
    """
    var _options: String.CompareOptions { caseSensitive ? [] : .caseInsensitive }

    func scanCharacter() -> Character? { _take(_rest.prefix(1))?.first }
    func scanCharacters(from set: CharacterSet) -> String? {
      _take(_rest.prefix { character in character.unicodeScalars.allSatisfy { set.contains($0) } })
    }
    func scanUpToCharacters(from set: CharacterSet) -> String? {
      _take(_rest.prefix { character in !character.unicodeScalars.contains { set.contains($0) } })
    }
    func scanString(_ wanted: String) -> String? {
      let start = _rest.prefix(2 * wanted.count)
      return start.range(of: wanted, options: _options.union(.anchored)).flatMap { _take(start[$0]) }
    }
    func scanUpToString(_ wanted: String) -> String? {
      let rest = _rest
      let end = rest.range(of: wanted, options: _options)?.lowerBound ?? rest.endIndex
      return _take(rest[rest.startIndex..<end])
    }
    """)

  private static let numberMembers: [LibraryTable.Entry] = [
    .source(
      """
      enum NumberRepresentation { case decimal, hexadecimal }

      func _scanInteger<T: FixedWidthInteger>(_ representation: NumberRepresentation) -> T? {
        let isHexadecimal = representation == .hexadecimal
        let rest = _rest
        let number = isHexadecimal ? Scanner._hexadecimal(at: rest) : Scanner._integer(at: rest)
        guard T.isSigned || !number.hasPrefix("-"), let text = _take(number) else { return nil }
        let digits = text.lowercased().hasPrefix("0x") ? String(text.dropFirst(2)) : text
        return T(digits, radix: isHexadecimal ? 16 : 10) ?? (text.hasPrefix("-") ? T.min : T.max)
      }
      func _store<T>(_ value: T?, in result: inout T) -> Bool {
        guard let value else { return false }
        result = value
        return true
      }

      func scanInt() -> Int? { _scanInteger(.decimal) }
      func scanInt32() -> Int32? { _scanInteger(.decimal) }
      func scanInt64() -> Int64? { _scanInteger(.decimal) }
      func scanUInt64(representation: NumberRepresentation = .decimal) -> UInt64? { _scanInteger(representation) }
      func scanDouble() -> Double? { _take(Scanner._decimal(at: _rest)).flatMap { Double($0) } }
      func scanFloat() -> Float? { scanDouble().map { Float($0) } }

      @discardableResult func scanInt(_ result: inout Int) -> Bool { _store(scanInt(), in: &result) }
      @discardableResult func scanInt32(_ result: inout Int32) -> Bool { _store(scanInt32(), in: &result) }
      @discardableResult func scanInt64(_ result: inout Int64) -> Bool { _store(scanInt64(), in: &result) }
      @discardableResult func scanDouble(_ result: inout Double) -> Bool { _store(scanDouble(), in: &result) }
      @discardableResult func scanFloat(_ result: inout Float) -> Bool { _store(scanFloat(), in: &result) }
      @discardableResult func scanHexInt32(_ result: inout UInt32) -> Bool {
        _store(_scanInteger(.hexadecimal), in: &result)
      }
      @discardableResult func scanHexInt64(_ result: inout UInt64) -> Bool {
        _store(_scanInteger(.hexadecimal), in: &result)
      }
      """),
    number("_integer", "[-+]?[0-9]+", doubtful: #"[-+]\s"#),
    // A palette scans hundreds of colours, so this takes no pattern.
    number("_hexadecimal") { text, _ in
      let markLength = text.utf8.starts(with: "0x".utf8) || text.utf8.starts(with: "0X".utf8) ? 2 : 0
      let digits = text.utf8.dropFirst(markLength).prefix(while: \.isHexDigit)
      return markLength > 0 && digits.isEmpty ? nil : markLength + digits.count
    },
    number(
      "_decimal", #"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?"#,
      doubtful: #"[-+]\s|[-+]?[0-9.]+[eE](?![-+]?[0-9]{1,2}(?![0-9]))"#),
  ]

  private static let longestNumber = 64

  /// - Parameter doubtful: The pattern of the starts that versions of Foundation read in different ways.
  private static func number(_ name: String, _ pattern: String, doubtful: String) -> LibraryTable.Entry {
    number(name) { text, budget in
      func length(of source: String) throws -> Int? {
        try Pattern(source, .icu, [], budget).matches(in: text, extent: .prefix, limit: 1, budget).first?.range.count
      }
      return try length(of: doubtful) == nil ? length(of: pattern) ?? 0 : nil
    }
  }

  /// Declares a function that gives the number at the start of a text, or empty text if there is none.
  ///
  /// - Parameter length: This gives the number's length in bytes, or nil if that is in doubt.
  private static func number(_ name: String, length: @escaping @Sendable (String, Budget) throws -> Int?)
    -> LibraryTable.Entry
  {
    .native("static func \(name)(at text: Substring) -> Substring", .constantTime) { call in
      let text = try TextSlice(call[0])
      let start = String(String.UnicodeScalarView(text.substring.unicodeScalars.prefix(longestNumber + 2)))
      try call.budget.charge(start.utf8.count)
      let hasForeignDigits = start.contains { !$0.isASCII && $0.isNumber }
      guard let found = try length(start, call.budget), found <= longestNumber, !hasForeignDigits else {
        throw Abandon("how this number is scanned is not known")
      }
      return try text.part(0..<found).value
    }
  }
}
