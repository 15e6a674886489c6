import Interpreter
import SystemViews
import ViewLayout

/// Sheets and full-screen covers. On a phone, a popover is a sheet too.
enum Sheets {
  static let tables: [LibraryTable] = [
    .swiftUI("enum PresentationDetent: Hashable", source: "case medium, large, fraction(CGFloat), height(CGFloat)"),
    .modifiers([
      .views(declarations("sheet", extra: "onDismiss: (() -> Void)? = nil")) { try $0.presenting(sheet) },
      .views(declarations("popover", extra: "attachmentAnchor: Any? = nil, arrowEdge: Edge? = nil")) {
        try $0.presenting(sheet)
      },
      .views(declarations("fullScreenCover", extra: "onDismiss: (() -> Void)? = nil")) { try $0.presenting(cover) },
      .views(
        """
        func presentationDetents(_ detents: Set<PresentationDetent>)
        func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
        func presentationDragIndicator(_ visibility: Visibility)
        func presentationCornerRadius(_ radius: CGFloat?)
        func presentationBackground(_ style: $Style)
        """
      ) { use in
        use.environment[SheetRequests.Link.self]?.requests?.uses[use.name] = use
        return try use.base()
      },
    ]),
  ]

  private static func declarations(_ name: String, extra: String) -> String {
    """
    func \(name)(isPresented: Binding<Bool>, \(extra), @ViewBuilder content: () -> Any)
    func \(name)<Item>(item: Binding<Item?>, \(extra), @ViewBuilder content: (Item) -> Any)
    """
  }

  private static func sheet(over screen: View, _ presenter: Use) throws -> View {
    let use = presenter.changing { $0[Elevation.self] = Elevation() }
    let requests = SheetRequests()
    var sheet = Sheet(try requests.content(of: use), look: use.containerLook)
    let sizing = requests.uses["presentationDetents"]
    let offered = try sizing?.read("detents") { try $0.elements().map(detent) } ?? []
    let selected = try sizing?.read("selection") { try detent($0.get("wrappedValue")) }
    sheet.detents = selected.map { [$0] } ?? offered
    sheet.showsGrabber = try requests.uses["presentationDragIndicator"]?.visibility() ?? (offered.count > 1)
    sheet.cornerRadius = try requests.uses["presentationCornerRadius"]?.length("radius")
    sheet.background = try requests.background
    return screen.dimmed(
      under: View(sheet, origin: Origin("Sheet", at: use.environment.location)),
      beside: use.tap(named: "Dismiss", fillsArea: false, use.endPresentation), look: use.containerLook)
  }

  private static func cover(over screen: View, _ use: Use) throws -> View {
    let requests = SheetRequests()
    return try screen.covered(by: requests.content(of: use), background: requests.background, look: use.containerLook)
  }

  private static func detent(_ value: TypedValue) throws -> Sheet.Detent {
    let name = try value.caseName
    guard case .enumCase(_, let payload?) = value.value, let number = try payload.values.first?.asDouble,
      number.isFinite
    else { return name == "medium" ? .medium : .large }
    return name == "height" ? .height(number) : .fraction(number)
  }
}

/// What the content of a sheet asks of it.
private final class SheetRequests {
  /// How the environment refers to the requests, which hold environments themselves.
  struct Link {
    weak var requests: SheetRequests?
  }

  /// The innermost use of each modifier, by its name.
  var uses: [String: Use] = [:]

  var background: View? {
    get throws { try uses["presentationBackground"].flatMap { try $0.knownFill("style")?.view(in: $0.environment) } }
  }

  func content(of use: Use) throws -> View {
    try use.presentedViews("content") { $0[Link.self] = Link(requests: self) }.stacked
  }
}
