import Interpreter
import ViewLayout

/// The styles that have been set for each kind of control, by the name of the modifier, the nearest last.
private struct ControlStyles {
  var stacks: [String: [TypedValue]] = [:]
}

extension Binding {
  /// Modifiers whose argument `style` is kept for `Use.style`.
  static func controlStyle(_ declarations: String) -> Binding {
    environment(declarations) { environment, use in
      let known = try use.read("style") { style in
        if let cause = style.value.unknown { throw Abandon(cause) }
        return style
      }
      guard let known else { return }
      var styles = environment[ControlStyles.self] ?? ControlStyles()
      styles.stacks[use.name, default: []].append(known)
      environment[ControlStyles.self] = styles
    }
  }
}

extension LibraryTable {
  /// Declares a protocol of styles that a repository can adopt, and the configuration that its `makeBody` is given.
  ///
  /// - Parameter members: The members of the configuration. `Use.ownStyle` fills the stored ones in this order.
  static func styleProtocol(_ name: String, configuration members: String) -> [LibraryTable] {
    let requirements = """
      typealias Configuration = \(name)Configuration
      associatedtype Body
      @ViewBuilder func makeBody(configuration: \(name)Configuration) -> Body
      """
    return [
      swiftUI("protocol \(name)", source: requirements),
      swiftUI("struct \(name)Configuration", source: "typealias Label = _View\n" + members),
    ]
  }
}

extension Use {
  /// The nearest style that a modifier, such as `buttonStyle`, has set.
  func style(_ modifier: String) -> TypedValue? { environment[ControlStyles.self]?.stacks[modifier]?.last }

  /// The name of the nearest style, if it is one of the system's.
  func styleName(_ modifier: String) -> String { style(modifier)?.styleName ?? "automatic" }

  /// The views that the nearest style makes, if it is the repository's own and its code can be run.
  ///
  /// A control inside them has the next style further out, so a style can build on the control that it styles.
  func ownStyle(_ modifier: String, method: String = "makeBody(configuration:)", configuration: () throws -> Value)
    throws -> [View]?
  {
    guard let style = style(modifier), style.styleName == nil else { return nil }
    var inner = environment.inside(style.type.identity)
    inner[ControlStyles.self]?.stacks[modifier]?.removeLast()
    let body = try builder.attempt(in: environment) {
      let body = try builder.installed(style, in: inner).call(method, configuration())
      if let cause = body.value.unknown { throw Abandon(cause) }
      return body
    }
    return try body.map { try builder.views(of: $0, in: inner) }
  }

  /// A part of a configuration, which is built in the environment where the style puts it.
  func part(_ make: @escaping (Use) throws -> [View]) throws -> Value {
    try Placeholder { inner in try make(changing { $0 = inner }) }.value(in: builder)
  }
}

extension LibraryTable {
  /// Declares one of the system's styles that can be made with a tint. Read that with `Use.tint(ofStyle:)`.
  static func tintedStyle(_ type: String, named name: String, of proto: String) -> [LibraryTable] {
    let source = """
      let _tint: Color?
      init() { _tint = nil }
      init(tint: Color) { _tint = tint }
      var _styleName: String { "\(name)" }
      """
    return [
      swiftUI("struct \(type): \(proto)", source: source),
      swiftUI("extension \(proto) where Self == \(type)", source: "static var `\(name)`: \(type) { \(type)() }"),
    ]
  }
}

extension Use {
  /// The tint that the nearest style was made with, or else that of the environment.
  func tint(ofStyle modifier: String) throws -> Fill? {
    guard let colour = try? style(modifier)?.get("_tint").content else { return environment.tint }
    return try builder.attempt(in: environment) { try builder.fill(of: colour, in: environment) }
  }
}
