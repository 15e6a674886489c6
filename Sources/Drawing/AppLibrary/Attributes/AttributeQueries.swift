import Interpreter

/// How code reads the attributes of an `NSAttributedString`. Where Foundation takes a pointer, these take `inout`.
enum AttributeQueries {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension NSAttributedString", of: "Foundation", [stretches, reading, enumerating].joined(separator: "\n")),
    // An enumeration gives this in place of a pointer to its flag.
    LibraryTable("final class _StopFlag", of: "Foundation", "var pointee = false"),
  ]

  private static let stretches = """
    typealias _Stretch = (attributes: [Key: Any], range: NSRange)
    /// The parts of a range, within each of which the attributes are the same. With a key, only that attribute counts.
    func _stretches(in range: NSRange, of key: Key? = nil) -> [_Stretch] {
      var part = _content[_range(range)]
      if let key {
        for position in part._runs.indices {
          part._runs[position].attributes._values = part._runs[position].attributes._values.filter {
            $0.key == key.rawValue
          }
        }
      }
      var stretches: [_Stretch] = []
      var location = range.location
      for run in part._joinedRuns {
        var attributes: [Key: Any] = [:]
        for (name, value) in run.attributes._values { attributes[Key(name)] = value }
        stretches.append((attributes, NSRange(location: location, length: run.text.utf16.count)))
        location += run.text.utf16.count
      }
      return stretches
    }
    func _stretch(at location: Int, of key: Key? = nil) -> _Stretch {
      let all = _stretches(in: NSRange(location: 0, length: length), of: key)
      return all.first { location < $0.range.location + $0.range.length }!
    }
    """

  private static let reading = """
    func attributes(at location: Int, effectiveRange: Never?) -> [Key: Any] { _stretch(at: location).attributes }
    func attributes(at location: Int, effectiveRange: inout NSRange) -> [Key: Any] {
      let stretch = _stretch(at: location)
      effectiveRange = stretch.range
      return stretch.attributes
    }
    func attribute(_ key: Key, at location: Int, effectiveRange: Never?) -> Any? {
      _stretch(at: location).attributes[key]
    }
    func attribute(_ key: Key, at location: Int, effectiveRange: inout NSRange) -> Any? {
      let stretch = _stretch(at: location, of: key)
      effectiveRange = stretch.range
      return stretch.attributes[key]
    }
    """

  private static let enumerating = """
    struct EnumerationOptions: OptionSet {
      \(LibraryTable.optionMembers(rawValue: "UInt", ["reverse": 2, "longestEffectiveRangeNotRequired": 1 << 20]))
    }
    func _visit(_ stretches: [_Stretch], _ options: EnumerationOptions, _ visit: (_Stretch, _StopFlag) -> Void) {
      let stop = _StopFlag()
      for stretch in options.contains(.reverse) ? Array(stretches.reversed()) : stretches where !stop.pointee {
        visit(stretch, stop)
      }
    }
    func enumerateAttributes(
      in range: NSRange, options: EnumerationOptions = [], using block: ([Key: Any], NSRange, _StopFlag) -> Void
    ) {
      _visit(_stretches(in: range), options) { block($0.attributes, $0.range, $1) }
    }
    func enumerateAttribute(
      _ key: Key, in range: NSRange, options: EnumerationOptions = [], using block: (Any?, NSRange, _StopFlag) -> Void
    ) {
      _visit(_stretches(in: range, of: key), options) { block($0.attributes[key], $0.range, $1) }
    }
    """
}
