import JSON

/// Reads the property list of a `.stringsdict` file, or of a `.strings` file that is written as one.
enum PluralDictionary {
  static func formats(in list: JSON) -> [String: LocalisedFormat] {
    var formats: [String: LocalisedFormat] = [:]
    for entry in list.members { formats[entry.key] = format(of: entry.value) }
    return formats
  }

  private static func format(of entry: JSON) -> LocalisedFormat? {
    if let text = entry.string { return LocalisedFormat(text) }
    if let devices = entry["NSStringDeviceSpecificRuleType"] {
      return (devices["iphone"] ?? devices["other"]).flatMap(Self.format)
    }
    if let widths = entry["NSStringVariableWidthRuleType"] {
      return widths.members.max { Int($0.key) ?? 0 < Int($1.key) ?? 0 }.flatMap { Self.format(of: $0.value) }
    }
    guard let text = entry["NSStringLocalizedFormatKey"]?.string else { return nil }
    var format = LocalisedFormat(text)
    for rule in entry.members where rule.value.string == nil {
      var variable = LocalisedFormat.Variable(forms: [:])
      for category in PluralCategory.allCases { variable.forms[category] = rule.value[category.rawValue]?.string }
      format.variables[rule.key] = variable
    }
    return format
  }
}
