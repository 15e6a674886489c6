import Interpreter
import ViewLayout

/// Preferences, which views hand up the tree, and the anchors that they often hold.
enum Preferences {
  static let tables: [LibraryTable] = [
    .swiftUI(
      "protocol PreferenceKey",
      source: """
        associatedtype Value
        static var defaultValue: Value { get }
        static func reduce(value: inout Value, nextValue: () -> Value)
        """),
    .swiftUI("extension PreferenceKey", source: combining),
    .swiftUI(
      "extension PreferenceKey where Value: ExpressibleByNilLiteral", source: "static var defaultValue: Value { nil }"),
    .swiftUI("struct Anchor<Value>", source: anchor),
    .swiftUI(
      "struct _AnchorSource<Value>",
      source: "let pick: (CGRect) -> Value\ninit(pick: @escaping (CGRect) -> Value) { self.pick = pick }"),
    .swiftUI("extension _AnchorSource where Value == CGRect", source: "static var bounds: Self { Self(pick: { $0 }) }"),
    .swiftUI("extension _AnchorSource where Value == CGPoint", source: anchorPoints),
    .modifiers(setting + reading),
  ]

  private static let combining = """
    static func _combine(_ values: [Value]) -> Value {
      guard var whole = values.first else { return defaultValue }
      for next in values.dropFirst() { reduce(value: &whole, nextValue: { next }) }
      return whole
    }
    """

  private static let anchor = """
    typealias Source = _AnchorSource<Value>
    let _frame: CGRect
    let _pick: (CGRect) -> Value
    """

  private static let anchorPoints = [
    ("topLeading", "minX", "minY"), ("top", "midX", "minY"), ("topTrailing", "maxX", "minY"),
    ("leading", "minX", "midY"), ("center", "midX", "midY"), ("trailing", "maxX", "midY"),
    ("bottomLeading", "minX", "maxY"), ("bottom", "midX", "maxY"), ("bottomTrailing", "maxX", "maxY"),
  ].map { "static var \($0): Self { Self(pick: { CGPoint(x: $0.\($1), y: $0.\($2)) }) }" }.joined(separator: "\n")

  private static let setting: [Binding] = [
    .modifier("func preference<Key: PreferenceKey>(key: Key.Type, value: Key.Value)") { view, use in
      guard let value = use.call["value"]?.value else { return view }
      return view.preference(use.preferenceKey, value: value)
    },
    .modifier("func transformPreference<Key: PreferenceKey>(_ key: Key.Type, _ change: (inout Key.Value) -> Void)") {
      view, use in
      view.transformPreference(use.preferenceKey) { values, _ in
        guard var whole = try use.combine(values)?.value else { return values }
        _ = try use.read("change") { try $0.value.asFunction(changing: &whole) }
        return [whole]
      }
    },
    .modifier(
      """
      func anchorPreference<Place, Key: PreferenceKey>(key: Key.Type, value source: _AnchorSource<Place>, \
      transform: (Anchor<Place>) -> Key.Value)
      """
    ) { view, use in
      view.transformPreference(use.preferenceKey) { _, slot in
        guard let pick = try use.read("source", { try $0.value.field(0) }) else { return [] }
        return try use.read("transform") { [try $0(.fields(Value(slot.frame), pick)).value] } ?? []
      }
    },
  ]

  private static let reading: [Binding] = [
    .modifier("func onPreferenceChange<Key: PreferenceKey>(_ key: Key.Type, perform action: (Key.Value) -> Void)") {
      view, use in
      view.onPreference(use.preferenceKey) { values in
        if let whole = try use.combine(values) { use.schedule("action", with: whole) }
      }
    },
    .modifier(layerDeclaration("overlayPreferenceValue")) { view, use in
      view.overlay(preference: use.preferenceKey, alignment: try use.alignment(), use.layer)
    },
    .modifier(layerDeclaration("backgroundPreferenceValue")) { view, use in
      view.background(preference: use.preferenceKey, alignment: try use.alignment(), use.layer)
    },
  ]

  private static func layerDeclaration(_ name: String) -> String {
    """
    func \(name)<Key: PreferenceKey>(_ key: Key.Type, alignment: Alignment = .center, \
    @ViewBuilder _ content: (Key.Value) -> Any)
    """
  }
}

extension Use {
  fileprivate var preferenceKey: String { (try? self["key"]?.value.asType).map(Environment.key) ?? "" }

  /// Reduces the values that a view's children have for the preference.
  fileprivate func combine(_ values: [Any]) throws -> TypedValue? {
    try read("key") { try $0.call("_combine(_:)", .array(values.compactMap { $0 as? Value })) }
  }

  fileprivate func layer(for values: [Any]) throws -> View {
    try combine(values).map { try views("content", given: $0.value).layered() } ?? .empty
  }
}
