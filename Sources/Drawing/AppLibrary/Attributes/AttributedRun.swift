import Interpreter
import Markdown
import SwiftProgram

/// A stretch of an `AttributedString` with one set of attributes.
package struct AttributedRun {
  /// An underline or a strikethrough.
  package struct Line {
    /// Without a colour, it takes that of the text.
    package var colour: Value?
  }

  package let text: String
  /// This holds the presentation intent and the link.
  package private(set) var style = InlineMarkdown.Style()
  /// This is a `Font` or a `UIFont`.
  package private(set) var font: Value?
  /// Each colour is a `Color` or a `UIColor`.
  package private(set) var foregroundColour: Value?
  package private(set) var backgroundColour: Value?
  package private(set) var underline: Line?
  package private(set) var strikethrough: Line?
  package private(set) var kern: Double?
  package private(set) var tracking: Double?
  package private(set) var baselineOffset: Double?
  /// This is an `NSParagraphStyle`.
  package private(set) var paragraphStyle: TypedValue?
  /// This is an `NSTextAttachment`.
  package private(set) var attachment: TypedValue?
  /// Why some attributes are left out, if any are.
  package private(set) var unknown: Unknown?

  /// Reads an `AttributedString`. It throws `Abandon` if some of its text is not known.
  package static func all(in value: Value, _ interpreter: Interpreter) throws -> [AttributedRun] {
    try value.field(0).asArray.map { try AttributedRun($0, interpreter) }.filter { !$0.text.isEmpty }
  }

  private init(_ run: Value, _ interpreter: Interpreter) throws {
    text = try run.field(0).asString
    try interpreter.budget.charge(20 + text.utf8.count)
    guard let table = try? run.field(1).field(0).asTable else {
      unknown = Unknown("the attributes of a text are not known")
      return
    }
    // In this order, a line's colour comes before its style.
    let attributes = zip(table.keys.map { $0.knownString ?? "" }, table.values).sorted { $0.0 < $1.0 }
    var lineColours: [String: Value] = [:]
    for (name, boxed) in attributes {
      do {
        let (value, type) = try interpreter.type(.any).opened(boxed)
        if let cause = value.unknown { throw Abandon(cause) }
        try read(name, value, of: type, lineColours: &lineColours)
      } catch let abandon as Abandon {
        unknown = abandon.cause
      }
    }
  }

  private mutating func read(_ name: String, _ value: Value, of type: RuntimeType, lineColours: inout [String: Value])
    throws
  {
    switch name {
    case "font": font = value
    case "foregroundColor": foregroundColour = value
    case "backgroundColor": backgroundColour = value
    case "underlineColor", "strikethroughColor": lineColours[name] = value
    case "underlineStyle": underline = try Self.line(value, of: type, colour: lineColours["underlineColor"])
    case "strikethroughStyle": strikethrough = try Self.line(value, of: type, colour: lineColours["strikethroughColor"])
    case "kern": kern = try Self.length(value, of: type)
    case "tracking": tracking = try Self.length(value, of: type)
    case "baselineOffset": baselineOffset = try Self.length(value, of: type)
    case "inlinePresentationIntent": style.presentationIntent = try value.field(0).asInt
    case "paragraphStyle": paragraphStyle = TypedValue(value, type)
    case "attachment": attachment = TypedValue(value, type)
    case "link": style.link = try type.describe(value)
    default: break
    }
  }

  /// The value is SwiftUI's line style, an `NSUnderlineStyle`, or the raw value of one.
  private static func line(_ value: Value, of type: RuntimeType, colour: Value?) throws -> Line? {
    if type.nominal?.name == "_LineStyle" { return Line(colour: try value.field(0).asOptional ?? colour) }
    let rawValue = try type.integer == nil && type.nominal?.kind == .struct ? value.field(0) : value
    return try length(rawValue, of: type) == 0 ? nil : Line(colour: colour)
  }

  /// The value is any number, which may be in an `NSNumber`.
  private static func length(_ value: Value, of type: RuntimeType) throws -> Double? {
    if case .int(let number) = value { return Double(number) }
    let isBoxed = type.nominal?.kind == .class
    let number = try (isBoxed ? TypedValue(value, type).get("doubleValue").value : value).asDouble
    return number.isFinite ? number : nil
  }
}
