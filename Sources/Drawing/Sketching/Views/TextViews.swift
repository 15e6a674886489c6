import Catalog
import Evaluation
import PlainText

let textViews = table([
  "Text": { use in
    guard use["style"] == nil, use["timerInterval"] == nil else {
      return [use.sketcher.text("Date".marked, in: use.environment)]
    }
    if use["format"] != nil, let number = try use.value(nil)?.number {
      return [
        use.sketcher.text(
          try use.name("format") == "percent" ? (number * 100).plain + "%" : number.plain, in: use.environment)
      ]
    }
    if let image = try use.value(nil), image.term?.typeName == "Image" {
      return try use.sketcher.nodes(image, in: use.environment)
    }
    return [use.sketcher.text(try use.text("verbatim") ?? use.text() ?? "Text".marked, in: use.environment)]
  },
  "+": { use in
    let parts = try use.term.parts.flatMap { try use.sketcher.nodes($0, in: use.environment) }
    return [use.sketcher.text("", in: use.environment).with { ($0.children, $0.text) = (parts, nil) }]
  },
  "Label": { use in
    guard use[nil] != nil else {
      return try use.label(
        title: { try use.views(use["title"] ?? use.trailing, in: $0) }, icon: { try use.views(use["icon"], in: $0) })
    }
    guard let image = try use.value("image") else { return try use.label(in: use.environment, closure: nil) }
    return try use.label(
      title: { try use.label(in: $0, closure: nil) },
      icon: { [try use.sketcher.asset(image, Use(use.term, $0, use.sketcher))] })
  },
  "Image": { use in
    if let name = try use.value("systemName") ?? use.value("systemSymbol") {
      return [use.sketcher.glyph(name.string ?? name.caseName, in: use.environment)]
    }
    return [
      try use.sketcher.asset(
        use.arguments.first.map { try use.value($0.value, as: $0.label == "uiImage" ? "UIImage" : nil) }
          ?? .unknown(""), use)
    ]
  },
  "AsyncImage KFImage WebImage LazyImage": { use in
    use.sketcher.note(standIn: "a box for each image from the network")
    return [Node.picture(of: (44, 44), hint: "An image from the network").with { $0.classes.append("absent") }]
  },
  "ContentUnavailableView": { use in
    let environment = use.environment.with { $0.textAlignment = "center" }
    let icon = try use.value("systemImage").map { use.sketcher.glyph($0.string, in: environment.forLargeIcon) }
    let heading = environment.with(font: "title2").with {
      ($0.weight, $0.styles["labelStyle"]) = (700, .term(Term(Use.stackedStyle)))
    }
    let title =
      try use.text().map { [use.sketcher.text($0, in: heading)] }
      ?? use.views(use["label"] ?? use.trailing, in: heading)
    let rest =
      try use.views(use["description"], in: environment.with(font: "subheadline", ink: .secondary))
      + use.views(use["actions"])
    return [
      Node.stack(.vertical, [icon].compactMap(\.self) + title + rest, spacing: 10, in: environment).wrapped(
        "padding:16px"
      ).filling()
    ]
  },
])

extension Use {
  typealias Views = (Environment) throws -> [Node]

  /// The name of a style of our own, with the icon large and above the title.
  fileprivate static let stackedStyle = "stacked"

  func label(title: @escaping Views, icon: @escaping Views) throws -> [Node] {
    let parts = ["title": sketcher.hold(title), "icon": sketcher.hold(icon)]
    let plain: Views = { inner in
      let style = inner.styleName("labelStyle")
      guard style != Self.stackedStyle else {
        return [.stack(.vertical, try icon(inner.forLargeIcon) + title(inner), spacing: 14, in: inner)]
      }
      return [
        .stack(
          .horizontal,
          try (style.contains("titleonly") ? [] : icon(inner)) + (style.contains("icononly") ? [] : title(inner)),
          in: inner)
      ]
    }
    return try styled("labelStyle", label: plain, fields: parts) ?? plain(environment)
  }
}

extension String {
  var marked: String { "\(Value.placeholderMarks.open)\(self)\(Value.placeholderMarks.close)" }
}

extension Sketcher {
  /// More than a screen shows.
  static let longestText = 2_000

  /// The few symbols that any font has.
  private static let characters = [
    "chevron.right": "›", "chevron.forward": "›", "chevron.left": "‹", "chevron.backward": "‹", "xmark": "×",
    "plus": "+",
    "minus": "−", "checkmark": "✓", "ellipsis": "…",
  ]

  func text(_ whole: String, in environment: Environment) -> Node {
    let content = String(whole.prefix(Self.longestText))
    tally.drawn += content.isEmpty ? 0 : 1
    var node = Node("text", style: environment.textStyle)
    node.traits.isText = true
    node.classes += (environment.lineLimit == nil ? [] : ["clamped"]) + (environment.isRedacted ? ["redacted"] : [])
    let marks = Value.placeholderMarks
    let runs = content.split(omittingEmptySubsequences: false) { $0 == marks.open || $0 == marks.close }.map(
      String.init)
    guard runs.count > 1 || environment.isRedacted else { return node.with { $0.text = content } }
    node.children = runs.enumerated().filter { !$1.isEmpty }.map { position, run in
      position.isMultiple(of: 2)
        ? Node("run", text: run) : Node("placeholder", text: run, hint: "A placeholder: this text is not known")
    }
    return node
  }

  /// Apple's symbols cannot be shipped.
  func glyph(_ name: String?, in environment: Environment) -> Node {
    tally.drawn += 1
    let character = name.flatMap { Self.characters[$0] }
    return Node(
      character == nil ? "glyph" : "sign", style: environment.fontStyle, text: character, hint: name ?? "A symbol")
  }

  /// An image of an asset catalog: by its name, its symbol, or a `UIImage` made from either.
  func asset(_ source: Value, _ use: Use) throws -> Node {
    var (source, file) = (source, use.term.call?.file ?? .root)
    while let term = source.term, term.call != nil || term.base != nil {
      let inner = Use(term, use.environment, self)
      if term.base == nil, let symbol = try inner.value("systemName") {
        return glyph(symbol.string, in: use.environment)
      }
      file = term.call?.file ?? file
      try evaluator.step()
      source = try term.base?.unwrapped ?? inner.arguments.first.map { try inner.value($0.value) } ?? .unknown("")
    }
    let name = source.string ?? source.caseName
    let image = name.flatMap { resources.image($0, source.string == nil, file) }
    guard let image, let shown = image.light else {
      // A string that names no image may be a secret on its way to a helper, so it is shown only as the code has it.
      let code = use.arguments.first.map { use.excerpt($0.value) }
      let isSafe = image != nil || source.string == nil || name.map { code?.contains($0) } == true
      let shownName = isSafe ? name : code
      note(
        standIn: "a box for "
          + (shownName.map { "the image `\($0.replacing("`", with: ""))`" } ?? "an image that is not known"))
      let size = image?.document.flatMap(resources.pageSize) ?? (24, 24)
      return .picture(of: size, hint: shownName ?? "An image").with {
        $0.classes.append("absent")
      }
    }
    tally.drawn += 1
    let pixels = shown.info.size ?? (24, 24)
    let size = (width: Double(pixels.width) / Double(shown.scale), height: Double(pixels.height) / Double(shown.scale))
    return Node.picture(of: size, hint: name).styled("color:" + use.environment.ink.colour).with {
      $0.image = image
      $0.classes += image.isTemplate == true ? ["template"] : []
    }
  }
}

extension Environment {
  fileprivate var forLargeIcon: Environment {
    with { ($0.font, $0.foreground) = (DesignToken.Font(size: 44), .secondary) }
  }

  var fontStyle: [String] {
    // `--grow` is how many points the reader's text size adds.
    let size = font.textStyle == nil ? font.size.px : "max(11px,\(font.size.px) + var(--grow))"
    let named = font.name?.lowered ?? ""
    let weight =
      weight ?? font.weight ?? (named.contains(text: "bold") ? 700 : named.contains(text: "medium") ? 500 : 400)
    let family = ["serif": "serif", "monospaced": "var(--mono)"][font.design ?? ""]
    return ["font-size:" + size, "color:" + ink.colour] + (weight == 400 ? [] : ["font-weight:\(weight)"])
      + (isItalic || font.isItalic ? ["font-style:italic"] : []) + (family.map { ["font-family:" + $0] } ?? [])
  }

  fileprivate var textStyle: [String] {
    let extras = [
      textAlignment == "start" ? nil : "text-align:" + textAlignment, lineLimit.map { "-webkit-line-clamp:\($0)" },
      decoration.map { "text-decoration:" + $0 }, textCase.map { "text-transform:" + $0 },
    ]
    return fontStyle + extras.compactMap(\.self)
  }
}

extension Node {
  fileprivate static func picture(of size: (width: Double, height: Double), hint: String?) -> Node {
    Node("picture", style: ["--width:" + size.width.px, "--height:" + size.height.px], hint: hint).with {
      $0.traits.aspect = size.height > 0 ? size.width / size.height : nil
    }
  }
}
