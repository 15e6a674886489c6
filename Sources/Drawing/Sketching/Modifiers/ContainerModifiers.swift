/// These say something to a container further up.
let containerModifiers = table([
  "navigationTitle navigationBarTitle": { use in
    // The innermost title wins, and the bar gives it its size.
    let content = try use.base()
    guard let bar = use.environment.navigation, bar.title == nil else { return content }
    if try use.name("displayMode") == "inline" { bar.isInline = true }
    let title = try use.label(in: use.environment.forBar, closure: use.trailing)
    bar.title = title.map { $0.with { $0.style.removeAll { $0.hasPrefix("font") } } }
    return content
  },
  "navigationBarTitleDisplayMode toolbarTitleDisplayMode": { use in
    if try use.name() == "inline" { use.environment.navigation?.isInline = true }
    return try use.base()
  },
  "navigationBarHidden": { use in
    if try use.flag() == true { use.environment.navigation?.isHidden = true }
    return try use.base()
  },
  "toolbar toolbarVisibility": { use in
    guard let bar = use.environment.navigation else { return try use.base() }
    if try use.name() == "hidden", try use.name("for") != "tabBar" { bar.isHidden = true }
    let loose = try use.content(in: use.environment.forBar)
    bar.trailing += loose
    return try use.base()
  },
  "navigationBarItems": { use in
    guard let bar = use.environment.navigation else { return try use.base() }
    let (leading, trailing) = try (
      use.views(use["leading"], in: use.environment.forBar), use.views(use["trailing"], in: use.environment.forBar)
    )
    (bar.leading, bar.trailing) = (bar.leading + leading, bar.trailing + trailing)
    return try use.base()
  },
  "sheet fullScreenCover": { use in
    guard try use.flag("isPresented") == true else { return try use.base() }
    use.sketcher.note(ignored: "what lies under the sheet")
    let inner = use.environment.with { ($0.navigation, $0.axis, $0.isInList) = (nil, nil, false) }
    return [Node.one(try use.content(in: inner), in: inner).wrapped().filling()]
  },
  "searchable": { use in
    use.environment.navigation?.prompt = try use.value("prompt")?.string ?? "Search"
    return try use.base()
  },
  "tag": { use in
    let tag = try use.value(nil)?.tag
    return try use.each { $0.with { $0.traits.tag = tag } }
  },
  "tabItem": { use in
    let item = try use.content(in: use.environment.with(font: "caption", ink: use.environment.tint))
    return try use.each { $0.with { $0.traits.tabItem = item } }
  },
  "listRowBackground": { use in
    let background = try use.sketcher.uncounted(use.layers)
    return try use.each { $0.with { $0.traits.rowBackground = $0.traits.rowBackground ?? background } }
  },
  "listRowInsets": { use in
    let insets = try use.insets()
    return try use.each { $0.with { $0.traits.rowInsets = insets } }
  },
  "listRowSeparator": { use in
    let isHidden = try use.name() == "hidden"
    return try use.each { $0.with { $0.traits.hidesSeparator = isHidden } }
  },
])

extension Environment {
  /// A bar's items take nothing from the screen's text styles.
  fileprivate var forBar: Environment {
    with(font: "body").with { ($0.foreground, $0.weight, $0.isInList, $0.styles) = (nil, nil, false, [:]) }
  }
}
