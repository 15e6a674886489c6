import JSON

/// Reads the JSON of an `.xcstrings` file.
package enum StringCatalog {
  /// The formats by language and then by key. Where they vary by device, the iPhone's are taken.
  package static func formats(in catalog: JSON, keeping isWanted: (String) -> Bool)
    -> [String: [String: LocalisedFormat]]
  {
    var tables: [String: [String: LocalisedFormat]] = [:]
    for entry in catalog["strings"]?.members ?? [] where isWanted(entry.key) {
      for language in entry.value["localizations"]?.members ?? [] {
        tables[language.key, default: [:]][entry.key] = format(of: language.value)
      }
    }
    return tables
  }

  private static func format(of localisation: JSON) -> LocalisedFormat? {
    let unit = forPhone(localisation)
    let forms = pluralForms(of: unit)
    guard let text = forms[.other] ?? text(of: unit) else { return nil }
    var format = LocalisedFormat(text)
    format.forms = forms
    for substitution in (unit["substitutions"] ?? localisation["substitutions"])?.members ?? [] {
      var variable = LocalisedFormat.Variable(forms: pluralForms(of: substitution.value))
      if case .int(let number)? = substitution.value["argNum"], number > 0 { variable.argument = number - 1 }
      variable.specifier = substitution.value["formatSpecifier"]?.string
      format.variables[substitution.key] = variable
    }
    return format
  }

  private static func forPhone(_ unit: JSON) -> JSON {
    let devices = unit["variations"]?["device"]
    return devices?["iphone"] ?? devices?["other"] ?? unit
  }

  private static func pluralForms(of unit: JSON) -> [PluralCategory: String] {
    var forms: [PluralCategory: String] = [:]
    for form in unit["variations"]?["plural"]?.members ?? [] {
      if let category = PluralCategory(rawValue: form.key) { forms[category] = text(of: forPhone(form.value)) }
    }
    return forms
  }

  /// Xcode leaves an empty text where a translation has not been written yet.
  private static func text(of unit: JSON) -> String? {
    guard let stringUnit = unit["stringUnit"], let text = stringUnit["value"]?.string else { return nil }
    return text.isEmpty && stringUnit["state"]?.string == "new" ? nil : text
  }
}
