import DisplayList
import Interpreter
import ViewLayout

/// The modifiers that put something behind or over a view, or cut it to a shape.
enum LayerModifiers {
  static let tables: [LibraryTable] = [.modifiers(backgrounds + overlays + clips)]

  private static let backgrounds: [Binding] = [
    .modifier(styleDeclaration("background") + "\nfunc background(ignoresSafeAreaEdges edges: Edge.Set = .all)") {
      view, use in
      guard let fill = try backgroundFill(of: use) else { return view }
      return try view.background(style: fill.view(in: use.environment), ignoresSafeAreaEdges: use.edges())
    },
    .modifier(
      shapeDeclaration("background") + "\nfunc background(in shape: any Shape, fillStyle: FillStyle = FillStyle())"
    ) {
      view, use in try backgroundFill(of: use).map { view.background(try filledShape($0, use)) } ?? view
    },
    .modifier(viewDeclarations("background")) { view, use in
      try layer(of: use).map { view.background($0, alignment: try use.alignment()) } ?? view
    },
  ]

  private static let overlays: [Binding] = [
    .modifier(styleDeclaration("overlay")) { view, use in
      try use.knownFill("style").map { view.overlay($0.view(in: use.environment).ignoresSafeArea(try use.edges())) }
        ?? view
    },
    .modifier(shapeDeclaration("overlay")) { view, use in
      try use.knownFill("style").map { view.overlay(try filledShape($0, use)) } ?? view
    },
    .modifier(viewDeclarations("overlay")) { view, use in
      try layer(of: use).map { view.overlay($0, alignment: try use.alignment()) } ?? view
    },
    .modifier("func border(_ style: $Style, width: CGFloat = 1)") { view, use in
      let stroke = Stroke(width: try use.number("width") ?? 1)
      let outline = Outline.rectangle.inset(by: stroke.width / 2)
      return view.overlay(outline.stroked(stroke, with: try use.fill("style") ?? .placeholder, in: use.environment))
    },
  ]

  private static let clips: [Binding] = [
    .modifier("@_provesReceiver func clipShape(_ shape: any Shape, style: FillStyle = FillStyle())") { view, use in
      guard let outline = try use.outline("shape") else { return view }
      let isEvenOdd = try use.isEvenOdd("style")
      return view.effect { .clip(try outline.path(in: $0), isEvenOdd: isEvenOdd) }
    },
    .modifier("@_provesReceiver func clipped(antialiased: Bool = false)") { view, _ in view.clipped() },
    .modifier("@_provesReceiver func cornerRadius(_ radius: CGFloat, antialiased: Bool = true)") { view, use in
      let radius = try use.number("radius") ?? 0
      return view.clip { Path(roundedRect: $0, radius: radius) }
    },
    .modifier(
      "func mask(_ content: any View)\nfunc mask(alignment: Alignment = .center, @ViewBuilder _ content: () -> Any)"
    ) {
      view, use in try layer(of: use).map { view.mask($0, alignment: try use.alignment()) } ?? view
    },
  ]

  private static func styleDeclaration(_ name: String) -> String {
    "func \(name)(_ style: $Style, ignoresSafeAreaEdges edges: Edge.Set = .all)"
  }

  private static func shapeDeclaration(_ name: String) -> String {
    "func \(name)(_ style: $Style, in shape: any Shape, fillStyle: FillStyle = FillStyle())"
  }

  private static func viewDeclarations(_ name: String) -> String {
    """
    @_provesReceiver func \(name)(alignment: Alignment = .center, @ViewBuilder content: () -> Any)
    @_disfavoredOverload func \(name)(_ content: (any View)?, alignment: Alignment = .center)
    """
  }

  private static func backgroundFill(of use: Use) throws -> Fill? {
    use.call["style"] == nil ? use.environment.backgroundStyle : try use.knownFill("style")
  }

  private static func filledShape(_ fill: Fill, _ use: Use) throws -> View {
    try (use.outline("shape") ?? .rectangle).filled(
      with: fill, isEvenOdd: use.isEvenOdd("fillStyle"), in: use.environment)
  }

  private static func layer(of use: Use) throws -> View? {
    let views = try use.views("content") { inner in
      inner.stackAxis = nil
      inner.omitsUnknownViews = true
    }
    return views.isEmpty ? nil : views.layered(try use.alignment())
  }
}
