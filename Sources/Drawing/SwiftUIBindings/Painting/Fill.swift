import Catalog
import DisplayList
import Interpreter
import Styles
import ViewLayout

/// A shape style. Its colours are chosen for an appearance only when it is painted, since that can change further in.
struct Fill {
  enum Kind {
    case colour(Colour)
    /// The closure places the stops over the frame that is painted.
    case gradient([(colour: Colour, location: Double)], (Rect, [Paint.Stop]) -> Paint)
    /// A material blurs what is behind it, and lays a colour over that.
    case material(Colour)
  }

  /// A colour that is not known is drawn in this grey, which shows in both appearances.
  static var placeholder: Fill { Fill(system: "systemGray") }
  private static let materialBlur = 20.0

  var kind: Kind
  var opacity = 1.0
  /// This is applied to all that the style paints, as a shadow is.
  var effect: Effect?

  init(_ kind: Kind) { self.kind = kind }

  /// One of `UIColor`'s colours.
  init(system name: String) { kind = .colour(Colour(system: name)) }

  var plainColour: Colour? {
    guard case .colour(let colour) = kind else { return nil }
    return colour.changing { $0.channels[3] *= opacity }
  }

  func opacity(_ share: Double) -> Fill {
    var fainter = self
    fainter.opacity *= share
    return fainter
  }

  func paint(over frame: Rect, in environment: Environment) -> Paint {
    switch kind {
    case .colour(let colour), .material(let colour): .colour(environment.colour(colour).opacity(opacity))
    case .gradient(let stops, let place):
      place(frame, stops.map { Paint.Stop(environment.colour($0.colour).opacity(opacity), at: $0.location) })
    }
  }

  /// The one colour that comes nearest, for what cannot be painted with a gradient.
  func colour(in environment: Environment) -> SolidColour {
    switch kind {
    case .colour(let colour), .material(let colour): environment.colour(colour).opacity(opacity)
    case .gradient(let stops, _): stops.first.map { environment.colour($0.colour).opacity(opacity) } ?? .clear
    }
  }

  func items(filling path: Path, isEvenOdd: Bool = false, over frame: Rect, in environment: Environment) -> [Item] {
    let filled = withEffect(.fill(path, paint(over: frame, in: environment), isEvenOdd: isEvenOdd))
    guard case .material = kind else { return [filled] }
    return [.backdrop(path, blurRadius: Self.materialBlur), filled]
  }

  func withEffect(_ item: Item) -> Item { effect.map { .group([item], $0) } ?? item }

  /// The view that takes all the room that it is offered, and fills that.
  func view(in environment: Environment) -> View { Outline.rectangle.filled(with: self, in: environment) }
}

extension Colour {
  /// The name that marks `Color.accentColor`, whose value depends on where it is drawn.
  static let accentName = "Color.accentColor"

  /// It takes the accent of the place where it is drawn.
  static let accent = Colour(red: 0, green: 0, blue: 0, alpha: 1).through(accentName)

  /// One of `UIColor`'s colours. A name that it does not have gives a clear one.
  init(system name: String) {
    self = Colour(system: name, of: "UIColor") ?? Colour(red: 0, green: 0, blue: 0, alpha: 0)
  }

  init(light: SolidColour, dark: SolidColour) {
    let sides = [light, dark].map { Colour(red: $0.red, green: $0.green, blue: $0.blue, alpha: $0.alpha).light }
    self.init(light: sides[0], dark: sides[1])
  }
}

extension Environment {
  /// The style of text, symbols and shapes that have none of their own.
  var foreground: Fill { foregrounds.first ?? Fill(system: "label") }

  /// The style of controls.
  var tintOrAccent: Fill { tint ?? Fill(.colour(.accent)) }

  /// The foreground style at a level from 0, which is primary, to 4.
  func foreground(atLevel level: Int) -> Fill {
    guard let last = foregrounds.last else {
      let names = ["label", "secondaryLabel", "tertiaryLabel", "quaternaryLabel", "quaternarySystemFill"]
      return Fill(system: names[level])
    }
    guard foregrounds.count == 1 else { return level < foregrounds.count ? foregrounds[level] : last }
    return last.opacity(Fill.levelOpacities[level])
  }

  func colour(_ colour: Colour) -> SolidColour {
    var side = isDark ? system.colour(colour).dark : system.colour(colour).light
    if side.chain.last == Colour.accentName {
      let alpha = side.channels[3]
      let actual = system.colour(accent ?? Colour(system: "systemBlue"))
      side = isDark ? actual.dark : actual.light
      side.channels[3] *= alpha
    }
    let channels = side.inSRGB
    return SolidColour(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }

  /// One of `UIColor`'s colours.
  func colour(system name: String) -> SolidColour { colour(Colour(system: name)) }
}

extension Fill {
  /// How much of a style is left at each level of its hierarchy.
  static let levelOpacities = [1, 0.5, 0.25, 0.18, 0.1]
}

extension TreeBuilder {
  /// It throws `Abandon` for a style that is not known.
  func fill(of written: TypedValue, in environment: Environment) throws -> Fill {
    try interpreter.budget.descend()
    guard let style = written.content else { return environment.foreground }
    if let colour = try? style.value.asNative(Colour.self) { return Fill(.colour(colour)) }
    if let use = use(of: style, in: environment), case .style(let make) = use.meaning { return try make(use) }
    if style.type.nominal?.name == "Gradient" { return try Gradients.downwards(style) }
    return try fill(of: style.call("resolve(in:)", .wrapping(environment)), in: environment)
  }

  /// Gives nil for nil. A style that is not known gives a grey, which is noted.
  func fillOrPlaceholder(of written: TypedValue, in environment: Environment) throws -> Fill? {
    guard let style = written.content else { return nil }
    do {
      return try fill(of: style, in: environment)
    } catch {
      let cause = try cause(of: error)
      note(
        .placeholder, "grey stands in for a colour, since \(cause.reason)", at: cause.location ?? environment.location)
      return .placeholder
    }
  }

  func view(of fill: Fill, in environment: Environment) -> View {
    if fill.colour(in: environment).alpha > 0 { countLeaf(in: environment) }
    return fill.view(in: environment)
  }
}

extension Use {
  /// A style that is not known gives a grey, which is noted.
  func fill(_ name: String) throws -> Fill? {
    try self[name].flatMap { try builder.fillOrPlaceholder(of: $0, in: environment) }
  }

  /// A style that is not known gives nil, which is noted.
  func knownFill(_ name: String) throws -> Fill? { try read(name) { try builder.fill(of: $0, in: environment) } }

  func colour(_ name: String) throws -> SolidColour? { try knownFill(name)?.colour(in: environment) }
}
