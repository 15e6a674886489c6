import DisplayList
import Interpreter
import ViewLayout

/// WidgetKit. A widget and its configuration are views here, which show the first entry of the preview's timeline.
enum Widgets {
  static let tables: [LibraryTable] = configurations + providers + surroundings

  private static let configurations: [LibraryTable] =
    [
      .swiftUI("protocol Widget: View"),
      .swiftUI("protocol WidgetConfiguration: View"),
      .swiftUI("extension _View: WidgetConfiguration"),
      .modifiers([
        .setting("func contentMarginsDisabled()"),
        .views(
          """
          func configurationDisplayName(_ name: Any)
          func description(_ description: Any)
          func disfavoredLocations(_ locations: Any, for families: [WidgetFamily])
          func supportedFamilies(_ families: [WidgetFamily])
          func containerBackgroundRemovable(_ isRemovable: Bool = true)
          func widgetAccentedRenderingMode(_ mode: Any?)
          """
        ) { try $0.base() },
      ]),
      .swiftUI(
        "@resultBuilder struct \(WidgetRequest.timelineBuilder)",
        source: """
          static func buildExpression(_ entry: Any) -> [Any] { [entry] }
          static func buildBlock(_ parts: [Any]...) -> [Any] { parts.flatMap { $0 } }
          static func buildArray(_ parts: [[Any]]) -> [Any] { parts.flatMap { $0 } }
          """),
    ]
    + ["StaticConfiguration", "AppIntentConfiguration", "IntentConfiguration"].map { name in
      let declaration = """
        init<Provider: _EntryProvider>(kind: String, intent: Any? = nil, provider: Provider, \
        @ViewBuilder content: (Provider.Entry) -> Any)
        """
      return .swiftUI("struct \(name): WidgetConfiguration", [.view(declaration, configured)])
    }

  private static let providers: [LibraryTable] = [
    .swiftUI("protocol TimelineEntry", source: "var date: Date { get }"),
    .swiftUI(
      "protocol _EntryProvider",
      source: """
        associatedtype Entry
        typealias Context = TimelineProviderContext
        func placeholder(in context: TimelineProviderContext) -> Entry
        """),
    .swiftUI("protocol TimelineProvider: _EntryProvider"),
    .swiftUI("protocol IntentTimelineProvider: _EntryProvider"),
    .swiftUI("protocol AppIntentTimelineProvider: _EntryProvider"),
    .swiftUI(
      "struct TimelineProviderContext",
      source: "let family: WidgetFamily\nlet displaySize: CGSize\nvar isPreview: Bool { true }"),
  ]

  private static let surroundings: [LibraryTable] = [
    .swiftUI(
      "enum WidgetFamily: Int", source: "case " + WidgetFamily.allCases.map(\.rawValue).joined(separator: ", ")),
    .swiftUI("extension WidgetFamily", source: "var description: String { String(describing: self) }"),
    .swiftUI("enum WidgetRenderingMode", source: "case fullColor, accented, vibrant"),
    .swiftUI("enum ContainerBackgroundPlacement", source: "case widget, navigation, navigationSplitView, tabView"),
    .swiftUI(
      "struct WidgetPreviewContext",
      source: "let family: WidgetFamily\ninit(family: WidgetFamily) { self.family = family }"),
    .swiftUI("extension EnvironmentValues", environmentValues),
    .swiftUI("struct AccessoryWidgetBackground: View", [.view("init()") { _ in .colour(.white.opacity(0.18)) }]),
    .modifiers([
      .views("func previewContext(_ context: WidgetPreviewContext)", previewed),
      .modifier(
        """
        func containerBackground(_ style: $Style, for container: ContainerBackgroundPlacement)
        func containerBackground(for container: ContainerBackgroundPlacement, alignment: Alignment = .center, \
        @ViewBuilder content: () -> Any)
        """, backed),
    ]),
  ]

  private static let environmentValues: [Binding] = [
    .native("var _hostedFamily: WidgetFamily") { call in
      .enumCase((try call.environment[WidgetHost.self]?.family ?? .systemMedium).position, payload: nil)
    },
    .native("var _isAccessory: Bool") { .bool(try $0.environment[WidgetHost.self]?.family.isAccessory == true) },
    .native("var widgetContentMargins: EdgeInsets") {
      Value(try $0.environment[WidgetHost.self]?.family.margins ?? Insets.zero)
    },
    .source(
      """
      var widgetFamily: WidgetFamily { _hostedFamily }
      var showsWidgetContainerBackground: Bool { !_isAccessory }
      var widgetRenderingMode: WidgetRenderingMode {
        get { _stored("widgetRenderingMode", or: _isAccessory ? WidgetRenderingMode.vibrant : .fullColor) }
        set { _store(newValue, as: "widgetRenderingMode") }
      }
      """),
  ]

  private static func configured(_ use: Use) throws -> View {
    guard let request = use.builder.interpreter[state: WidgetRequest.self] else {
      throw Abandon("the story names no family for its widget")
    }
    let entry = try firstEntry(of: request, for: use)
    let host = WidgetHost(family: request.family, hasMargins: use.setting("contentMarginsDisabled") == nil)
    return try host.view(for: use) { inner in try use.views("content", given: entry) { $0 = inner } }
  }

  private static func firstEntry(of request: WidgetRequest, for use: Use) throws -> Value {
    if let entry = try request.timeline?().elements(upTo: 1).first?.content { return entry.value }
    guard let provider = use["provider"] else { throw Abandon("the widget has no provider") }
    use.note(.guess, "the provider's placeholder is shown, since the story lists no entry")
    let size = request.family.size(onScreenOf: use.builder.conditions.device.size.width)
    let context = Value.fields(.enumCase(request.family.position, payload: nil), Value(size))
    return try provider.call("placeholder(in:)", context).value
  }

  /// A snapshot library ignores a preview's context, as it does the other modifiers that are meant for Xcode.
  private static func previewed(_ use: Use) throws -> [View] {
    let name = try use.read("context") { try $0.get("family").caseName }
    guard let family = name.flatMap(WidgetFamily.init), !use.builder.conditions.isSnapshot else {
      return try use.base()
    }
    return [try WidgetHost(family: family).view(for: use) { inner in try use.base { $0 = inner } }]
  }

  private static func backed(_ view: View, _ use: Use) throws -> View {
    guard try use.caseName("container") == "widget" else {
      use.note(.ignored, "the modifier `containerBackground` is ignored")
      return view
    }
    guard use.environment[WidgetHost.self] != nil else { return view }
    let content = try use.views("content") { $0.omitsUnknownViews = true }.layered(use.alignment())
    let background = try use.knownFill("style")?.view(in: use.environment) ?? content
    return view.preference(WidgetHost.backgroundKey, value: background)
  }
}
