import Evaluation

let stackViews = table([
  Term.group: { use in try use.term.parts.flatMap { try use.sketcher.nodes($0, in: use.environment) } },
  Term.guess: { use in
    try use.sketcher.nodes(use.term.parts[0], in: use.environment).map { node in
      node.traits.isSection || node.traits.spacer != nil
        ? node : use.sketcher.guessed(node, hint: "This branch is a guess")
    }
  },
  "EmptyView": { _ in [] },
  "Group ScrollViewReader TimelineView GlassEffectContainer": { try $0.content() },
  "VStack LazyVStack VStackLayout": { [try $0.stack(.vertical).with(fillingWidthIf: $0.term.name == "LazyVStack")] },
  "HStack LazyHStack HStackLayout": { [try $0.stack(.horizontal)] },
  "ZStack ZStackLayout": {
    [.layers(try $0.content(in: $0.environment.with { $0.axis = nil }), alignment: try $0.name("alignment"))]
  },
  "Spacer": { [.spacer(least: try $0.number("minLength") ?? 8, along: $0.environment.axis)] },
  "Divider": { use in
    let isUpright = use.environment.axis == .horizontal
    return [
      Node("divider", style: [isUpright ? "width:1px" : "height:1px"]).filling(width: !isUpright, height: isUpright)
    ]
  },
  "ForEach": { try $0.rows() },
  "ViewThatFits": { use in
    use.sketcher.approximation.note(guess: "the first view of a `ViewThatFits` is taken to fit")
    return Array(try use.content().prefix(1))
  },
  "GeometryReader": { use in
    if use.trailing.flatMap({ use.term.call?.source(of: $0) })?.contains(".size") != false {
      use.sketcher.approximation.note(guess: "a `GeometryReader` is taken to have all the room that there can be")
    }
    func record(_ fields: [String: Double]) -> Value {
      .term(Term("record", fields: fields.mapValues { .real($0, .cgFloat) }))
    }
    let size = record(["width": use.environment.offer.width, "height": use.environment.offer.height])
    let proxy = Term(
      "proxy", fields: ["size": size, "safeAreaInsets": record(["top": 0, "leading": 0, "bottom": 0, "trailing": 0])])
    let content = try use.content(given: [.term(proxy)], in: use.environment.with { $0.axis = nil })
    return [
      Node.layers(content, alignment: "topLeading").filling().with {
        $0.classes.append(use.environment.hasHeight ? "fixed" : "loose")
      }
    ]
  },
  "ScrollView": { use in
    let isHorizontal = try use.names(use[nil]) == ["horizontal"]
    let inner = use.environment.with {
      ($0.axis, $0.hasWidth, $0.hasHeight) = (nil, $0.hasWidth && !isHorizontal, $0.hasHeight && isHorizontal)
    }
    let content = Node.one(try use.content(in: inner), in: inner)
    guard isHorizontal else { return [content.scrolling(in: use.environment)] }
    return [Node("strip", [content]).filling(height: content.fillsHeight)]
  },
  "LazyVGrid": { use in
    let items = try use.list("columns", of: "GridItem").compactMap(\.term).map {
      Use($0, use.environment, use.sketcher)
    }
    let columns = try items.map { try $0.track() }
    let cells = try use.content(in: use.environment.with { ($0.axis, $0.hasHeight) = (nil, false) })
    if columns.isEmpty { use.sketcher.approximation.note(guess: "a grid is taken to have two columns") }
    let tracks = columns.isEmpty ? "1fr 1fr" : columns.joined(separator: " ")
    return [
      Node(
        "grid", cells,
        style: [
          "grid-template-columns:" + tracks, "justify-content:center",
          "gap:\((try use.number("spacing") ?? 8).px) \((try items.first?.number("spacing") ?? 8).px)",
        ]
      )
      .filling(height: false)
    ]
  },
  "Grid GridLayout": { use in
    let rows = try use.content(in: use.environment.with { $0.axis = .vertical })
    let count = rows.filter(\.traits.isGridRow).map(\.children.count).max() ?? 1
    let cells = rows.flatMap { row in
      row.traits.isGridRow && row.classes == ["row"]
        ? row.children.enumerated().map { $1.wrapped("grid-column:\($0 + 1)") } : [row.wrapped("grid-column:1/-1")]
    }
    let gaps = try ["verticalSpacing", "horizontalSpacing"].map { (try use.number($0) ?? 8).px }
    let style = ["grid-template-columns:repeat(\(max(1, count)),auto)", "gap:" + gaps.joined(separator: " ")]
    return [
      Node("grid", cells, style: style + Alignment(try use.name("alignment")).style)
        .filling(width: cells.contains(where: \.fillsWidth), height: false)
    ]
  },
  "GridRow": { [Node.stack(.horizontal, try $0.content(), in: $0.environment).with { $0.traits.isGridRow = true }] },
])

/// In points: an iPhone's, without its status bar and home indicator. `sketch-views.css` has it too.
let screenHeight = 760.0

extension Use {
  /// Stands for data that is not known.
  private static let sampleRows = 3
  /// Several screens of them.
  private static let mostRows = 60

  func stack(_ axis: Axis) throws -> Node {
    .stack(
      axis, try content(in: environment.with { $0.axis = axis }), spacing: try number("spacing"),
      alignment: try name("alignment"), in: environment)
  }

  /// The content for each element of the first argument. Each row has its element for a tag.
  func rows(in environment: Environment? = nil) throws -> [Node] {
    guard let data = self[nil] else { return [] }
    let closure = self["content"] ?? self["rowContent"] ?? trailing
    guard let elements = try sketcher.evaluator.knownElements(of: value(data)) else {
      sketcher.approximation.note(guess: "`\(excerpt(data))` is taken to have \(Self.sampleRows) items")
      let row = try views(closure, given: [.unknown("`item` is not known")], in: environment)
      return repeatElement(row, count: Self.sampleRows).joined().map {
        $0.traits.isSection ? $0 : sketcher.guessed($0, hint: "A sample row")
      }
    }
    if elements.count > Self.mostRows { sketcher.note(ignored: "all but \(Self.mostRows) rows of `\(excerpt(data))`") }
    return try elements.prefix(Self.mostRows).flatMap { element in
      try views(closure, given: [element], in: environment).map {
        $0.with { $0.traits.tag = $0.traits.tag ?? element.tag }
      }
    }
  }

  /// Of a `GridItem`.
  fileprivate func track() throws -> String {
    let size = try inner(nil)
    if size?.term.name == "adaptive" {
      return "repeat(auto-fill,minmax(\(max(1, try size?.number("minimum") ?? 80).px),1fr))"
    }
    return try (size?.term.name == "fixed" ? size?.number()?.px : nil) ?? "minmax(0,1fr)"
  }
}

extension Value {
  /// What tells it from the other choices of a picker.
  var tag: String? {
    unwrapped.caseName ?? unwrapped.string ?? unwrapped.number?.plain ?? unwrapped.flag.map(String.init)
  }
}

extension Node {
  fileprivate func with(fillingWidthIf fills: Bool) -> Node { with { $0.fillsWidth = fillsWidth || fills } }

  /// In a scroll view, which takes the height that it is offered whatever it holds.
  func scrolling(in environment: Environment) -> Node {
    Node("scroll", [self]).filling(width: fillsWidth).with { $0.classes += environment.hasHeight ? ["sized"] : [] }
  }
}
