import Interpreter
import Styles
import ViewLayout

/// The modifiers that change the environment, apart from those for text.
enum EnvironmentModifiers {
  static let tables: [LibraryTable] = [.modifiers(general + appearance)]

  private static let general: [Binding] = [
    .source(
      """
      func environment<Value>(_ path: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> _View {
        _changingEnvironment { $0[keyPath: path] = value }
      }
      func transformEnvironment<Value>(
        _ path: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
      ) -> _View {
        _changingEnvironment { transform(&$0[keyPath: path]) }
      }
      func controlSize(_ size: ControlSize) -> _View { environment(\\.controlSize, size) }
      func defaultAppStorage(_ store: UserDefaults) -> _View { environment(\\._defaults, store) }
      func colorScheme(_ scheme: ColorScheme) -> _View { environment(\\.colorScheme, scheme) }
      func dynamicTypeSize(_ size: DynamicTypeSize) -> _View { environment(\\.dynamicTypeSize, size) }
      func dynamicTypeSize(_ range: PartialRangeThrough<DynamicTypeSize>) -> _View {
        dynamicTypeSize(.xSmall...range.upperBound)
      }
      func dynamicTypeSize(_ range: PartialRangeFrom<DynamicTypeSize>) -> _View {
        dynamicTypeSize(range.lowerBound ... .accessibility5)
      }
      func dynamicTypeSize(_ range: ClosedRange<DynamicTypeSize>) -> _View {
        _changingEnvironment { $0.dynamicTypeSize = min(max($0.dynamicTypeSize, range.lowerBound), range.upperBound) }
      }
      """),
    .views("func _changingEnvironment(_ change: (inout EnvironmentValues) -> Void)", changingEnvironment),
    .environment("func environment(_ object: Any?)\nfunc environmentObject(_ object: Any?)") { environment, use in
      guard let object = use["object"] else { return }
      for type in object.type.lineage { environment.values[Environment.key(for: type)] = object.value }
    },
    .environment("func disabled(_ isDisabled: Bool)") { environment, use in
      if try use.flag("isDisabled") == true { environment.isEnabled = false }
    },
    .environment("func redacted(reason: RedactionReasons)") { environment, use in
      if try use.read("reason", { try $0.value.field(0).asInt & 1 == 1 }) == true { environment.isRedacted = true }
    },
    .environment("func unredacted()") { environment, _ in environment.isRedacted = false },
  ]

  private static let appearance: [Binding] = [
    .environment("func tint(_ style: (any ShapeStyle)?)\n@_disfavoredOverload func tint(_ style: Color?)") {
      environment, use in
      environment.tint = try use.knownFill("style")
    },
    .environment("func accentColor(_ color: Color?)") { environment, use in
      guard let colour = try use.knownFill("color")?.plainColour, colour.light.chain.last != Colour.accentName else {
        return
      }
      environment.accent = colour
    },
    .environment("func backgroundStyle(_ style: $Style)") { environment, use in
      environment[BackgroundStyle.self] = try use.knownFill("style").map(BackgroundStyle.init)
    },
    .views("func preferredColorScheme(_ scheme: ColorScheme?)", preferringScheme),
  ]

  /// The first preference is the whole picture's. A provider's later previews may have the other, and so need a
  /// background of their own.
  private static func preferringScheme(_ use: Use) throws -> [View] {
    guard let isDark = try use.caseName("scheme").map({ $0 == "dark" }) else { return try use.base() }
    let isPictureDark = use.builder.findings.prefersDark ?? isDark
    use.builder.findings.prefersDark = isPictureDark
    let inner = use.changing { $0.isDark = isDark }
    let views = try inner.base()
    return isDark == isPictureDark
      ? views : views.map { $0.background(inner.environment.colour(system: "systemBackground")) }
  }

  private static func changingEnvironment(_ use: Use) throws -> [View] {
    let changed = try use.read("change") { change in
      var values = Value.wrapping(use.environment)
      _ = try change.value.asFunction(changing: &values)
      return try values.asNative(Environment.self)
    }
    guard let changed else { return try use.base() }
    let views = try use.base { $0 = changed }
    guard changed.isRightToLeft != use.environment.isRightToLeft else { return views }
    return views.map { $0.layoutDirection(isRightToLeft: changed.isRightToLeft) }
  }
}

/// What `.background` stands for.
private struct BackgroundStyle {
  let fill: Fill
}

extension Environment {
  var backgroundStyle: Fill { self[BackgroundStyle.self]?.fill ?? Fill(system: "systemBackground") }
}
