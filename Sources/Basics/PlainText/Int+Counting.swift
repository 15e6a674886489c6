extension Int {
  /// Returns the number with a noun that agrees with it, such as `1 story` or `1,200 stories`.
  package func counting(_ singular: String, _ plural: String? = nil) -> String {
    if self == 1 { return "1 \(singular)" }
    return "\(grouped) \(plural ?? singular + "s")"
  }

  /// The number with commas between thousands, whatever the machine's locale.
  package var grouped: String {
    let digits = String(magnitude)
    var text = self < 0 ? "-" : ""
    for (index, digit) in digits.enumerated() {
      if index > 0, (digits.utf8.count - index).isMultiple(of: 3) { text.append(",") }
      text.append(digit)
    }
    return text
  }
}
