import Evaluation
import PlainText

let controlViews = table([
  "Button": { use in
    try use.button { try use.label(in: $0, closure: use["action"] == nil && use["intent"] == nil ? nil : use.trailing) }
  },
  "Link": { use in try use.button { try use.label(in: $0, closure: use.trailing) } },
  "Menu": { use in try use.button { try use.label(in: $0, closure: nil) } },
  "ShareLink": { use in
    try use.button { try use.label(in: $0, closure: use.trailing).nonEmpty ?? [use.sketcher.text("Share", in: $0)] }
  },
  "EditButton": { use in try use.button { [use.sketcher.text("Edit", in: $0)] } },
  "Toggle": { use in
    let isOn = try use.flag("isOn") == true
    let label = try use.label(in: use.environment, closure: use.trailing)
    if let styled = try use.styled("toggleStyle", label: { _ in label }, fields: ["isOn": .bool(isOn)]) {
      return styled
    }
    let colour =
      isOn
      ? use.environment.styles["tint"] == nil ? Paint(system: "systemGreen") : use.environment.tint
      : Paint(system: "secondarySystemFill")
    return [
      use.labelled(
        label, [use.control(Node("switch", style: [colour.background]).with { $0.classes += isOn ? ["on"] : [] })])
    ]
  },
  "TextField SecureField TextEditor": { use in
    let typed = try use.value("text", as: "String")?.string ?? use.value("value")?.tag ?? ""
    let faint = use.environment.with { $0.foreground = Paint(system: "placeholderText") }
    let isOneLine = use.term.name != "TextEditor" && use["axis"] == nil
    let shown = use.term.name == "SecureField" ? String(repeating: "•", count: typed.count) : typed
    let prompt = try use.views(use["prompt"], in: faint).first ?? use.sketcher.text(use.text() ?? "", in: faint)
    let field = Node(
      "field",
      [
        typed.isEmpty
          ? prompt : use.sketcher.text(shown, in: use.environment.with { $0.lineLimit = isOneLine ? 1 : $0.lineLimit })
      ], style: use.environment.fontStyle)
    let isBordered = use.environment.styleName("textFieldStyle").contains("roundedborder")
    let plain = use.control(field.with { $0.classes += isBordered ? ["bordered"] : [] }).filling(
      height: use.term.name == "TextEditor")
    let content = use.sketcher.hold { _ in [plain] }
    return try use.sketcher.apply(
      use.environment.styles["textFieldStyle"], by: "_body", label: "configuration", to: content, in: use.environment)
      ?? [plain]
  },
  "ProgressView": { use in
    let label = try use.label(in: use.environment.with { $0.foreground = .secondary }, closure: use.trailing)
    let share = try use.number("value").map { try $0 / (use.number("total") ?? 1) }
    let fields = ["fractionCompleted": share.map { Value.some(.real($0, .double)) } ?? .none(nil)]
    if let styled = try use.styled("progressViewStyle", label: { _ in label }, fields: fields) { return styled }
    guard use["value"] != nil else {
      return [.stack(.vertical, [use.control(Node("spinner", hint: "A spinner"))] + label, in: use.environment)]
    }
    return [.stack(.vertical, label + [use.track(filledTo: share ?? 0.5)], alignment: "leading", in: use.environment)]
  },
  "Slider": { use in
    var (lowest, highest) = (0.0, 1.0)
    if case .range(let lower, let upper, _) = try use.value("in", as: "Double") {
      (lowest, highest) = (lower?.number ?? 0, upper?.number ?? 1)
    }
    return [
      use.track(filledTo: (try use.number("value").map { ($0 - lowest) / (highest - lowest) }) ?? 0.5).with {
        $0.classes.append("knobbed")
      }
    ]
  },
  "Stepper": { [$0.labelled(try $0.label(in: $0.environment, closure: $0.trailing), [$0.pill("−  |  +")])] },
  "DatePicker": { [$0.labelled(try $0.label(in: $0.environment, closure: $0.trailing), [$0.pill("Date".marked)])] },
  "ColorPicker": {
    [
      $0.labelled(
        try $0.label(in: $0.environment, closure: $0.trailing), [$0.sketcher.glyph("A colour well", in: $0.environment)]
      )
    ]
  },
  "Picker": { use in
    let style = use.environment.styleName("pickerStyle")
    let isSegmented = style.contains("segmented")
    let ink = use.environment.isInList ? Paint.secondary : use.environment.tint
    let choices = try use.content(
      in: isSegmented
        ? use.environment.with(font: "footnote")
        : use.environment.with { $0.foreground = style.contains("inline") ? nil : ink })
    let selection = try use.value("selection")?.tag
    let chosen = choices.firstIndex { $0.traits.tag != nil && $0.traits.tag == selection } ?? 0
    if isSegmented {
      return [
        Node("segments", choices.indices.map { Node($0 == chosen ? "chosen" : "box", [choices[$0]]).filling() })
          .filling(height: false)
      ]
    }
    if style.contains("inline") || style.contains("wheel") {
      return use.environment.isInList ? choices : [.one(choices, in: use.environment)]
    }
    return [
      use.labelled(
        use.environment.isInList ? try use.label(in: use.environment, closure: nil) : [],
        Array(choices.dropFirst(chosen).prefix(1)))
    ]
  },
  Sketcher.heldName: { try $0.sketcher.held($0) },
])

extension Use {
  func button(label: @escaping (Environment) throws -> [Node]) throws -> [Node] {
    let role = try value("role")
    let row = { (inner: Environment) in
      [Node.stack(.horizontal, try label(inner.with { $0.axis = .horizontal }), in: inner)]
    }
    let fields = ["isPressed": Value.bool(false), "role": role.map(Value.some) ?? .none(nil)]
    if let styled = try styled("buttonStyle", label: row, fields: fields) { return styled }
    let style = environment.styleName("buttonStyle")
    let tint =
      !environment.isEnabled
      ? Paint(system: "tertiaryLabel") : role?.caseName == "destructive" ? Paint(system: "systemRed") : environment.tint
    let isProminent = style.contains("prominent") && environment.isEnabled
    // A plain list does not tint its rows.
    let isPlain =
      style.contains("plain")
      || style.isEmpty && environment.isInList && environment.styleName("listStyle").contains("plain")
    let ink = isPlain ? environment.ink : environment.foreground ?? (isProminent ? .white : tint)
    let content = try row(
      environment.with { ($0.foreground, $0.textAlignment) = (ink, $0.isInList ? "start" : "center") })
    guard style.hasPrefix("bordered") || style.hasPrefix("glass") else { return content }
    let shape = environment.styleName("buttonBorderShape")
    let padding = environment.styleName("controlSize") == "large" ? "14px 20px" : shape == "circle" ? "7px" : "7px 12px"
    let fill =
      isProminent
      ? tint : environment.styles["tint"] == nil ? Paint(system: "secondarySystemFill") : tint.faded(to: 0.18)
    return content.map {
      $0.wrapped(
        "padding:" + padding, "border-radius:" + (["circle", "capsule"].contains(shape) ? "9999px" : "8px"),
        fill.background)
    }
  }

  /// What the repository's own style makes of a control. Nil when it has none.
  func styled(_ modifier: String, label: @escaping (Environment) throws -> [Node], fields: [String: Value]) throws
    -> [Node]?
  {
    let configuration = Term(
      Self.configuration, typeName: modifier.uppercasingFirst + "Configuration",
      fields: fields.merging(["label": sketcher.hold(label)]) { $1 })
    // A style may make a control of its own kind.
    let inner = environment.with { $0.styles[modifier] = nil }
    return try sketcher.apply(
      environment.styles[modifier], by: "makeBody", label: "configuration", to: .term(configuration), in: inner)
  }

  fileprivate func control(_ node: Node) -> Node {
    sketcher.tally.drawn += 1
    return environment.isEnabled ? node : node.styled("opacity:.5")
  }

  fileprivate func track(filledTo share: Double) -> Node {
    control(
      Node("track", style: ["--share:\((max(0, min(1, share)) * 100).plain)%", "color:" + environment.tint.colour])
    ).filling(height: false)
  }

  fileprivate func pill(_ text: String) -> Node {
    control(
      sketcher.text(text, in: environment).wrapped(
        "padding:6px 14px", "border-radius:8px", Paint(system: "tertiarySystemFill").background))
  }
}
