import Interpreter
import SystemViews
import ViewLayout

/// `NavigationStack` and its relatives, which show their topmost screen.
enum NavigationStacks {
  /// A destination may push itself for ever.
  private static let mostScreens = 8

  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct NavigationStack: View",
      [
        .view(
          "init(@ViewBuilder root: () -> Any)\ninit<Path>(path: Binding<Path>, @ViewBuilder root: () -> Any)", stack)
      ]
    ),
    .swiftUI("struct NavigationView: View", [.view("init(@ViewBuilder content root: () -> Any)", stack)]),
    .swiftUI("struct NavigationSplitView: View", [.view(splitDeclarations, splitView)]),
    .swiftUI("enum NavigationSplitViewVisibility", source: "case automatic, all, doubleColumn, detailOnly"),
    .swiftUI("enum NavigationSplitViewColumn", source: "case sidebar, content, detail"),
    .swiftUI("struct NavigationPath", source: path),
    .modifiers([
      .views("func navigationDestination<Data>(for type: Data.Type, @ViewBuilder destination: (Data) -> Any)") { use in
        use.environment.navigationItem?.destinations.append(use)
        return try use.base()
      },
      .views(
        """
        func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> Any)
        func navigationDestination<Item>(item: Binding<Item?>, @ViewBuilder destination: (Item) -> Any)
        """
      ) { use in
        if use.isPresented { use.environment.navigationItem?.push(use, pop: use.endPresentation) }
        return try use.base()
      },
    ]),
  ]

  private static var splitDeclarations: String {
    let visibility = "columnVisibility: Binding<NavigationSplitViewVisibility>, "
    let column = "preferredCompactColumn: Binding<NavigationSplitViewColumn>, "
    return ["", visibility, column, visibility + column].flatMap { first in
      ["", "@ViewBuilder content: () -> Any, "].map { middle in
        "init(\(first)@ViewBuilder sidebar root: () -> Any, \(middle)@ViewBuilder detail: () -> Any)"
      }
    }.joined(separator: "\n")
  }

  private static let path = """
    var _elements: [Any] = []
    init() {}
    init<Elements: Sequence>(_ elements: Elements) { for element in elements { _elements.append(element) } }
    var count: Int { _elements.count }
    var isEmpty: Bool { _elements.isEmpty }
    mutating func append<Element>(_ element: Element) { _elements.append(element) }
    mutating func removeLast(_ count: Int = 1) { _elements.removeLast(count) }
    """

  /// Every screen of the stack is built, so that those below the top keep their state.
  private static func stack(_ use: Use) throws -> View {
    let path = NavigationPath(of: use)
    var top = try Screen(in: use, path: path) { try use.views("root", $0) }
    var destinations = top.item.destinations
    func followPushes() throws {
      for _ in 0..<mostScreens {
        guard let push = top.item.pushed else { break }
        top = try Screen(in: use, path: path, after: top.item, pop: push.pop) {
          try push.use.presentedViews("destination", $0)
        }
        destinations += top.item.destinations
      }
    }
    // A link that was tapped before a value was added lies under that value's screen.
    try followPushes()
    for (position, element) in path.elements.enumerated().suffix(mostScreens) {
      guard let destination = destinations.first(where: { (try? $0["type"]?.value.asType) === element.type }) else {
        continue
      }
      let placed = destination.changing { $0 = $0.inside(position) }
      top = try Screen(in: use, path: path, after: top.item, pop: path.removeLast) {
        try placed.views("destination", given: element.value, $0)
      }
      destinations += top.item.destinations
      try followPushes()
    }
    return top.view
  }

  /// A phone shows only the first column.
  private static func splitView(_ use: Use) throws -> View {
    guard use.builder.conditions.device.isPad else { return try stack(use) }
    let columns = try ["root", "content", "detail"].filter { use[$0] != nil }.map { name in
      try Screen(in: use, path: NavigationPath(of: use)) { try use.views(name, $0) }.view
    }
    let line = View.divider(along: .vertical, colour: use.environment.colour(system: "separator")).ignoresSafeArea()
    return .hStack(spacing: 0, columns.dropLast().flatMap { [$0.frame(width: 320), line] } + columns.suffix(1))
  }
}

/// The views of one screen, and what they ask of its bars.
private struct Screen {
  let item: NavigationItem
  let view: View

  /// - Parameter pop: What leads back to the previous screen.
  init(
    in stack: Use, path: NavigationPath, after previous: NavigationItem? = nil, pop: (() throws -> Void)? = nil,
    _ make: ((inout Environment) -> Void) throws -> [View]
  ) throws {
    let item = NavigationItem(in: stack, after: previous, pop: pop, appendToPath: path.append)
    let content = try make { environment in
      if let pop { stack.builder.setDismissal(in: &environment, pop) }
      environment[ScrollViews.Inside.self] = nil
      environment[Closing.self] = nil
      environment[NavigationItem.Link.self] = NavigationItem.Link(item: item)
      environment[ControlPlace.self] = nil
      environment[OuterSearch.self] = nil
      environment.stackAxis = .vertical
    }
    // An old `NavigationView` takes a second view as a column, which a phone does not show.
    let shown = stack.call.member.owner?.name == "NavigationView" ? Array(content.prefix(1)) : content
    if previous == nil, let search = stack.environment[OuterSearch.self] { item.add(.search, search.use) }
    self.item = item
    view = .navigationScreen(shown.stacked, look: stack.containerLook, bars: item.bars)
  }
}
