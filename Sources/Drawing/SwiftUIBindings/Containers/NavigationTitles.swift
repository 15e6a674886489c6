import Interpreter
import SystemViews
import ViewLayout

/// The modifiers that give a navigation bar its title and its search field.
enum NavigationTitles {
  static let tables: [LibraryTable] = [
    .swiftUI("enum NavigationBarItem", source: "enum TitleDisplayMode { case automatic, inline, large }"),
    .swiftUI("enum ToolbarTitleDisplayMode", source: "case automatic, inline, large, inlineLarge"),
    .swiftUI(
      "enum SearchFieldPlacement",
      source: """
        enum NavigationBarDrawerDisplayMode { case automatic, always }
        case automatic, toolbar, toolbarPrincipal, sidebar, navigationBarDrawer
        static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement {
          .navigationBarDrawer
        }
        """),
    .modifiers([
      asking(
        for: [.title],
        """
        func navigationTitle(_ title: $Title)
        func navigationTitle(_ title: Text)
        func navigationTitle(_ boundTitle: Binding<String>)
        func navigationBarTitle(_ title: $Title)
        func navigationBarTitle(_ title: Text)
        """),
      asking(
        for: [.title, .displayMode],
        """
        func navigationBarTitle(_ title: $Title, displayMode: NavigationBarItem.TitleDisplayMode)
        func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode)
        """),
      asking(for: [.subtitle], "func navigationSubtitle(_ title: $Title)\nfunc navigationSubtitle(_ title: Text)"),
      asking(
        for: [.displayMode],
        """
        func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode)
        func toolbarTitleDisplayMode(_ displayMode: ToolbarTitleDisplayMode)
        """),
      asking(for: [.visibility], "func navigationBarHidden(_ isHidden: Bool)"),
      asking(for: [.backButton], "func navigationBarBackButtonHidden(_ isHidden: Bool = true)"),
      .views(searchDeclarations, searchable),
    ]),
  ]

  private static var searchDeclarations: String {
    ["", "isPresented: Binding<Bool>, "].flatMap { presented in
      ["Text? = nil", "$Title"].map { prompt in
        "func searchable(text: Binding<String>, \(presented)placement: SearchFieldPlacement = .automatic, "
          + "prompt: \(prompt))"
      }
    }.joined(separator: "\n")
  }

  private static func asking(for requests: [NavigationItem.Request], _ declarations: String) -> Binding {
    .views(declarations) { use in
      let views = try use.base()
      for request in requests { use.environment.navigationItem?.add(request, use) }
      return views
    }
  }

  /// The modifier may stand inside the stack or around it.
  private static func searchable(_ use: Use) throws -> [View] {
    guard let item = use.environment.navigationItem else {
      return try use.base { $0[OuterSearch.self] = OuterSearch(use: use) }
    }
    item.add(.search, use)
    return try use.base()
  }

  static func searchField(_ search: Use, isFloating: Bool) throws -> View {
    let builder = search.builder
    let prompting = search.changing { $0.setSystemText(.init(.body), colour: "secondaryLabel") }
    let typing = search.changing { $0.setSystemText(.init(.body)) }
    let query = (try? search.bound("text")?.value.asString) ?? ""
    let text =
      query.isEmpty
      ? try prompting.label("prompt").first ?? builder.text("Search", in: prompting.environment)
      : try builder.text(query, in: typing.environment)
    let look = search.containerLook
    let symbol = builder.symbol("magnifyingglass", in: (look.isRounded ? typing : prompting).environment)
    return .searchField(symbol: symbol, text: text, isFloating: isFloating, look: look)
      .touching(search.typing(over: query, orNamed: "Search"))
  }
}

/// A use of `searchable` around a navigation stack, which its first screen takes up.
struct OuterSearch {
  let use: Use
}
