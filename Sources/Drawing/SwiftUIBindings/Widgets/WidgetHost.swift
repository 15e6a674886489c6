import DisplayList
import Interpreter
import Styles
import ViewLayout

/// What a `#Preview` of a widget asks for. Put it into the interpreter's state before the story is drawn.
package final class WidgetRequest {
  let family: WidgetFamily
  /// This closure gives the first entry. Without it, the widget shows its provider's placeholder.
  let timeline: TypedValue?

  /// The name of the result builder that makes a timeline's statements give their first entry.
  package static let timelineBuilder = "_FirstEntryBuilder"

  package init(family: WidgetFamily, timeline: TypedValue?) {
    self.family = family
    self.timeline = timeline
  }
}

/// Shows a widget's view as the system does: at its family's size, over its background, on a piece of wallpaper.
struct WidgetHost {
  /// The key of the preference in which `containerBackground` leaves its view.
  static let backgroundKey = "containerBackground"
  /// This much wallpaper shows around the widget, so that its outline can be seen.
  private static let border = 12.0
  private static let wallpaper = Colour(light: SolidColour(hex: 0xD1D5DE), dark: SolidColour(hex: 0x3A3D46))
  private static let lockScreen = SolidColour(hex: 0x3A4458)
  /// The Lock Screen shows content without its colours.
  private static let vibrancy = Effect.colourMatrix([
    0.3, 0.6, 0.1, 0, 0, 0.3, 0.6, 0.1, 0, 0, 0.3, 0.6, 0.1, 0, 0, 0, 0, 0, 1, 0,
  ])

  let family: WidgetFamily
  var hasMargins = true

  /// - Parameter content: Builds the widget's view in an environment.
  func view(for use: Use, content: (Environment) throws -> [View]) throws -> View {
    var environment = use.environment
    environment[WidgetHost.self] = self
    // To be able to set the family in tests, apps make it an `EnvironmentKey` and shadow `widgetFamily` with that.
    let key = Environment.key(for: use.builder.interpreter.libraryType("WidgetFamily"))
    environment.values[key] = .enumCase(family.position, payload: nil)
    environment.stackAxis = nil
    environment.isDark = environment.isDark || family.isAccessory
    if family == .accessoryInline { environment.text.lineLimit = 1 }
    let size = family.size(onScreenOf: use.builder.conditions.device.size.width)
    let views = try content(environment)
    let framed = (family == .accessoryInline ? View.hStack(spacing: 4, views) : views.stacked)
      .padding(hasMargins ? family.margins : .zero).frame(width: size.width, height: size.height)
    let widget = family.isAccessory ? framed.effect(Self.vibrancy) : backed(framed, in: environment)
    let picture = Size(width: size.width + 2 * Self.border, height: size.height + 2 * Self.border)
    return widget.clip(to: family.outline).padding(Self.border)
      .background(.colour(family.isAccessory ? Self.lockScreen : environment.colour(Self.wallpaper)))
      .layoutValue(Conditions.Sizing.fixed(picture), for: Stage.sizingTrait)
  }

  private func backed(_ view: View, in environment: Environment) -> View {
    let plain = environment.colour(system: environment.isDark ? "secondarySystemBackground" : "systemBackground")
    return view.background(preference: Self.backgroundKey) { $0.first as? View ?? .empty }.background(.colour(plain))
  }
}
