import DisplayList
import Interpreter
import ViewLayout

/// The modifiers that change a view's size or place.
///
/// Those marked `@_provesReceiver` exist only on views, so whatever they are called on is taken for one.
enum SizingModifiers {
  static let tables: [LibraryTable] = [.modifiers(frames + places + safeAreas)]

  private static let frames: [Binding] = [
    .modifier(
      "@_provesReceiver func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)"
    ) {
      view, use in try view.frame(width: use.number("width"), height: use.number("height"), alignment: use.alignment())
    },
    .modifier(
      """
      func frame(minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, \
      minHeight: CGFloat? = nil, idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center)
      """
    ) { view, use in
      try view.frame(
        minWidth: use.number("minWidth"), idealWidth: use.number("idealWidth"), maxWidth: use.number("maxWidth"),
        minHeight: use.number("minHeight"), idealHeight: use.number("idealHeight"), maxHeight: use.number("maxHeight"),
        alignment: use.alignment())
    },
    .modifier(
      """
      @_provesReceiver func padding(_ length: CGFloat)
      func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil)
      func padding(_ insets: EdgeInsets)
      func scenePadding(_ edges: Edge.Set = .all)
      """
    ) { view, use in view.padding(try insets(of: use)) },
    .modifier("@_provesReceiver func fixedSize()\nfunc fixedSize(horizontal: Bool, vertical: Bool)") { view, use in
      try view.fixedSize(horizontal: use.flag("horizontal") ?? true, vertical: use.flag("vertical") ?? true)
    },
    .modifier(
      """
      @_provesReceiver func aspectRatio(_ ratio: CGFloat? = nil, contentMode: ContentMode)
      func aspectRatio(_ size: CGSize, contentMode: ContentMode)
      """
    ) { view, use in
      let ratio = try use.number("ratio") ?? use.size("size").map { $0.width / $0.height }
      return view.aspectRatio(ratio, contentMode: try use.caseName("contentMode") == "fill" ? .fill : .fit)
    },
    .modifier("@_provesReceiver func scaledToFit()") { view, _ in view.aspectRatio(contentMode: .fit) },
    .modifier("@_provesReceiver func scaledToFill()") { view, _ in view.aspectRatio(contentMode: .fill) },
    .modifier(
      """
      func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center)
      func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center, _ length: (CGFloat, Axis) -> CGFloat)
      """
    ) { view, use in
      try view.containerRelativeFrame(use.axes() ?? [], alignment: use.alignment()) { whole, axis in
        let axis = Value.enumCase(axis == .horizontal ? 0 : 1, payload: nil)
        return try use.read("length") { try $0(.double(whole), axis).value.asDouble } ?? whole
      }
    },
    .modifier(
      "func containerRelativeFrame(_ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center)"
    ) { view, use in
      try view.containerRelativeFrame(
        use.axes() ?? [], count: use.integer("count") ?? 1, span: use.integer("span") ?? 1,
        spacing: use.number("spacing") ?? 0, alignment: use.alignment())
    },
  ]

  private static let places: [Binding] = [
    .modifier("func offset(x: CGFloat = 0, y: CGFloat = 0)\nfunc offset(_ point: CGSize)") { view, use in
      let offset = try use.coordinates()
      return view.offset(x: offset.x, y: offset.y)
    },
    .modifier("func position(x: CGFloat = 0, y: CGFloat = 0)\nfunc position(_ point: CGPoint)") { view, use in
      let position = try use.coordinates()
      return view.position(x: position.x, y: position.y)
    },
  ]

  private static let safeAreas: [Binding] = [
    .modifier(
      """
      @_provesReceiver func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all)
      func edgesIgnoringSafeArea(_ edges: Edge.Set)
      """
    ) { view, use in
      // No keyboard is ever shown.
      let isOnlyKeyboard = try use.read("regions") { try $0.value.field(0).asInt & 1 == 0 } == true
      return isOnlyKeyboard ? view : view.ignoresSafeArea(try use.edges())
    },
    .modifier(
      """
      func safeAreaPadding(_ length: CGFloat)
      func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil)
      func safeAreaPadding(_ insets: EdgeInsets)
      """
    ) { view, use in view.safeAreaPadding(try insets(of: use)) },
    bar("VerticalEdge", alignment: "HorizontalAlignment", on: .horizontal),
    bar("HorizontalEdge", alignment: "VerticalAlignment", on: .vertical),
  ]

  private static func bar(_ edgeType: String, alignment: String, on axis: Axis) -> Binding {
    let parameters =
      "edge: \(edgeType), alignment: \(alignment) = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> Any"
    return .modifier("func safeAreaInset(\(parameters))\nfunc safeAreaBar(\(parameters))") { view, use in
      let name = try use.caseName("edge")
      let content = try use.children(along: axis.other)
      guard let edge = Edge.allCases.first(where: { "\($0)" == name }), !content.isEmpty else { return view }
      return try view.safeAreaInset(
        edge, alignment: use.alignmentKey(on: axis), spacing: use.number("spacing"), content.stacked)
    }
  }

  private static func insets(of use: Use) throws -> Insets {
    try use.insets("insets") ?? Insets(use.number("length") ?? View.defaultPadding, on: use.edges())
  }
}

extension Use {
  /// The arguments `x` and `y`, or else the two numbers of `point`.
  func coordinates() throws -> Point { try point("point") ?? Point(x: number("x") ?? 0, y: number("y") ?? 0) }
}
