import Interpreter
import ViewLayout

/// `UIViewRepresentable`. One is drawn only if it makes one of the few plain views of UIKit that have a SwiftUI look-alike,
/// which the library gives as the view's `_body`.
enum Representables {
  static let tables: [LibraryTable] = [
    .swiftUI("protocol _PlatformView: View"),
    .swiftUI(
      "protocol UIViewRepresentable: _PlatformView",
      source: """
        associatedtype Coordinator = Void
        typealias Context = _RepresentableContext<Coordinator>
        func makeCoordinator() -> Coordinator
        """),
    .swiftUI("protocol UIViewControllerRepresentable: _PlatformView"),
    .swiftUI(
      "struct _RepresentableContext<Coordinator>",
      source: "let environment: EnvironmentValues\nlet coordinator: Coordinator"),
    LibraryTable(
      globalsOf: "SwiftUI",
      [
        .source(
          "typealias UIViewRepresentableContext<Owner: UIViewRepresentable> = _RepresentableContext<Owner.Coordinator>"),
        .native("func _size(of view: AnyView, width: CGFloat) -> CGSize", [], size),
      ]),
  ]

  /// Measures a look-alike, which is offered any height. As in UIKit, a width of zero sets no limit.
  @Sendable private static func size(_ call: NativeCall) throws -> Value {
    let builder = try call.builder
    let view = try builder.views(of: TypedValue(call[0], call.type(of: 0)), in: Environment(builder.conditions)).stacked
    let width = try call[1].asDouble
    let proposal = Proposal(width: width > 0 && width < Stage.longestSide ? width : nil, height: nil)
    return Value(try view.size(for: proposal, in: builder.makeLayoutContext()))
  }
}

extension TreeBuilder {
  /// Returns nil for anything but a representable that can be drawn.
  func represented(by view: TypedValue, in environment: Environment) throws -> [View]? {
    let making = "makeUIView(context:)"
    guard view.type.conforms(to: "UIViewRepresentable"), let type = view.resultType(of: making),
      case let blank = TypedValue(.void, type), blank.has("_body"), !blank.has("draw(_:)")
    else { return nil }
    let inner = environment.inside(view.type.identity)
    let owner = try installed(view, in: inner)
    let coordinator = owner.has("makeCoordinator()") ? try owner.call("makeCoordinator()").value : .void
    let context = Value.fields(.wrapping(inner), coordinator)
    let made = try owner.call(making, context)
    _ = try owner.call("updateUIView(_:context:)", made.value, context)
    return try views(of: made.get("_body"), in: inner)
  }
}
