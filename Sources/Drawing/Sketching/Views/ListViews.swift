import Evaluation

let listViews = table([
  "List Form": { use in
    let isPlain = use.environment.styleName("listStyle").contains("plain")
    let inner = use.environment.with { ($0.isInList, $0.axis, $0.hasHeight) = (true, .horizontal, false) }
    let members = try use[nil] == nil ? use.content(in: inner) : use.rows(in: inner)
    // Rows that stand in no section share one.
    let runs = members.reduce(into: [[Node]]()) { runs, member in
      if member.traits.isSection || runs.last?.last?.traits.isSection != false {
        runs.append([member])
      } else {
        runs[runs.count - 1].append(member)
      }
    }
    let sections = runs.map { $0[0].traits.isSection ? $0[0] : Node.section(rows: $0) }
    let hidesBackground = use.environment.styleName("scrollContentBackground") == "hidden"
    let backdrop =
      hidesBackground ? [] : [Paint(system: isPlain ? "systemBackground" : "systemGroupedBackground").background]
    let list = Node("list", sections).filling(height: false).with { $0.classes += isPlain ? ["plain"] : [] }
    return [
      list.scrolling(in: use.environment).with { ($0.style, $0.traits.backdrop) = ($0.style + backdrop, backdrop) }
    ]
  },
  "Section": { use in
    let caption = use.environment.isInList ? use.environment.with(font: "footnote", ink: .secondary) : use.environment
    let isShouted = use.environment.isInList && !use.environment.styleName("listStyle").contains("plain")
    let heading = caption.with { $0.textCase = isShouted ? "uppercase" : $0.textCase }
    let header = try use.text().map { [use.sketcher.text($0, in: heading)] } ?? use.views(use["header"], in: heading)
    let (rows, footer) = (try use.content(), try use.views(use["footer"], in: caption))
    return use.environment.isInList ? [.section(rows: rows, header: header, footer: footer)] : header + rows + footer
  },
  "LabeledContent": { use in
    let detail = use.environment.with { $0.foreground = .secondary }
    let value = try use.text("value").map { [use.sketcher.text($0, in: detail)] } ?? use.content(in: detail)
    return [use.labelled(try use.label(in: use.environment, closure: nil), value)]
  },
  "DisclosureGroup": { use in
    let heading = use.labelled(
      try use.label(in: use.environment, closure: nil), [use.sketcher.glyph("chevron.right", in: use.environment)])
    return try [heading] + (use.flag("isExpanded") == true ? use.content() : [])
  },
  "GroupBox": { use in
    let parts = try use.label(in: use.environment.with(font: "headline"), closure: nil) + use.content()
    let box = Node.stack(.vertical, parts, alignment: "leading", in: use.environment).filling(height: false)
    return [box.wrapped("padding:16px", "border-radius:8px", Paint(system: "secondarySystemBackground").background)]
  },
])

extension Use {
  /// A label at the leading edge and a control at the trailing one.
  func labelled(_ label: [Node], _ control: [Node]) -> Node {
    let lead =
      environment.hidesLabels || label.isEmpty
      ? [] : [Node.stack(.vertical, label, alignment: "leading", in: environment), .spacer(along: .horizontal)]
    return .stack(.horizontal, lead + control, in: environment)
  }
}

extension Node {
  fileprivate static func section(rows: [Node], header: [Node] = [], footer: [Node] = []) -> Node {
    let cells = rows.map { row in
      var cell = Node("cell", [row], style: row.traits.rowInsets.map { ["padding:0"] + $0.style } ?? []).filling(
        height: false)
      cell.classes += (row.traits.hidesSeparator ? [] : ["ruled"]) + (row.traits.rowBackground == nil ? ["backed"] : [])
      return cell.layered(row.traits.rowBackground ?? [], isBehind: true)
    }
    let parts = [("caption", header), ("cells", cells), ("caption", footer)].filter { !$1.isEmpty }.map {
      Node($0, $1).filling(height: false)
    }
    return Node("section", parts).filling(height: false).with { $0.traits.isSection = true }
  }
}
