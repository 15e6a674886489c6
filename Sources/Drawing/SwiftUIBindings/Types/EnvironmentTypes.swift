import Catalog
import Interpreter
import Styles
import SwiftProgram

/// `EnvironmentValues`, which holds an `Environment`, and the wrappers that read it.
enum EnvironmentTypes {
  static let tables: [LibraryTable] = [
    .swiftUI("struct EnvironmentValues", [.entries(storage + drawnValues), .source(keys), .source(otherValues)]),
    .swiftUI("protocol EnvironmentKey", source: "associatedtype Value\nstatic var defaultValue: Value { get }"),
    .swiftUI("protocol _EnvironmentReader: DynamicProperty"),
    .swiftUI("@propertyWrapper struct Environment<Value>: _EnvironmentReader, _ComparedProperty", source: environment),
    .swiftUI(
      "@propertyWrapper struct EnvironmentObject<ObjectType>: _EnvironmentReader, _ObjectObserver, _ComparedProperty",
      source: environmentObject),
    .swiftUI(
      "@propertyWrapper struct ScaledMetric<Value: BinaryFloatingPoint>: _EnvironmentReader, _ComparedProperty",
      scaledMetric),
    .swiftUI("enum LayoutDirection: CaseIterable", source: "case leftToRight, rightToLeft"),
    .swiftUI("enum UserInterfaceSizeClass", source: "case compact, regular"),
    .swiftUI("enum ScenePhase", source: "case background, inactive, active"),
    .swiftUI("enum ControlSize: CaseIterable", source: "case mini, small, regular, large, extraLarge"),
    .swiftUI("enum ColorSchemeContrast", source: "case standard, increased"),
    .swiftUI("enum LegibilityWeight", source: "case regular, bold"),
    .swiftUI(
      "enum EditMode", source: "case inactive, transient, active\nvar isEditing: Bool { self != .inactive }"),
    .swiftUI(
      "struct RedactionReasons: OptionSet", source: GeometryTypes.optionSetMembers(["placeholder": 1, "privacy": 2])),
    textSizes("DynamicTypeSize", TextSize.allCases.map { "\($0)" }, isLarge: "isAccessibilitySize"),
    textSizes("ContentSizeCategory", sizeCategories, isLarge: "isAccessibilityCategory"),
  ]

  static let sizeCategories = [
    "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge",
    "accessibilityMedium", "accessibilityLarge", "accessibilityExtraLarge", "accessibilityExtraExtraLarge",
    "accessibilityExtraExtraExtraLarge",
  ]

  /// The cases stand in the order of `TextSize`.
  private static func textSizes(_ type: String, _ cases: [String], isLarge: String) -> LibraryTable {
    let firstLarge = cases[TextSize.accessibility1.rawValue]
    return .swiftUI(
      "enum \(type): Comparable, CaseIterable",
      source: "case \(cases.joined(separator: ", "))\nvar \(isLarge): Bool { self >= .\(firstLarge) }")
  }

  private static let storage: [LibraryTable.Entry] = [
    .native("init()") { .wrapping(try $0.builder.storyEnvironment ?? Environment($0.builder.conditions)) },
    // What is stored here may have any type. The subscript only passes it on.
    .native(
      "subscript(_entry name: String) -> _View?", [.storesArguments, .constantTime],
      get: { .optional(try $0.environment.values[$0[0].asString]) },
      set: { call in
        let stored = call[1].unknown == nil ? try call[1].asOptional : call[1]
        try call.changeEnvironment { $0.values[try call[0].asString] = stored }
      }),
    .native("func _stored<Stored>(_ name: String, or usual: Stored) -> Stored", [.storesArguments, .constantTime]) {
      call in
      try call.environment.values[call[0].asString] ?? call[1]
    },
    .native("mutating func _store<Stored>(_ value: Stored, as name: String)", [.storesArguments, .constantTime]) {
      call in
      try call.changeEnvironment { $0.values[try call[1].asString] = call[0] }
      return .void
    },
    .native("static func _name<Key>(of key: Key.Type) -> String") { .string(Environment.key(for: try $0[0].asType)) },
    .native("func _object<Object>() -> Object") { call in
      let type = call.resultType.wrapped ?? call.resultType
      if let object = try call.environment.values[Environment.key(for: type)] { return object }
      guard call.resultType.wrapped == nil else { return .null }
      throw Abandon("the story puts no `\(type.type)` into the environment")
    },
  ]

  private static let keys = """
    subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
      get { _stored(Self._name(of: key), or: Key.defaultValue) }
      set { _store(newValue, as: Self._name(of: key)) }
    }
    """

  /// These are the values that drawing itself depends on.
  private static let drawnValues: [LibraryTable.Entry] = [
    choice("colorScheme: ColorScheme", get: { $0.isDark ? 1 : 0 }, set: { $0.isDark = $1 == 1 }),
    choice("layoutDirection: LayoutDirection", get: { $0.isRightToLeft ? 1 : 0 }, set: { $0.isRightToLeft = $1 == 1 }),
    textSize("dynamicTypeSize: DynamicTypeSize"), textSize("sizeCategory: ContentSizeCategory"),
    property("isEnabled: Bool", get: { .bool($0.isEnabled) }, set: { $0.isEnabled = try $1.asBool }),
    property(
      "font: Font?", get: { .optional($0.text.font.map(Value.wrapping)) },
      set: { $0.text.font = try $1.asOptional?.asNative(DesignToken.Font.self) }),
    property(
      "lineLimit: Int?", get: { .optional($0.text.lineLimit.map(Value.int)) },
      set: { $0.text.lineLimit = try $1.asOptional?.asInt }),
    property(
      "redactionReasons: RedactionReasons", get: { .fields(.int($0.isRedacted ? 1 : 0)) },
      set: { $0.isRedacted = try $1.field(0).asInt & 1 == 1 }),
    property(
      "_language: String?", get: { .optional($0.language.map(Value.string)) },
      set: { $0.language = try $1.asOptional?.asString }),
    .native("var displayScale: CGFloat") { .double(try $0.builder.conditions.device.scale) },
    .native("var _isWide: Bool") { .bool(try $0.builder.conditions.device.isPad) },
    .native("var _isLow: Bool") { call in
      let device = try call.builder.conditions.device
      return .bool(device.isLandscape && !device.isPad)
    },
  ]

  private static var otherValues: String {
    let flags = [
      "accessibilityReduceMotion", "accessibilityReduceTransparency", "accessibilityDifferentiateWithoutColor",
      "accessibilityInvertColors", "accessibilityVoiceOverEnabled", "accessibilityShowButtonShapes", "isFocused",
      "isPresented", "isSearching", "isLuminanceReduced",
    ]
    let defaults = [
      ("horizontalSizeClass", "UserInterfaceSizeClass?", "_isWide ? .regular : .compact"),
      ("verticalSizeClass", "UserInterfaceSizeClass?", "_isLow ? .compact : .regular"),
      ("scenePhase", "ScenePhase", ".active"), ("controlSize", "ControlSize", ".regular"),
      ("colorSchemeContrast", "ColorSchemeContrast", ".standard"), ("legibilityWeight", "LegibilityWeight?", "nil"),
      ("editMode", "Binding<EditMode>?", "nil"), ("dismiss", "DismissAction", "DismissAction()"),
      ("_defaults", "UserDefaults", "UserDefaults.standard"),
      ("openURL", "OpenURLAction", "OpenURLAction()"),
      ("calendar", "Calendar", "Calendar.current"), ("timeZone", "TimeZone", "TimeZone.current"),
      ("defaultMinListRowHeight", "CGFloat", "44"), ("pixelLength", "CGFloat", "1 / displayScale"),
    ]
    let stored = (defaults + flags.map { ($0, "Bool", "false") }).map { name, type, value in
      """
      var \(name): \(type) {
        get {
          let usual: \(type) = \(value)
          return _stored("\(name)", or: usual)
        }
        set { _store(newValue, as: "\(name)") }
      }
      """
    }
    let derived = """
      var _isEditing: Bool { editMode?.wrappedValue.isEditing == true }
      var locale: Locale {
        get { _language.map { Locale(identifier: $0) } ?? Locale.current }
        set { _language = newValue.identifier }
      }
      """
    return (stored + [derived]).joined(separator: "\n")
  }

  private static let environment = """
    var _values = EnvironmentValues()
    let _read: (EnvironmentValues) -> Value
    init(_ path: KeyPath<EnvironmentValues, Value>) { _read = { $0[keyPath: path] } }
    init(_ type: Value.Type) { _read = { $0._object() } }
    init<Object>(_ type: Object.Type) where Value == Object? { _read = { $0._object() } }
    var wrappedValue: Value { _read(_values) }
    var _input: [Value] { [wrappedValue] }
    """

  private static let environmentObject = """
    var _values = EnvironmentValues()
    init() {}
    var wrappedValue: ObjectType { _values._object() }
    var _observed: ObjectType? { _values._object() }
    var _input: ObjectType? { _observed }
    var projectedValue: Bindable<ObjectType> { Bindable(wrappedValue) }
    """

  private static let scaledMetric: [Binding] = [
    .source(
      """
      var _values = EnvironmentValues()
      var _input: Value { wrappedValue }
      let _base: Value
      let _style: Font.TextStyle
      init(wrappedValue: Value, relativeTo style: Font.TextStyle = .body) {
        _base = wrappedValue
        _style = style
      }
      """),
    .native("var wrappedValue: Value") { call in
      let size = try call.receiver.field(0).asNative(Environment.self).textSize
      let style = TextStyle(name: try TypedValue(call.receiver, call.selfType).get("_style").caseName) ?? .body
      return .double(style.scaled(try call.receiver.number(1), at: size))
    },
  ]

  private static func property(
    _ declaration: String, get: @escaping @Sendable (Environment) -> Value,
    set: @escaping @Sendable (inout Environment, Value) throws -> Void
  ) -> LibraryTable.Entry {
    .native(
      "var " + declaration, .constantTime, get: { get(try $0.environment) },
      set: { call in try call.changeEnvironment { try set(&$0, call[0]) } })
  }

  /// A property of an enum type, which is read and written by the position of its case.
  private static func choice(
    _ declaration: String, get: @escaping @Sendable (Environment) -> Int,
    set: @escaping @Sendable (inout Environment, Int) -> Void
  ) -> LibraryTable.Entry {
    property(declaration, get: { .enumCase(get($0), payload: nil) }, set: { set(&$0, try $1.casePosition) })
  }

  private static func textSize(_ declaration: String) -> LibraryTable.Entry {
    choice(declaration, get: \.textSize.rawValue, set: { $0.textSize = TextSize(rawValue: $1) ?? $0.textSize })
  }
}

extension Environment {
  /// The name under which the value of an `EnvironmentKey`, or an object of a class, is kept.
  static func key(for type: RuntimeType) -> String { "type \(type.identity)" }
}

extension Value {
  var casePosition: Int {
    get throws { if case .enumCase(let position, _) = self { position } else { throw unexpected } }
  }
}

extension NativeCall {
  /// The receiver, which is an `EnvironmentValues`.
  var environment: Environment { get throws { try receiver.asNative(Environment.self) } }

  fileprivate func changeEnvironment(_ change: (inout Environment) throws -> Void) throws {
    var changed = try environment
    try change(&changed)
    receiver = .wrapping(changed)
  }
}
