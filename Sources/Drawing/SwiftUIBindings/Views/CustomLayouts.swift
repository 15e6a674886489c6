import DisplayList
import Interpreter
import ViewLayout

/// The `Layout` protocol, and the stacks as layouts. A `LayoutSubview` holds a `CustomLayout.Subview`.
enum CustomLayouts {
  static let tables: [LibraryTable] = [
    .swiftUI("protocol Layout", source: "typealias Subviews = [LayoutSubview]\nassociatedtype Cache = Void"),
    .swiftUI(
      "extension Layout",
      [.view("func callAsFunction(@ViewBuilder _ content: () -> Any)") { try view(laidOutBy: $0.call.receiver, $0) }]),
    LibraryTable(globalsOf: "SwiftUI", [.source("typealias LayoutSubviews = [LayoutSubview]")]),
    .swiftUI("struct AnyLayout: Layout", [.option("init(_ layout: any Layout)")]),
    .swiftUI(
      "struct HStackLayout: Layout", [.option("init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil)")]),
    .swiftUI(
      "struct VStackLayout: Layout",
      [.option("init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil)")]),
    .swiftUI("struct ZStackLayout: Layout", [.option("init(alignment: Alignment = .center)")]),
    .swiftUI("struct ProposedViewSize: Equatable", source: proposedSize),
    .swiftUI("struct LayoutSubview", subview),
    .swiftUI(
      "struct ViewSpacing",
      [
        .native("func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat") { call in
          let axis = Axis.allCases[try call[1].casePosition]
          return .double(
            try call.receiver.asNative(Spacing.self).distance(to: call[0].asNative(Spacing.self), along: axis))
        }
      ]),
    .swiftUI("protocol LayoutValueKey", source: "associatedtype Value\nstatic var defaultValue: Value { get }"),
    .modifiers([
      .modifier("func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value)") { view, use in
        guard let key = try use.read("key", { try $0.value.asType }), let value = use.call["value"] else { return view }
        return view.layoutValue(value.value, for: Environment.key(for: key))
      }
    ]),
  ]

  private static let proposedSize = """
    var width: CGFloat?
    var height: CGFloat?
    init(width: CGFloat?, height: CGFloat?) {
      self.width = width
      self.height = height
    }
    init(_ size: CGSize) { self.init(width: size.width, height: size.height) }
    static var zero: ProposedViewSize { ProposedViewSize(width: 0, height: 0) }
    static var unspecified: ProposedViewSize { ProposedViewSize(width: nil, height: nil) }
    static var infinity: ProposedViewSize { ProposedViewSize(width: .infinity, height: .infinity) }
    func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
      CGSize(width: width ?? size.width, height: height ?? size.height)
    }
    """

  private static let subview: [Binding] = [
    .native("func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize") {
      Value(try $0.subview.size(for: $0[0].asProposal))
    },
    .native("func dimensions(in proposal: ProposedViewSize) -> ViewDimensions") { call in
      .wrapping(try call.subview.dimensions(for: call[0].asProposal))
    },
    .native("var spacing: ViewSpacing") { .wrapping(try $0.subview.spacing()) },
    .native("var priority: Double") { .double(try $0.subview.traits.layoutPriority) },
    .native("func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize)") { call in
      try call.subview.place(at: call[0].asPoint, anchor: call[1].asPoint, proposal: call[2].asProposal)
      return .void
    },
    .native("func _value<Key: LayoutValueKey>(for key: Key.Type) -> Key.Value?") { call in
      .optional(try call.subview.traits.values[Environment.key(for: call[0].asType)] as? Value)
    },
    .source("subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { _value(for: key) ?? Key.defaultValue }"),
  ]

  private static func view(laidOutBy written: TypedValue, _ use: Use) throws -> View {
    guard let layout = written.content else { return .empty }
    guard let own = use.builder.use(of: layout, in: use.environment) else { return try custom(layout, use) }
    if let inner = own["layout"] { return try view(laidOutBy: inner, use) }
    let name = own.call.member.owner?.name
    guard name != "ZStackLayout" else { return try .zStack(alignment: own.alignment(), use.children(along: nil)) }
    let axis: Axis = name == "HStackLayout" ? .horizontal : .vertical
    return try .stack(
      axis, alignment: own.alignmentKey(on: axis.other), spacing: own.number("spacing"), use.children(along: axis))
  }

  /// A layout whose code cannot be run leaves its children in the middle of what it is offered.
  private static func custom(_ written: TypedValue, _ use: Use) throws -> View {
    let layout = try use.builder.installed(written, in: use.environment)
    var cache: Value?
    func call(_ name: String, _ first: [Value], _ subviews: [CustomLayout.Subview]) throws -> Value {
      let list = Value.array(subviews.map(Value.wrapping))
      let start =
        try cache ?? (layout.has("makeCache(subviews:)") ? layout.call("makeCache(subviews:)", list).value : .void)
      var arguments = first + [list, start]
      defer { cache = arguments.last }
      return try layout.call(name, changing: &arguments).value
    }
    let kind = CustomLayout(
      try use.children(along: nil),
      sizeThatFits: { proposal, subviews in
        try use.builder.attempt(in: use.environment) {
          try call("sizeThatFits(proposal:subviews:cache:)", [Value(proposal)], subviews).asSize
        } ?? proposal.size()
      },
      placeSubviews: { bounds, proposal, subviews in
        _ = try use.builder.attempt(in: use.environment) {
          try call("placeSubviews(in:proposal:subviews:cache:)", [Value(bounds), Value(proposal)], subviews)
        }
      })
    return View(kind, origin: Origin(layout.type.nominal?.name ?? "Layout", at: use.environment.location))
  }
}

extension NativeCall {
  fileprivate var subview: CustomLayout.Subview { get throws { try receiver.asNative(CustomLayout.Subview.self) } }
}
