import DisplayList
import Interpreter
import SystemViews
import ViewLayout

/// `glassEffect` and `GlassEffectContainer`. Panes that come near each other do not flow together.
enum GlassEffects {
  static let tables: [LibraryTable] = [
    .swiftUI("struct Glass", source: glass),
    .swiftUI(
      "struct GlassEffectContainer: View",
      [.views("init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Any)") { try $0.views("content") }]),
    .modifiers([
      .modifier("func glassEffect(_ glass: Glass = .regular, in shape: any Shape = Capsule())", onGlass),
      .views("func glassEffectID(_ id: Any?, in namespace: Any)\nfunc glassEffectUnion(id: Any?, namespace: Any)") {
        try $0.base()
      },
    ]),
  ]

  private static let glass = """
    let _kind: String
    let _tint: Color?
    init(_ kind: String, _ tint: Color?) {
      _kind = kind
      _tint = tint
    }
    static var regular: Glass { Glass("regular", nil) }
    static var clear: Glass { Glass("clear", nil) }
    static var identity: Glass { Glass("identity", nil) }
    func tint(_ color: Color?) -> Glass { Glass(_kind, color) }
    func interactive(_ isEnabled: Bool = true) -> Glass { self }
    """

  private static func onGlass(_ view: View, _ use: Use) throws -> View {
    let environment = use.environment
    let kind = try use.read("glass") { try $0.value.field(0).asString }
    guard kind != "identity", use.builder.conditions.showsGlass else { return view }
    let tints = try use.read("glass") { glass in
      try glass.get("_tint").content.map { try use.builder.fill(of: $0, in: environment).colour(in: environment) }
    }
    let outline = try use.outline("shape") ?? Outline { rect, _ in Path(capsuleIn: rect) }
    return view.background(
      .glassPane(tint: tints ?? nil, isClear: kind == "clear", isDark: environment.isDark, outline: outline.path))
  }
}
