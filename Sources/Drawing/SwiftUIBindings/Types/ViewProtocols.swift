import DisplayList
import Interpreter
import ViewLayout

/// `View`, `ViewBuilder` and `ViewModifier`, and the views that only hold others.
enum ViewProtocols {
  static let tables: [LibraryTable] = [
    .swiftUI("protocol View", source: "associatedtype Body\n@ViewBuilder var body: Body { get }"),
    .swiftUI("extension Optional: View where Wrapped: View"),
    .swiftUI("struct _View: View", [modifiedContent, placeholder]),
    Placeholder.table,
    .swiftUI("@resultBuilder struct ViewBuilder", builder),
    .swiftUI(
      "protocol ViewModifier",
      source: "typealias Content = _View\nassociatedtype Body\n@ViewBuilder func body(content: _View) -> Body"),
    .swiftUI("struct EmptyModifier: ViewModifier", source: "init() {}\nfunc body(content: _View) -> _View { content }"),
    .modifiers([
      .views("func modifier(_ modifier: any ViewModifier)") { try modified($0.call.receiver, by: $0) }
    ]),
    .swiftUI("struct EmptyView: View", [.views("init()") { _ in [] }]),
    .swiftUI(
      "struct AnyView: View", [.views("init(_ view: any View)\ninit(erasing view: any View)") { try $0.views("view") }]),
    .swiftUI("struct Group: View", [.views("init(@ViewBuilder content: () -> Any)") { try $0.views("content") }]),
    .swiftUI(
      "protocol PreviewProvider", source: "associatedtype Previews\n@ViewBuilder static var previews: Previews { get }"),
    LibraryTable(
      globalsOf: "SwiftUI",
      ["_AssumedReceiver", "ModifiedContent", "TupleView", "_ConditionalContent", "_ViewModifier_Content"].map {
        .source("typealias \($0) = _View")
      }),
  ]

  /// The same builder also serves for toolbars, tabs and charts, whose content is recorded like views.
  private static let builder: [Binding] = [
    .source("static func buildBlock() -> EmptyView { EmptyView() }"),
    .entries([
      .native("static func buildBlock<Content>(_ content: Content) -> Content", [.storesArguments, .constantTime]) {
        $0[0]
      }
    ]),
    .views("static func buildBlock(_ first: Any, _ second: Any, _ others: Any...)") { use in
      let parts = [use.call["first"], use.call["second"]].compactMap(\.self) + (try use["others"]?.elements() ?? [])
      return try parts.enumerated().flatMap { try use.builder.views(of: $1, in: use.environment.inside($0)) }
    },
    .views("static func buildEither(first: Any)") { try branch("first", of: $0) },
    .views("static func buildEither(second: Any)") { try branch("second", of: $0) },
    .views("static func buildOptional(_ content: Any?)") { try branch("content", of: $0) },
  ]

  private static let modifiedContent = Binding.views("init(content: any View, modifier: any ViewModifier)") { use in
    try use.call["content"].map { try modified($0, by: use) } ?? []
  }

  /// `Placeholder` makes its values through this.
  private static let placeholder = Binding.views("static func _standing(for placeholder: Any)") { use in
    guard let placeholder = try use["placeholder"]?.value.asNative(Placeholder.self) else { return [] }
    return try placeholder.make(use.environment)
  }

  private static func branch(_ name: String, of use: Use) throws -> [View] {
    guard use.call.doubt == .branch, !use.environment.isGuessed else { return try use.views(name) }
    return try use.views(name) { $0.isGuessed = true }.map { $0.markedAsGuessed() }
  }

  private static func modified(_ content: TypedValue, by use: Use) throws -> [View] {
    let builder = use.builder
    guard let modifier = use["modifier"] else { return [] }
    let environment = use.environment.inside(modifier.type.identity)
    let placeholder = try Placeholder { try builder.views(of: content, in: $0) }.value(in: builder)
    let body: TypedValue
    do {
      body = try builder.installed(modifier, in: environment).call("body(content:)", placeholder)
      if let cause = body.value.unknown { throw Abandon(cause) }
    } catch {
      let name = modifier.type.nominal.map { "the modifier `\($0.name)`" } ?? "a modifier"
      use.note(.ignored, "\(name) is ignored, since \(try builder.cause(of: error).reason)")
      return try builder.views(of: content, in: environment)
    }
    return try builder.views(of: body, in: environment)
  }
}

/// A view that interpreted code is handed, such as a modifier's `content` or a button style's `label`. It is built where
/// that code puts it, in the environment that it has there.
struct Placeholder {
  let make: (Environment) throws -> [View]

  /// The value has the type `_View`.
  func value(in builder: TreeBuilder) throws -> Value {
    let type = builder.interpreter.libraryType("_ViewMaker")
    return try type.call("view(for:)", on: .type(type), .wrapping(self))
  }

  static let table = LibraryTable.swiftUI(
    "enum _ViewMaker", source: "static func view(for placeholder: Any) -> _View { _View._standing(for: placeholder) }")
}

extension View {
  /// Draws a dashed outline around a view that is there only because of a guess.
  func markedAsGuessed() -> View {
    var dashes = Stroke(width: 0.5)
    dashes.dash = [3, 2]
    let colour = SolidColour(hex: 0x8E8E93, alpha: 0.8)
    return overlay(.shape { [dashes] in [.stroke(Path($0), .colour(colour), dashes)] })
  }
}
