import Interpreter
import ViewLayout

/// What a `#Preview` has besides its view: its arguments, and the traits that give it data or surroundings.
enum PreviewTraits {
  static let tables: [LibraryTable] = [
    .swiftUI("enum Preview", source: "enum ViewTraits {}"),
    .swiftUI(
      "protocol PreviewModifier",
      source:
        """
        typealias Content = AnyView
        associatedtype Context = Void
        associatedtype Body: View
        static func makeSharedContext() async throws -> Context
        @ViewBuilder func body(content: AnyView, context: Context) -> Body
        """),
    .swiftUI(
      "extension PreviewModifier where Context == Void", source: "static func makeSharedContext() async throws {}"),
    .swiftUI("enum _PreviewContexts", source: "static var byModifier: [ObjectIdentifier: Any] = [:]"),
    .swiftUI("struct _PreviewContent: View", [.views("init(content: () -> Any)", content)]),
    .swiftUI("struct PreviewTrait<T>", source: trait),
    LibraryTable(globalsOf: "SwiftUI", [.source(running)]),
  ]

  /// Runs the story's statements below its traits, so that a `@Previewable` property finds what those provide.
  private static func content(_ use: Use) throws -> [View] {
    guard let statements = use["content"] else { return [] }
    let builder = use.builder
    return try builder.views(in: use.environment.inside("content")) {
      builder.storyEnvironment = use.environment
      defer { builder.storyEnvironment = nil }
      let inputs = builder.storyHasState ? [Value.wrapping(use.environment)] : []
      return try builder.story(at: use.environment.inside("story"), of: inputs) { try statements() }
    }
  }

  private static let trait = """
    var _wrap: (AnyView) -> AnyView = { $0 }
    init(_ traits: PreviewTrait<T>...) {
      _wrap = { content in traits.reduce(content) { $1._wrap($0) } }
    }
    /// The context is made before the preview's view is, and only once.
    static func modifier<Modifier: PreviewModifier>(_ modifier: Modifier) -> PreviewTrait<T> {
      let key = ObjectIdentifier(Modifier.self)
      if _PreviewContexts.byModifier[key] == nil {
        _PreviewContexts.byModifier[key] = _Storage<Modifier.Context>(try! await Modifier.makeSharedContext())
      }
      let context = _PreviewContexts.byModifier[key] as! _Storage<Modifier.Context>
      var trait = PreviewTrait<T>()
      trait._wrap = { AnyView(modifier.body(content: $0, context: context.value)) }
      return trait
    }
    """

  private static let running = """
    func _previewOfFirst<C: Collection, V: View>(_ arguments: C, @ViewBuilder _ content: (C.Element) -> V) -> V {
      content(arguments.first!)
    }
    func _previewWithTrait<V: View>(_ trait: PreviewTrait<Preview.ViewTraits>, @ViewBuilder _ content: @escaping () -> V) -> AnyView {
      let view = AnyView(_PreviewContent(content: content))
      return _isKnownOrPassedOver(trait) ? trait._wrap(view) : view
    }
    """
}
