import PlainText

/// Sample values of the system's types, as Swift. The name that a value is for chooses among them.
enum LibrarySamples {
  private static let values = [
    "Character": "\"A\"", "Decimal": "24", "NSDecimalNumber": "NSDecimalNumber(value: 24)", "Date": "Date()",
    "URL": "URL(string: \"https://example.com\")!", "UUID": "UUID()", "Data": "Data()", "Color": ".blue",
    "UIColor": ".systemBlue", "Font": ".body", "UIFont": ".systemFont(ofSize: 17)",
    "Image": "Image(systemName: \"photo\")", "UIImage": "UIImage(systemName: \"photo\")!", "CGRect": ".zero",
    "CGSize": "CGSize(width: 120, height: 80)", "CGPoint": ".zero", "EdgeInsets": "EdgeInsets()",
    "IndexPath": "IndexPath(row: 0, section: 0)", "Locale": ".current", "TimeZone": ".current", "Calendar": ".current",
    "Alignment": ".center", "HorizontalAlignment": ".leading", "VerticalAlignment": ".center", "Edge.Set": ".all",
    "Angle": ".degrees(90)", "UIViewController": "UIViewController()", "UIView": "UIView()",
    "UINavigationController": "UINavigationController()", "NSError": "NSError(domain: \"Sample\", code: 1)",
  ]

  /// The types that hold a text, with `$` in its place.
  private static let textHolders = [
    "String": "$", "Substring": "$", "LocalizedStringKey": "$", "LocalizedStringResource": "$", "Text": "Text($)",
    "AnyView": "AnyView(Text($))", "AttributedString": "AttributedString($)", "AnyHashable": "$",
    "NSAttributedString": "NSAttributedString(string: $)",
  ]

  /// The last word of a name that is here decides.
  private static let texts = [
    "url": "https://example.com", "link": "https://example.com", "email": "sample@example.com", "phone": "555 0100",
    "currency": "USD", "price": "24.00", "amount": "24.00", "total": "24.00", "subtotal": "24.00", "tax": "2.00",
    "cost": "24.00", "quantity": "3", "count": "3", "number": "42", "percentage": "60%", "date": "Jun 9, 2025",
    "time": "9:41", "symbol": "star", "icon": "star", "image": "star", "country": "US", "locale": "en",
  ]

  private static let wholeNumbers = [
    "index": 0, "selection": 0, "offset": 0, "page": 1, "step": 1, "count": 3, "quantity": 3, "total": 5, "max": 5,
    "limit": 5, "percentage": 60, "percent": 60, "year": 2025,
  ]

  private static let numbers = [
    "progress": "0.6", "fraction": "0.6", "ratio": "1", "opacity": "1", "alpha": "1", "scale": "1", "rating": "4",
    "width": "240", "height": "80", "size": "44", "diameter": "44", "padding": "16", "spacing": "8", "radius": "8",
    "inset": "16", "margin": "16", "offset": "0", "line": "2", "border": "1", "duration": "1", "delay": "0",
    "value": "0.6", "percentage": "60", "min": "0", "minimum": "0",
  ]

  /// A flag with one of these words is on, unless it is about something that is in the way.
  private static let onWords: Set = [
    "enabled", "visible", "editable", "valid", "available", "active", "on", "can", "allow", "allows", "eligible", "has",
    "show", "shows", "selected",
  ]
  private static let obstacleWords: Set = [
    "error", "errors", "loading", "alert", "sheet", "notice", "modal", "placeholder", "skeleton", "failure",
    "presented",
    "warning", "popover", "spinner", "progress",
  ]

  /// Whether an optional of this name is better shown with a value than without.
  static func isWorthFilling(_ name: String) -> Bool { obstacleWords.isDisjoint(with: name.lowercaseWords) }

  static func value(of type: String, named name: String, row: Int) -> String? {
    let words = name.lowercaseWords
    func match<Value>(in table: [String: Value]) -> Value? { words.reversed().lazy.compactMap { table[$0] }.first }
    if let holder = textHolders[type] { return holder.replacing("$", with: text(for: words, row: row).asSwiftLiteral) }
    switch type {
    case "Bool": return String(!onWords.isDisjoint(with: words) && isWorthFilling(name))
    case "Double", "Float", "CGFloat": return words.first == "line" ? "2" : match(in: numbers) ?? String(24 + row)
    default:
      return type.begins(with: "Int") || type.begins(with: "UInt")
        ? String((match(in: wholeNumbers) ?? 1) + row) : values[type]
    }
  }

  /// A value for a place that asks only for some of the system's protocols.
  static func value(conformingTo protocols: [String], named name: String, row: Int) -> String? {
    let types: KeyValuePairs = [
      "Shape": "Capsule()", "ShapeStyle": "Color.blue", "View": value(of: "Text", named: name, row: row),
      "Error": values["NSError"], "BinaryFloatingPoint": "0.6", "Numeric": "1",
      "Collection": "[\"First\", \"Second\"]",
    ]
    if let match = types.first(where: { protocols.contains($0.key) }) { return match.value }
    let ofText: Set = ["Hashable", "Equatable", "Comparable", "StringProtocol", "CustomStringConvertible", "Sendable"]
    return protocols.allSatisfy(ofText.contains) ? value(of: "String", named: name, row: row) : nil
  }

  /// A text that says what it is for, such as `Button title`.
  private static func text(for words: [String], row: Int) -> String {
    let number = row == 0 ? "" : " \(row + 1)"
    if words.last == "id" || words.last == "identifier" { return String(row + 1) }
    // In `imageName` and `currencyCode`, the word before the last says what it is.
    let telling = ["name", "code", "string", "text"].contains(words.last) ? words.dropLast().last : words.last
    return telling.flatMap { texts[$0] } ?? (words.joined(separator: " ").uppercasingFirst.nonEmpty ?? "Text") + number
  }
}

extension String {
  var lowercaseWords: [String] { identifierWords.map(\.lowered) }
}
