import Evaluation

let navigationViews = table([
  "NavigationStack NavigationView NavigationSplitView": { use in
    let bar = Environment.Navigation()
    let inner = use.environment.with { ($0.navigation, $0.axis) = (bar, nil) }
    let content = Node.one(
      try use.views(use["root"] ?? use["content"] ?? use["sidebar"] ?? use.trailing, in: inner), in: inner)
    let rows =
      bar.rows(use) + [content.wrapped().filling()]
      + (bar.bottom.isEmpty ? [] : [Node("tabs", bar.bottom).filling(height: false)])
    return [
      Node.stack(.vertical, rows, spacing: 0, in: use.environment).with {
        $0.traits.colourScheme = content.traits.colourScheme
        $0.style += content.traits.backdrop
      }
    ]
  },
  "NavigationLink": { use in
    let closure = use["destination"] != nil || use["value"] != nil ? use.trailing : nil
    guard use.environment.isInList else { return try use.button { try use.label(in: $0, closure: closure) } }
    let chevron = use.sketcher.glyph(
      "chevron.right", in: use.environment.with { $0.foreground = Paint(system: "tertiaryLabel") })
    let label = Node.stack(.horizontal, try use.label(in: use.environment, closure: closure), in: use.environment)
    return [
      .stack(
        .horizontal, [label] + (label.fillsWidth ? [] : [.spacer(along: .horizontal)]) + [chevron], in: use.environment)
    ]
  },
  "ToolbarItem ToolbarItemGroup": { use in
    let placement = try use.name("placement")?.lowercased() ?? ""
    guard let bar = use.environment.navigation, placement != "keyboard" else { return [] }
    let items = try use.content()
    if placement == "principal" {
      (bar.title, bar.isInline) = (items, true)
    } else if placement == "bottombar" {
      bar.bottom += items
    } else if placement.hasSuffix("leading") || placement == "cancellationaction" {
      bar.leading += items
    } else {
      bar.trailing += items
    }
    return []
  },
  "TabView": { use in
    let (pages, selection) = (
      try use.content(in: use.environment.with { $0.axis = nil }), try use.value("selection")?.tag
    )
    let shown = pages.firstIndex { $0.traits.tag != nil && $0.traits.tag == selection } ?? 0
    let tabs = pages.indices.compactMap { position in
      pages[position].traits.tabItem.map {
        Node.one($0, in: use.environment).wrapped(position == shown ? "opacity:1" : "opacity:.45")
      }
    }
    let page = Node.layers(Array(pages.dropFirst(shown).prefix(1))).filling()
    return [
      .stack(
        .vertical, [page] + (tabs.isEmpty ? [] : [Node("tabs", tabs).filling(height: false)]), spacing: 0,
        in: use.environment)
    ]
  },
  "Tab": { use in
    let (item, tag) = (
      try use.label(in: use.environment.with(font: "caption", ink: use.environment.tint), closure: nil),
      try use.value("value")?.tag
    )
    return [Node.one(try use.content(), in: use.environment).with { ($0.traits.tabItem, $0.traits.tag) = (item, tag) }]
  },
])

extension Environment.Navigation {
  fileprivate func rows(_ use: Use) -> [Node] {
    guard !isHidden else { return [] }
    let parts = [leading, isInline ? title ?? [] : [], trailing].map {
      Node.stack(.horizontal, $0, spacing: 14, in: use.environment).filling(width: false, height: false)
    }
    let bar = title == nil && leading.isEmpty && trailing.isEmpty ? [] : [Node("bar", parts)]
    let search =
      prompt.map { [Node("search", [use.sketcher.text($0, in: use.environment.with { $0.foreground = .secondary })])] }
      ?? []
    return (bar + (isInline ? [] : title.map { [Node("heading", $0)] } ?? []) + search).map {
      $0.filling(height: false)
    }
  }
}
