import Interpreter
import ViewLayout

/// `ScrollView`, which shows one screenful.
enum ScrollViews {
  /// The environment of a scroll view's content has this.
  struct Inside {}

  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct ScrollView: View",
      [
        .view(
          "init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Any)",
          scrollView)
      ]),
    .swiftUI("enum ContentMarginPlacement", source: "case automatic, scrollContent, scrollIndicators"),
    .modifiers([
      .setting("func defaultScrollAnchor(_ anchor: UnitPoint?)\nfunc scrollClipDisabled(_ isDisabled: Bool = true)"),
      .environment(
        """
        func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic)
        func contentMargins(_ edges: Edge.Set, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic)
        func contentMargins(_ edges: Edge.Set, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic)
        """, addMargins),
    ]),
  ]

  private static func scrollView(_ use: Use) throws -> View {
    let axes = try use.axes() ?? [.vertical]
    let content = try use.views("content") { inner in
      inner.stackAxis = .vertical
      inner[Inside.self] = Inside()
      inner[ContentMargins.self] = nil
    }
    let clipping = use.setting("scrollClipDisabled")
    return try .scrollView(
      axes, margins: use.environment[ContentMargins.self]?.replacing(.zero) ?? .zero,
      anchor: use.setting("defaultScrollAnchor")?.point("anchor"),
      clips: clipping == nil || clipping?.flag("isDisabled") == false,
      seeksTarget: !use.builder.scrollRequests.isEmpty,
      positions: Axis.allCases.filter(axes.contains).map(use.scrollPosition), content.stacked)
  }

  private static func addMargins(to environment: inout Environment, _ use: Use) throws {
    guard try use.caseName("placement") != "scrollIndicators",
      let insets = try use.insets("insets") ?? use.number("length").map({ Insets($0) })
    else { return }
    var margins = environment[ContentMargins.self] ?? ContentMargins()
    for edge in try use.edges() { margins.lengths[edge] = insets[edge] }
    environment[ContentMargins.self] = margins
  }
}

extension Use {
  /// Where the reader has scrolled this view to. A later `scrollTo` of the app takes over.
  func scrollPosition(along axis: Axis) -> ScrollPosition {
    let position = held("scroll \(axis)", startingAs: ScrollPosition(along: axis)).value
    let requestsSeen = held("requests \(axis)", startingAs: 0)
    if requestsSeen.value != builder.scrollRequests.count { position.wanted = nil }
    requestsSeen.value = builder.scrollRequests.count
    if axis == .vertical, position.wanted ?? 0 > 0 { environment.navigationItem?.isScrolled = true }
    return position
  }
}

/// The margins that `contentMargins` has set for the nearest scroll view or list.
struct ContentMargins {
  var lengths: [Edge: Double] = [:]

  func replacing(_ usual: Insets) -> Insets { lengths.reduce(into: usual) { $0[$1.key] = $1.value } }
}
