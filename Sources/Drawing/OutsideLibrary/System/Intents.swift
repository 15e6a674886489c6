import Interpreter

/// The values of App Intents that widgets and views read. No intent is ever performed.
enum Intents {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct DisplayRepresentation: ExpressibleByStringInterpolation", of: "AppIntents",
      """
      typealias StringInterpolation = LocalizedStringResource.StringInterpolation
      var title: LocalizedStringResource
      var subtitle: LocalizedStringResource? = nil
      init(
        title: LocalizedStringResource, subtitle: LocalizedStringResource? = nil, image: _Outside = 0,
        synonyms: _Outside = 0
      ) {
        self.title = title
        self.subtitle = subtitle
      }
      init(stringLiteral value: String) { title = LocalizedStringResource(stringLiteral: value) }
      init(stringInterpolation: StringInterpolation) {
        title = LocalizedStringResource(stringInterpolation: stringInterpolation)
      }
      """),
    LibraryTable(
      "struct TypeDisplayRepresentation: ExpressibleByStringLiteral", of: "AppIntents",
      """
      var name: LocalizedStringResource
      init(name: LocalizedStringResource, numericFormat: _Outside = 0, synonyms: _Outside = 0) { self.name = name }
      init(stringLiteral value: String) { name = LocalizedStringResource(stringLiteral: value) }
      """),
    LibraryTable(
      "protocol AppEnum: CaseIterable, Hashable", of: "AppIntents",
      "static var caseDisplayRepresentations: [Self: DisplayRepresentation] { get }"),
    LibraryTable(
      "extension AppEnum", of: "AppIntents",
      """
      var localizedStringResource: LocalizedStringResource {
        Self.caseDisplayRepresentations[self]?.title ?? _unknown("a case has no title")
      }
      """),
    LibraryTable(
      "protocol AppEntity: Identifiable", of: "AppIntents", "var displayRepresentation: DisplayRepresentation { get }"),
    LibraryTable("protocol AppIntent: _Intent", of: "AppIntents", "typealias Parameter = IntentParameter"),
    LibraryTable("protocol WidgetConfigurationIntent: AppIntent", of: "AppIntents"),
    LibraryTable("protocol ControlConfigurationIntent: AppIntent", of: "AppIntents"),
    LibraryTable("protocol LiveActivityIntent: AppIntent", of: "AppIntents"),
    LibraryTable(
      "@propertyWrapper final class IntentParameter<Value>", of: "AppIntents",
      """
      var _value: Value?
      init(
        title: _Outside = 0, description: _Outside = 0, default value: Value? = nil, size: _Outside = 0,
        controlStyle: _Outside = 0, inclusiveRange: _Outside = 0, inputOptions: _Outside = 0,
        requestValueDialog: _Outside = 0, optionsProvider: _Outside = 0
      ) {
        _value = value
      }
      init(
        wrappedValue: Value, title: _Outside = 0, description: _Outside = 0, default value: Value? = nil,
        size: _Outside = 0, controlStyle: _Outside = 0, inclusiveRange: _Outside = 0, inputOptions: _Outside = 0,
        requestValueDialog: _Outside = 0, optionsProvider: _Outside = 0
      ) {
        _value = .some(value ?? wrappedValue)
      }
      var wrappedValue: Value {
        get {
          guard let _value else { return _unknown("a parameter of an intent has no value") }
          return _value
        }
        set { _value = .some(newValue) }
      }
      """),
    LibraryTable(
      "final class WidgetCenter", of: "WidgetKit",
      """
      static let shared = WidgetCenter()
      init() {}
      func reloadAllTimelines() {}
      func reloadTimelines(ofKind kind: String) {}
      func invalidateConfigurationRecommendations() {}
      """),
  ]
}
