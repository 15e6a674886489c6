import Interpreter

/// `LocalizedStringResource` with the symbols that Xcode generates for it, and `String(localized:)`.
///
/// Each takes the caller's file as a last argument with a default, since the nearest table of a name is the one meant.
enum LocalisedResources {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct LocalizedStringResource: Equatable, ExpressibleByStringInterpolation", module: "Foundation",
      [
        .source(members), .source(symbols),
        .native("func _text(near file: String) -> String") { call in
          .string(try LocalisedText(resource: call.receiver, near: call[0].asString, in: call.interpreter).string)
        },
      ]),
    LibraryTable("extension String", of: "Foundation", strings),
    LibraryTable(
      "protocol CustomLocalizedStringResourceConvertible", of: "Foundation",
      "var localizedStringResource: LocalizedStringResource { get }"),
  ]

  private static let members = """
    enum BundleDescription {
      case main
      case forClass(AnyClass)
      case atURL(URL)
      var _owner: String {
        switch self {
        case .main: Bundle.main._owner
        case .forClass(let aClass): Bundle(for: aClass)._owner
        case .atURL: ""
        }
      }
    }
    typealias StringInterpolation = String.LocalizationValue.StringInterpolation
    var defaultValue: String.LocalizationValue
    var table: String? = nil
    var _key: String? = nil
    var _symbol: String? = nil
    var _language: String? = nil
    var _file: String? = nil
    var _bundleOwner: String = Bundle.main._owner
    init(stringLiteral value: String) { defaultValue = String.LocalizationValue(value) }
    init(stringInterpolation: StringInterpolation) {
      defaultValue = String.LocalizationValue(stringInterpolation: stringInterpolation)
    }
    \(initialisers(bundle: "BundleDescription = .main"))
    \(initialisers(bundle: "Bundle", attribute: "@_disfavoredOverload "))
    var key: String { _key ?? defaultValue._format }
    var locale: Locale {
      get { _language.map { Locale(identifier: $0) } ?? .current }
      set { _language = newValue._chosenLanguage }
    }
    mutating func _look(in bundle: Bundle?) {
      _language = bundle?._language
      _bundleOwner = (bundle ?? .main)._owner
    }
    var _text: String { _text(near: "") }
    static func == (lhs: LocalizedStringResource, rhs: LocalizedStringResource) -> Bool {
      lhs._key == rhs._key && lhs._symbol == rhs._symbol && lhs.table == rhs.table && lhs.defaultValue == rhs.defaultValue
    }
    """

  private static func initialisers(bundle: String, attribute: String = "") -> String {
    let rest = """
      table: String? = nil, locale: Locale? = nil, bundle: \(bundle), comment: StaticString? = nil,
      _file: String = #file
      """
    let body = """
      self.table = table
      _language = locale?._chosenLanguage
      _bundleOwner = bundle._owner
      self._file = _file
      """
    return """
      \(attribute)init(_ keyAndValue: String.LocalizationValue, \(rest)) {
        defaultValue = keyAndValue
        \(body)
      }
      \(attribute)init(_ key: String, defaultValue: String.LocalizationValue, \(rest)) {
        self.defaultValue = defaultValue
        _key = key
        \(body)
      }
      """
  }

  /// `.title` is a symbol of the default catalog, `.Settings.title` one of another, and `.items(count: 3)` has arguments.
  private static let symbols = """
    @_disfavoredOverload static subscript(dynamicMember name: String, _file: String = #file) -> LocalizedStringResource {
      var resource = LocalizedStringResource(stringLiteral: "")
      resource._symbol = name
      resource._file = _file
      return resource
    }
    subscript(dynamicMember name: String) -> LocalizedStringResource {
      var resource = self
      resource._symbol = (_symbol ?? key) + "." + name
      return resource
    }
    func callAsFunction(_ arguments: Any...) -> LocalizedStringResource {
      var resource = self
      resource.defaultValue = String.LocalizationValue(_parts: arguments.map { .argument($0, nil) })
      return resource
    }
    func dynamicallyCall(withKeywordArguments arguments: KeyValuePairs<String, Any>) -> LocalizedStringResource {
      var resource = self
      resource.defaultValue = String.LocalizationValue(_parts: arguments.map { .argument($0.value, nil) })
      return resource
    }
    """

  /// The locale that these take formats numbers on iOS, and does not choose the language. The bundle does.
  private static let strings = """
    init(
      localized keyAndValue: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
      locale: Locale? = nil, comment: StaticString? = nil, _file: String = #file
    ) {
      var resource = LocalizedStringResource(keyAndValue, table: table, _file: _file)
      resource._look(in: bundle)
      self = resource._text
    }
    init(
      localized key: String, defaultValue: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
      locale: Locale? = nil, comment: StaticString? = nil, _file: String = #file
    ) {
      var resource = LocalizedStringResource(key, defaultValue: defaultValue, table: table, _file: _file)
      resource._look(in: bundle)
      self = resource._text
    }
    @_disfavoredOverload init(localized resource: LocalizedStringResource, _file: String = #file) {
      self = resource._text(near: _file)
    }
    """
}
