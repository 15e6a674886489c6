import Interpreter
import SystemViews
import ViewLayout

/// A `Tab`, or a view with `tabItem`. Its content is built only if it is shown.
final class TabContent {
  private static let trait = "tab"

  private let use: Use
  private var built: View?

  init(_ use: Use) { self.use = use }

  static func of(_ view: View) -> TabContent? { view.traits.values[trait] as? TabContent }

  /// The view that stands for the tab among the tab view's children.
  var view: View {
    let view = View.geometryReader { _ in [try self.build()] }.layoutValue(self, for: Self.trait)
    guard let value = use.call["value"] ?? inner("tag")?.call["tag"] else { return view }
    return view.tagged(Tag(value: value))
  }

  @discardableResult
  func build() throws -> View {
    let view = try built ?? (use.name == "tabItem" ? use.base() : use.views("content")).stacked.fillingOffer()
    built = view
    return view
  }

  /// The nearest use of a modifier that stands before `tabItem`.
  func inner(_ modifier: String) -> Use? {
    var receiver = use.call.receiver
    while let inner = use.builder.use(of: receiver, in: use.environment) {
      if inner.name == modifier { return inner }
      receiver = inner.call.receiver
    }
    return nil
  }

  /// The title or the icon of the tab's button.
  func part(isTitle: Bool, _ style: (inout Environment) -> Void) throws -> View? {
    let styled = use.changing(style)
    if use["label"] != nil {
      let parts = try styled.views("label") { $0[LabelParting.self] = LabelParting() }
      return parts.first { ($0.origin?.type == "Text") == isTitle }
    }
    if use["title"] != nil { return isTitle ? try styled.label("title").first : try styled.imageView() }
    guard use["role"] != nil else { return nil }
    return isTitle
      ? try use.builder.text("Search", in: styled.environment)
      : use.builder.symbol("magnifyingglass", in: styled.environment)
  }
}

/// Asks a `Label` for its icon and its title as two views, which a tab bar arranges itself.
struct LabelParting {}

/// Symbols in this environment are filled, as those of a tab bar are.
struct FilledSymbols {}
