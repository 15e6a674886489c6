import Catalog
import Evaluation
import PlainText

let environmentModifiers = table([
  "font": { use in try use.base { $0.font = try use.font() ?? $0.font } },
  "fontWeight": { use in
    try use.base { $0.weight = try use.name().flatMap { DesignToken.Font.weights[$0] } ?? $0.weight }
  },
  "fontDesign": { use in try use.base { $0.font.design = try use.name() } },
  "monospaced": { use in try use.base { if try use.isActive { $0.font.design = "monospaced" } } },
  "bold": { use in try use.base { if try use.isActive { $0.weight = 700 } } },
  "italic": { use in try use.base { if try use.isActive { $0.isItalic = true } } },
  "underline": { use in try use.base { if try use.isActive { $0.decoration = "underline" } } },
  "strikethrough": { use in try use.base { if try use.isActive { $0.decoration = "line-through" } } },
  "textCase": { use in
    try use.base { $0.textCase = try use.name().flatMap { ["uppercase", "lowercase"].contains($0) ? $0 : nil } }
  },
  "lineLimit": { use in try use.base { $0.lineLimit = try use.value(nil)?.number.map { Int(max(1, min(99, $0))) } } },
  "multilineTextAlignment": { use in
    try use.base { $0.textAlignment = Alignment(try use.name() ?? "leading").horizontal }
  },
  "foregroundColor foregroundStyle": { use in
    try use.base { $0.foreground = try use.paint(isInk: true) ?? $0.foreground }
  },
  "tint accentColor": { use in
    try use.base { ($0.tint, $0.styles["tint"]) = (try use.paint(isInk: true) ?? $0.tint, .bool(true)) }
  },
  "disabled": { use in try use.base { if try use.flag() == true { $0.isEnabled = false } } },
  "labelsHidden": { use in try use.base { $0.hidesLabels = true } },
  "redacted": { use in try use.base { if try use.names(use["reason"]).contains("placeholder") { $0.isRedacted = true } }
  },
  "unredacted": { use in try use.base { $0.isRedacted = false } },
  "buttonStyle toggleStyle textFieldStyle progressViewStyle listStyle pickerStyle labelStyle buttonBorderShape controlSize scrollContentBackground":
    { use in
      try use.base { inner in
        let style = try use.value(nil, as: use.term.name.uppercasingFirst)
        if style?.isVague == true { use.sketcher.note(ignored: "`.\(use.term.name)`") }
        inner.styles[use.term.name] = style
      }
    },
  "modifier": { use in
    guard let base = use.term.base else { return [] }
    if let modified = try use.sketcher.apply(
      use.value(nil), by: "body", label: "content", to: base, in: use.environment)
    {
      return modified
    }
    use.sketcher.note(ignored: "`.modifier(\(use[nil].map(use.excerpt) ?? ""))`")
    return try use.base()
  },
  "environment environmentObject": { use in
    let first = try use.value(nil)
    if case .instance(let type, _) = first { return try use.base { $0.values[type.declaration.name] = first } }
    guard let key = first?.term?.parts.first?.string, let call = use.term.call, use.unlabelled.count == 2 else {
      return try use.base()
    }
    return try use.setting(
      key, to: use.sketcher.evaluator.value(of: use.unlabelled[1], in: call, forEnvironmentKey: key))
  },
  "preferredColorScheme colorScheme": { use in
    try use.value(nil).map { try use.setting("colorScheme", to: $0) } ?? use.base()
  },
  "dynamicTypeSize": { use in try use.value(nil).map { try use.setting("dynamicTypeSize", to: $0) } ?? use.base() },
])

extension Use {
  /// The points that each text size adds to the default, as `sketch-views.css` has them.
  private static let growth: [Double] = [-3, -2, -1, 0, 2, 4, 6, 11, 16, 23, 30, 36]

  /// What the font was made from stands for it, where a step such as `smallCaps()` is not known.
  fileprivate func font() throws -> DesignToken.Font? {
    var value = try value(nil, as: "Font")
    while let base = value?.term?.base { value = base.unwrapped }
    if case .font(let font, _) = value { return font }
    if case .none? = value { return nil }
    sketcher.note(ignored: "`.font(\(self[nil].map(excerpt) ?? ""))`")
    return nil
  }

  fileprivate func setting(_ key: String, to value: Value) throws -> [Node] {
    let name = value.unwrapped.caseName ?? ""
    switch key {
    case "colorScheme" where name == "dark" || name == "light":
      return try base { $0.values[key] = .symbol(name, type: "ColorScheme") }.map {
        $0.wrapped("color-scheme:" + name).with { $0.traits.colourScheme = name }
      }
    case "sizeCategory", "dynamicTypeSize":
      guard let step = Term.textSizeStep(of: name) else { return try base() }
      let size = Environment.textSize(step)
      return try base { ($0.values["sizeCategory"], $0.values["dynamicTypeSize"]) = (size, size) }.map {
        $0.wrapped("--grow:" + Self.growth[step].px)
      }
    case "layoutDirection":
      return try base { $0.values[key] = value }.map {
        $0.wrapped("direction:" + (name == "rightToLeft" ? "rtl" : "ltr"))
      }
    case "isEnabled": return try base { $0.isEnabled = value.flag ?? true }
    default: return try base { $0.values[key] = value }
    }
  }
}
