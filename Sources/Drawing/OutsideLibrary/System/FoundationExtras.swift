import Interpreter

/// `NSDictionary`, and rarer members of texts, numbers, threads and queues. What needs ICU's tables is
/// unknown.
enum FoundationExtras {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct StringTransform: Hashable, RawRepresentable", of: "Foundation",
      """
      let rawValue: String
      init(rawValue: String) { self.rawValue = rawValue }
      init(_ rawValue: String) { self.rawValue = rawValue }
      static var toLatin: StringTransform { StringTransform(")kCFStringTransformToLatin") }
      static var stripDiacritics: StringTransform { StringTransform(")kCFStringTransformStripDiacritics") }
      static var stripCombiningMarks: StringTransform { StringTransform(")kCFStringTransformStripCombiningMarks") }
      """),
    LibraryTable(
      "extension String", of: "Foundation",
      #"""
      func applyingTransform(_ transform: StringTransform, reverse: Bool) -> String? {
        let keepsASCII = transform == .toLatin || transform == .stripDiacritics || transform == .stripCombiningMarks
        if keepsASCII, !reverse, allSatisfy(\.isASCII) { return self }
        return _unknown("what a transform makes of a text is not known")
      }
      """#),
    LibraryTable("extension Decimal", of: "Foundation", "var _isNegative: UInt32 { !isNaN && self < 0 ? 1 : 0 }"),
    LibraryTable(
      "protocol NSDecimalNumberBehaviors", of: "Foundation",
      """
      func roundingMode() -> NSDecimalNumber.RoundingMode
      func scale() -> Int16
      """),
    LibraryTable(
      "class NSDecimalNumberHandler: NSObject, NSDecimalNumberBehaviors", of: "Foundation",
      """
      let _mode: NSDecimalNumber.RoundingMode
      let _scale: Int16
      init(
        roundingMode: NSDecimalNumber.RoundingMode, scale: Int16, raiseOnExactness: Bool, raiseOnOverflow: Bool,
        raiseOnUnderflow: Bool, raiseOnDivideByZero: Bool
      ) {
        _mode = roundingMode
        _scale = scale
        super.init()
      }
      func roundingMode() -> NSDecimalNumber.RoundingMode { _mode }
      func scale() -> Int16 { _scale }
      """),
    LibraryTable(
      "extension NSDecimalNumber", of: "Foundation",
      """
      func rounding(accordingToBehavior behavior: (any NSDecimalNumberBehaviors)?) -> NSDecimalNumber {
        guard let behavior else { return self }
        var exact = decimalValue
        var rounded = exact
        NSDecimalRound(&rounded, &exact, Int(behavior.scale()), behavior.roundingMode())
        return NSDecimalNumber(decimal: rounded)
      }
      """),
    LibraryTable(
      "extension NumberFormatter", of: "Foundation",
      """
      enum Behavior { case `default`, behavior10_4 }
      var formatterBehavior: Behavior {
        get { .behavior10_4 }
        set {}
      }
      var allowsFloats: Bool {
        get { true }
        set { if !newValue { let _: Bool = _unknown("how a formatter reads whole numbers alone is not known") } }
      }
      /// A number that is read from a text stays an `NSNumber`.
      var generatesDecimalNumbers: Bool {
        get { _unknown("`generatesDecimalNumbers` is not kept") }
        set {}
      }
      """),
    LibraryTable(
      "extension Thread", of: "Foundation",
      """
      static var current: Thread { main }
      static let main = Thread()
      var isMainThread: Bool { true }
      """),
    LibraryTable(
      "extension OperationQueue", of: "Foundation",
      """
      /// A queue runs one block at a time, whatever its settings.
      var name: String? {
        get { _unknown("the name of a queue is not kept") }
        set {}
      }
      var maxConcurrentOperationCount: Int {
        get { _unknown("the width of a queue is not kept") }
        set {}
      }
      """),
    LibraryTable(
      "extension NSTextCheckingResult: Equatable", of: "Foundation",
      "static func == (lhs: NSTextCheckingResult, rhs: NSTextCheckingResult) -> Bool { lhs === rhs }"),
    LibraryTable(
      "extension NSMutableAttributedString", of: "Foundation",
      """
      /// It can only be read.
      var mutableString: NSString { string as NSString }
      """),
    LibraryTable(
      "class NSDictionary: NSObject", of: "Foundation",
      """
      let _entries: [AnyHashable: Any]
      init(dictionary: [AnyHashable: Any] = [:]) {
        _entries = dictionary
        super.init()
      }
      var count: Int { _entries.count }
      var allKeys: [Any] { _entries.keys.map { $0.base } }
      var allValues: [Any] { Array(_entries.values) }
      subscript(key: AnyHashable) -> Any? { _entries[key] }
      func object(forKey key: AnyHashable) -> Any? { _entries[key] }
      """),
  ]
}
