import Interpreter
import SymbolIcons
import SystemViews
import ViewLayout

/// `TabView`, with a tab bar or in pages.
enum TabViews {
  /// A phone's tab bar has no room for more.
  private static let mostTabs = 5

  static let tables: [LibraryTable] =
    [
      .swiftUI(
        "struct TabView: View",
        [
          .view(
            """
            init(@ViewBuilder content: () -> Any)
            init<Selection>(selection: Binding<Selection>, @ViewBuilder content: () -> Any)
            """, tabView)
        ]),
      .swiftUI("struct Tab: View", [.view(tabDeclarations) { TabContent($0).view }]),
      .swiftUI("struct TabSection: View", [.views(sectionDeclarations) { try $0.views("content") }]),
      .swiftUI("enum TabRole", source: "case search"),
      .swiftUI("protocol TabViewStyle"), .swiftUI("protocol IndexViewStyle"),
      pageStyle("TabViewStyle", parameter: "indexDisplayMode", type: "IndexDisplayMode", cases: "always, never"),
      pageStyle(
        "IndexViewStyle", parameter: "backgroundDisplayMode", type: "BackgroundDisplayMode",
        cases: "always, never, interactive"),
      pageMembers("TabViewStyle", parameter: "indexDisplayMode", type: "IndexDisplayMode"),
      pageMembers("IndexViewStyle", parameter: "backgroundDisplayMode", type: "BackgroundDisplayMode"),
      .modifiers([
        .setting("func tabViewStyle(_ style: any TabViewStyle)\nfunc indexViewStyle(_ style: any IndexViewStyle)"),
        .views("func tabItem(@ViewBuilder _ label: () -> Any)") { use in
          use.environment[TabBarRequests.Link.self] == nil ? try use.base() : [TabContent(use).view]
        },
      ]),
    ]
    + LibraryTable.styles(
      of: "TabViewStyle",
      [
        "automatic": "DefaultTabViewStyle", "sidebarAdaptable": "SidebarAdaptableTabViewStyle",
        "tabBarOnly": "TabBarOnlyTabViewStyle",
      ])

  private static var tabDeclarations: String {
    let rest = "role: TabRole? = nil, @ViewBuilder content: () -> Any"
    return [("init", ""), ("init<Value>", "value: Value, ")].map { start, value in
      """
      \(start)(_ title: $Title, systemImage systemName: String, \(value)\(rest))
      \(start)(_ title: $Title, image name: String, \(value)\(rest))
      \(start)(\(value)\(rest))
      \(start)(\(value)\(rest), @ViewBuilder label: () -> Any)
      """
    }.joined(separator: "\n")
  }

  private static let sectionDeclarations = """
    init(_ title: $Title, @ViewBuilder content: () -> Any)
    init(@ViewBuilder content: () -> Any)
    init(@ViewBuilder content: () -> Any, @ViewBuilder header: () -> Any)
    """

  private static func pageStyle(_ proto: String, parameter: String, type: String, cases: String) -> LibraryTable {
    .swiftUI(
      "struct Page\(proto): \(proto)",
      source: """
        enum \(type) { case automatic, \(cases) }
        let _mode: \(type)
        var _styleName: String { "page" }
        init(\(parameter): \(type) = .automatic) { _mode = \(parameter) }
        """)
  }

  private static func pageMembers(_ proto: String, parameter: String, type: String) -> LibraryTable {
    .swiftUI(
      "extension \(proto) where Self == Page\(proto)",
      source: """
        static var page: Page\(proto) { Page\(proto)() }
        static func page(\(parameter) mode: Page\(proto).\(type)) -> Page\(proto) { Page\(proto)(\(parameter): mode) }
        """)
  }

  private static func tabView(_ use: Use) throws -> View {
    let isPaged = use.setting("tabViewStyle")?["style"]?.styleName == "page"
    let requests = TabBarRequests()
    let tabs = try use.views("content") { inner in
      if !isPaged { inner[TabBarRequests.Link.self] = TabBarRequests.Link(requests: requests) }
      inner[ControlPlace.self] = nil
      inner.settings["tabViewStyle"] = nil
      inner.stackAxis = .vertical
      inner.isLazy = true
    }
    guard !tabs.isEmpty else { return View.empty.fillingOffer() }
    let choice = try TabChoice(among: tabs, use)
    let selected = choice.selected
    guard !isPaged else { return try page(tabs[selected], choice, of: tabs.count, use) }
    // Only the selected tab is shown, and it may hide the bar. Those that the reader has left keep their state.
    try TabContent.of(tabs[selected])?.build()
    let asked = requests.uses
    _ = try use.builder.settingAside { for left in choice.visited { try TabContent.of(tabs[left])?.build() } }
    guard try asked[.visibility]?.visibility() != false else { return tabs[selected].fillingOffer() }
    let items = try tabs.prefix(mostTabs).enumerated().map { try item(for: $1, at: $0, choice, use) }
    let isOpaque = try asked[.backgroundVisibility]?.visibility() == true
    let background = isOpaque ? try asked[.background]?.knownFill("style")?.view(in: use.environment) : nil
    return .tabScreen(tabs[selected], items: items, background: background, look: use.containerLook)
  }

  private static func page(_ content: View, _ choice: TabChoice, of count: Int, _ use: Use) throws -> View {
    func mode(_ modifier: String) -> String? { try? use.setting(modifier)?["style"]?.get("_mode").caseName }
    let position = choice.selected
    // A swipe is a tap at either edge.
    let edges = [(position - 1, "Previous page"), (position + 1, "Next page")].map { other, name in
      let touch =
        (0..<count).contains(other) ? use.tap(named: name, fillsArea: false) { try choice.choose(other) } : nil
      return View.empty.fillingOffer().frame(width: 24).touching(touch)
    }
    let page = content.fillingOffer().overlay(edges[0], alignment: .leading).overlay(edges[1], alignment: .trailing)
    guard mode("tabViewStyle") == "always" || (mode("tabViewStyle") != "never" && count > 1) else { return page }
    let dots = View.pageDots(
      count: count, selected: position, hasBackground: mode("indexViewStyle") == "always", look: use.containerLook)
    return page.overlay(dots, alignment: .bottom)
  }

  private static func item(for tab: View, at position: Int, _ choice: TabChoice, _ use: Use) throws -> TabBarItem {
    let isSelected = position == choice.selected
    let isRounded = use.containerLook.isRounded
    let fill = isSelected ? use.environment.tintOrAccent : Fill(system: isRounded ? "label" : "systemGray")
    let content = TabContent.of(tab)
    let icon = try content?.part(isTitle: false) { environment in
      environment.setSystemText(.fixed(18, weight: 500))
      environment.foregrounds = [fill]
      environment[Symbol.Scale.self] = .large
      environment[FilledSymbols.self] = FilledSymbols()
    }
    let title = try content?.part(isTitle: true) { environment in
      environment.setSystemText(.fixed(10, weight: isRounded ? 600 : 500))
      environment.foregrounds = [fill]
    }
    let badge = (ListRows.badge(on: tab) ?? content?.inner("badge"))?.changing {
      $0.setSystemText(.fixed(13), colour: "white")
    }
    return TabBarItem(
      icon: icon, title: title, badge: try badge.flatMap(ListRows.text(ofBadge:)), isSelected: isSelected,
      touch: use.tap(.option(isSelected: isSelected), fillsArea: false) { try choice.choose(position) })
  }
}

/// Which tab is selected: that of the binding, or else the one that was tapped last.
private struct TabChoice {
  let selected: Int
  /// The other tabs that have been selected before.
  let visited: [Int]
  let choose: (Int) throws -> Void

  init(among tabs: [View], _ use: Use) throws {
    let selection = try use.bound("selection")
    let own = use.held("tab", startingAs: 0)
    let history = use.held("visited", startingAs: Set<Int>())
    let position = use["selection"] == nil ? own.value : tabs.firstIndex { $0.tag?.matches(selection) == true } ?? 0
    selected = min(position, tabs.count - 1)
    history.value.insert(selected)
    visited = history.value.subtracting([selected]).filter(tabs.indices.contains).sorted()
    choose = { position in
      own.value = position
      try tabs[position].tag.map { try use.select($0.value) }
    }
  }
}

/// What the views of the selected tab ask of the tab bar.
final class TabBarRequests {
  /// How the environment refers to the requests, which hold environments themselves.
  struct Link {
    weak var requests: TabBarRequests?
  }

  private(set) var uses: [NavigationItem.Request: Use] = [:]

  func add(_ request: NavigationItem.Request, _ use: Use) { uses[request] = uses[request] ?? use }
}
