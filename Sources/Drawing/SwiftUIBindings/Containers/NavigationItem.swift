import Interpreter
import Styles
import SymbolIcons
import SystemViews
import ViewLayout

/// What the views of one screen ask of its bars. Modifiers write to it while they are built.
final class NavigationItem {
  /// How the environment refers to an item. The item holds environments, so this must not keep it alive.
  struct Link {
    weak var item: NavigationItem?
  }

  enum Request {
    case title, subtitle, displayMode, search, backButton
    case visibility, bottomVisibility, background, backgroundVisibility, colourScheme
  }

  /// A back button has room for about this many characters of the title that it leads to.
  private static let longestBackTitle = 14

  /// The colour scheme and the tint of the bar are those around its stack.
  private let stack: Use
  /// The screen that pushed this one.
  private let previous: NavigationItem?
  private(set) var requests: [Request: Use] = [:]
  private var toolbars: [Use] = []
  /// The uses of `navigationDestination(for:)`.
  var destinations: [Use] = []
  /// The first link or destination of the screen that is active, and what takes it back.
  private(set) var pushed: (use: Use, pop: () throws -> Void)?
  let appendToPath: (TypedValue) throws -> Void
  /// Whether the reader has scrolled the screen's content under its bar.
  var isScrolled = false
  private let pop: (() throws -> Void)?
  private var knownBars: ScreenBars?

  init(
    in stack: Use, after previous: NavigationItem?, pop: (() throws -> Void)?,
    appendToPath: @escaping (TypedValue) throws -> Void
  ) {
    self.stack = stack
    self.previous = previous
    self.pop = pop
    self.appendToPath = appendToPath
  }

  func push(_ use: Use, pop: @escaping () throws -> Void) { pushed = pushed ?? (use, pop) }

  /// The first request of a kind counts, which is the innermost.
  func add(_ request: Request, _ use: Use) {
    guard requests[request] == nil else { return }
    requests[request] = use
    knownBars = nil
  }

  /// A view that is placed twice adds its toolbar only once.
  func add(toolbar use: Use) {
    guard !toolbars.contains(where: { $0.environment.identity.value == use.environment.identity.value }) else { return }
    toolbars.append(use)
    knownBars = nil
  }

  func bars() throws -> ScreenBars {
    if let knownBars { return knownBars }
    let items = try toolbars.flatMap { try Toolbars.items(of: $0.changing(prepareForItems)) }
    var bars = ScreenBars()
    var top = try topBar(items)
    if try requests[.bottomVisibility]?.visibility() != false { bars.bottomItems = items.at(.bottom) }
    if let search = requests[.search] {
      let isInDrawer = try search.caseName("placement") == "navigationBarDrawer"
      let floats = stack.containerLook.isRounded && !isInDrawer && search.environment[TabBarRequests.Link.self] == nil
      let field = try NavigationTitles.searchField(search, isFloating: floats)
      if floats { bars.bottomSearchField = field } else { top.searchField = field }
    }
    // Unlike a stack, the older `NavigationView` keeps a bar that has nothing in it.
    if try isTopVisible ?? (!top.isEmpty || stack.call.member.owner?.name == "NavigationView") { bars.top = top }
    if try requests[.backgroundVisibility]?.visibility() ?? isScrolled {
      let fill = try requests[.background]?.knownFill("style")
      bars.topBackground = fill?.view(in: stack.environment) ?? .navigationBarBackground(stack.containerLook)
    }
    knownBars = bars
    return bars
  }

  private var isTopVisible: Bool? {
    get throws {
      guard let use = requests[.visibility] else { return nil }
      return try use.flag("isHidden") == true ? false : use.visibility()
    }
  }

  private func topBar(_ items: [ToolbarEntry]) throws -> NavigationBar {
    var bar = NavigationBar(stack.containerLook)
    let modes: [String?: NavigationBar.TitleMode] = ["inline": .inline, "inlineLarge": .inlineLarge]
    let mode = modes[try requests[.displayMode]?.caseName("displayMode")] ?? .large
    // A bar keeps no room for a large title that it does not have.
    let hasTitle = try requests[.title].map { try $0.call["title"] == nil || $0.spokenText("title") != "" } ?? false
    bar.mode = hasTitle && !isScrolled ? mode : .inline
    let isInline = bar.mode == .inline
    if hasTitle {
      bar.title = try text(of: .title) { environment in
        environment.setSystemText(isInline ? .init(.headline) : .init(.largeTitle, weight: 700))
        if isInline { environment.limitToBarSizes() }
      }
    }
    if stack.containerLook.isRounded {
      bar.subtitle = try text(of: .subtitle) { $0.setSystemText(.fixed(isInline ? 12 : 15), colour: "secondaryLabel") }
    }
    bar.principal = items.first { $0.side == .principal }?.view
    bar.leading = try backButton() + items.at(.leading)
    bar.trailing = items.at(.trailing)
    return bar
  }

  private func text(of request: Request, _ style: (inout Environment) -> Void) throws -> View? {
    guard let use = try requests[request]?.changing(applyColourScheme).changing(style) else { return nil }
    guard let bound = try use.bound("boundTitle") else { return try use.label("title").first }
    return try use.builder.text(use.builder.spans(of: bound, in: use.environment), in: use.environment)
  }

  private func backButton() throws -> [BarItem] {
    guard let previous, try requests[.backButton].map({ try $0.flag("isHidden") == false }) ?? true else { return [] }
    var environment = stack.environment
    environment.setSystemText(.fixed(17))
    environment[Symbol.Scale.self] = .large
    let isRounded = stack.containerLook.isRounded
    if !isRounded { environment.foregrounds = [environment.tintOrAccent] }
    let words = isRounded ? [] : [try stack.builder.text(previous.backTitle(), in: environment)]
    environment.text.weight = 600
    let chevron = stack.builder.symbol("chevron.left", in: environment).flipsForRightToLeft()
    let button = isRounded ? chevron : View.hStack(spacing: 5, [chevron] + words).padding([.leading], -8)
    return [.view(button.touching(pop.flatMap { stack.tap(named: "Back", $0) }))]
  }

  private func backTitle() throws -> String {
    let title = try requests[.title]?.spokenText("title") ?? ""
    return (1...Self.longestBackTitle).contains(title.count) ? title : "Back"
  }

  private func applyColourScheme(to environment: inout Environment) throws {
    if let scheme = try requests[.colourScheme]?.caseName("scheme") { environment.isDark = scheme == "dark" }
  }

  private func prepareForItems(_ environment: inout Environment) throws {
    try applyColourScheme(to: &environment)
    environment[ControlPlace.self] = .toolbar
    environment[Symbol.Scale.self] = .large
    environment[Link.self] = nil
    environment.stackAxis = .horizontal
    environment.text.defaultFont = nil
    environment.text.lineLimit = 1
    environment.limitToBarSizes()
  }
}

extension Environment {
  var navigationItem: NavigationItem? { self[NavigationItem.Link.self]?.item }

  /// The text in a bar's row never shrinks, and grows only a little.
  fileprivate mutating func limitToBarSizes() { textSize = min(max(textSize, .large), .xxLarge) }
}
