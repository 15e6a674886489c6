import Interpreter

/// Stands in for swift-case-paths. A case key path such as `\.child.tapped` leads from the path that opens nothing to
/// the one that opens both cases.
enum CasePaths {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct AnyCasePath<Root, Value>", of: "CasePaths",
      """
      let _make: (Value) -> Root
      let _open: (Root) -> Value?
      init(embed: @escaping (Value) -> Root, extract: @escaping (Root) -> Value?) {
        _make = embed
        _open = extract
      }
      init(_ path: CaseKeyPath<Root, Value>) {
        self = _Case<Root, Root>(_path: AnyCasePath<Root, Root>(embed: { $0 }, extract: { $0 }))[keyPath: path]._path
      }
      /// Only the function that makes the case is given, so the case is opened by reflection.
      init(_ embed: @escaping (Value) -> Root) {
        _make = embed
        _open = { root in
          if let value = root as? Value { return value }
          guard let child = Mirror(reflecting: root).children.first else { return nil }
          guard let value = child.value as? Value ?? Mirror(reflecting: child.value).children.first?.value as? Value
          else { return nil }
          return Mirror(reflecting: embed(value)).children.first?.label == child.label ? value : nil
        }
      }
      func embed(_ value: Value) -> Root { _make(value) }
      func extract(from root: Root) -> Value? { _open(root) }
      func appending<Last>(path: AnyCasePath<Value, Last>) -> AnyCasePath<Root, Last> {
        AnyCasePath<Root, Last>(
          embed: { self._make(path._make($0)) },
          extract: { root in
            guard let value = self._open(root) else { return nil }
            return path._open(value)
          })
      }
      static func ~= (path: AnyCasePath<Root, Value>, root: Root) -> Bool { path._open(root) != nil }
      """),
    LibraryTable(
      "@dynamicMemberLookup struct _Case<Root, Value>", of: "CasePaths",
      """
      let _path: AnyCasePath<Root, Value>
      init(_path: AnyCasePath<Root, Value>) { self._path = _path }
      """),
    LibraryTable(
      "extension _Case where Value: CasePathable", of: "CasePaths",
      """
      subscript<Next>(dynamicMember next: KeyPath<Value.AllCasePaths, AnyCasePath<Value, Next>>) -> _Case<Root, Next> {
        _Case<Root, Next>(_path: _path.appending(path: Value.allCasePaths[keyPath: next]))
      }
      var never: _Case<Root, Never> {
        _Case<Root, Never>(_path: AnyCasePath<Root, Never>(embed: { _ in fatalError() }, extract: { _ in nil }))
      }
      """),
    LibraryTable(
      "protocol CasePathable", of: "CasePaths",
      """
      associatedtype AllCasePaths
      static var allCasePaths: AllCasePaths { get }
      """),
    LibraryTable(
      "extension CasePathable", of: "CasePaths",
      """
      typealias Cases = _Case<Self, Self>
      func `is`<Value>(_ path: CaseKeyPath<Self, Value>) -> Bool { self[case: path] != nil }
      subscript<Value>(case path: CaseKeyPath<Self, Value>) -> Value? {
        get { AnyCasePath<Self, Value>(path)._open(self) }
        set {
          if let newValue { self = AnyCasePath<Self, Value>(path)._make(newValue) }
        }
      }
      mutating func modify<Value>(_ path: CaseKeyPath<Self, Value>, yield change: (inout Value) -> Void) {
        guard var value = self[case: path] else { return }
        change(&value)
        self = AnyCasePath<Self, Value>(path)._make(value)
      }
      """),
    LibraryTable("protocol _CaseProperties: CasePathable", of: "CasePaths"),
    LibraryTable(
      "extension _CaseProperties", of: "CasePaths",
      """
      subscript<Value>(dynamicMember path: KeyPath<AllCasePaths, AnyCasePath<Self, Value>>) -> Value? {
        get { Self.allCasePaths[keyPath: path]._open(self) }
        set {
          let opening = Self.allCasePaths[keyPath: path]
          if let newValue, opening._open(self) != nil { self = opening._make(newValue) }
        }
      }
      """),
    LibraryTable(
      "extension Optional: CasePathable", of: "CasePaths",
      """
      struct AllCasePaths {
        var none: AnyCasePath<Wrapped?, Void> {
          AnyCasePath<Wrapped?, Void>(embed: { _ in nil }, extract: { $0 == nil ? () : nil })
        }
        var some: AnyCasePath<Wrapped?, Wrapped> { AnyCasePath<Wrapped?, Wrapped>(embed: { $0 }, extract: { $0 }) }
      }
      static var allCasePaths: AllCasePaths { AllCasePaths() }
      """),
    LibraryTable(
      "extension Optional where Wrapped: CasePathable", of: "CasePaths",
      """
      func `is`<Value>(_ path: CaseKeyPath<Wrapped, Value>) -> Bool { self?.is(path) ?? false }
      mutating func modify<Value>(_ path: CaseKeyPath<Wrapped, Value>, yield change: (inout Value) -> Void) {
        self?.modify(path, yield: change)
      }
      """),
    conformance(of: "Result", generics: "Success, Failure", cases: ["success": "Success", "failure": "Failure"]),
    LibraryTable(
      "extension KeyPath", of: "CasePaths",
      """
      func callAsFunction<Enum, Held>(_ value: Held) -> Enum where Root == _Case<Enum, Enum>, Value == _Case<Enum, Held> {
        AnyCasePath<Enum, Held>(self)._make(value)
      }
      """),
    LibraryTable(
      "extension Binding", of: "CasePaths",
      """
      @_disfavoredOverload
      subscript<Enum: CasePathable, Held>(
        dynamicMember path: KeyPath<Enum.AllCasePaths, AnyCasePath<Enum, Held>>
      ) -> Binding<Held?> where Value == Enum? {
        let opening = Enum.allCasePaths[keyPath: path]
        return Binding<Held?>(
          get: { self.wrappedValue.flatMap(opening._open) }, set: { self.wrappedValue = $0.map(opening._make) })
      }
      init<Held>(_ item: Binding<Held?>) where Value == Bool {
        self.init(get: { item.wrappedValue != nil }, set: { if !$0 { item.wrappedValue = nil } })
      }
      """),
    LibraryTable(
      globalsOf: "CasePaths",
      source:
        """
        typealias CasePath<Root, Value> = AnyCasePath<Root, Value>
        typealias CaseKeyPath<Root, Value> = KeyPath<_Case<Root, Root>, _Case<Root, Value>>
        prefix func / <Root, Value>(embed: @escaping (Value) -> Root) -> AnyCasePath<Root, Value> {
          AnyCasePath<Root, Value>(embed)
        }
        @_disfavoredOverload prefix func / <Root, Value>(embed: @escaping (Value) -> Root) -> (Root) -> Value? {
          AnyCasePath<Root, Value>(embed)._open
        }
        """),
  ]

  /// Gives case paths to an enum of the library, which no macro reaches.
  ///
  /// - Parameters:
  ///   - cases: The type of each case that has one value without a label.
  ///   - others: The source of any other paths.
  static func conformance(
    of name: String, generics: String, cases: KeyValuePairs<String, String>, others: String = ""
  ) -> LibraryTable {
    let paths = cases.map { element, type in
      """
      var \(element): AnyCasePath<\(name)<\(generics)>, \(type)> {
        AnyCasePath(embed: { .\(element)($0) }, extract: { if case .\(element)(let value) = $0 { value } else { nil } })
      }
      """
    }
    return LibraryTable(
      "extension \(name): CasePathable", of: "CasePaths",
      """
      struct AllCasePaths {
      \(paths.joined(separator: "\n"))
      \(others)
      }
      static var allCasePaths: AllCasePaths { AllCasePaths() }
      """)
  }
}
