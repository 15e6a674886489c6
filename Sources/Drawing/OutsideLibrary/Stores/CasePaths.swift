import Interpreter

/// Stands in for swift-case-paths. A key path such as `\.child` only records names, and cases are found by
/// those names.
enum CasePaths {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "@dynamicMemberLookup struct _CaseNames", of: "CasePaths",
      """
      let _names: [String]
      init(_ names: [String]) { _names = names }
      subscript(dynamicMember name: String) -> _CaseNames { _CaseNames(_names + [name]) }
      """),
    LibraryTable("protocol CasePathable", of: "CasePaths"),
    LibraryTable(
      "extension CasePathable", of: "CasePaths",
      "func `is`(_ path: _CaseKeyPath) -> Bool { _isCase(self, at: _CaseNames([])[keyPath: path]._names) }"),
    LibraryTable(
      "struct AnyCasePath<Root, Value>", of: "CasePaths",
      """
      let _make: (Value) -> Root?
      let _open: (Root) -> Value?
      init(embed: @escaping (Value) -> Root?, extract: @escaping (Root) -> Value?) {
        _make = embed
        _open = extract
      }
      /// A case inside another case can be opened but not made, since the type between them is not known.
      init(_ path: KeyPath<_CaseNames, _CaseNames>) {
        let names = _CaseNames([])[keyPath: path]._names
        _make = { value in
          if names.isEmpty { return value as? Root }
          return names.count == 1 ? _embed(value, asCase: names[0]) : nil
        }
        _open = { root in
          names.count == 1 ? _extract(case: names[0], from: root) : _payload(of: root, at: names) as? Value
        }
      }
      init(_ embed: @escaping (Value) -> Root) {
        _make = { embed($0) }
        _open = { root in
          if let value = root as? Value { return value }
          guard let child = Mirror(reflecting: root).children.first else { return nil }
          guard let value = child.value as? Value ?? Mirror(reflecting: child.value).children.first?.value as? Value
          else { return nil }
          return Mirror(reflecting: embed(value)).children.first?.label == child.label ? value : nil
        }
      }
      func embed(_ value: Value) -> Root { _make(value) ?? _unknown("a case inside another case is made by name") }
      func extract(from root: Root) -> Value? { _open(root) }
      """),
    LibraryTable(
      globalsOf: "CasePaths",
      source:
        #"""
        typealias CasePath<Root, Value> = AnyCasePath<Root, Value>
        typealias CaseKeyPath<Root, Value> = KeyPath<_CaseNames, _CaseNames>
        typealias _CaseKeyPath = KeyPath<_CaseNames, _CaseNames>
        prefix func / <Root, Value>(embed: @escaping (Value) -> Root) -> AnyCasePath<Root, Value> {
          AnyCasePath<Root, Value>(embed)
        }
        @_disfavoredOverload prefix func / <Root, Value>(embed: @escaping (Value) -> Root) -> (Root) -> Value? {
          AnyCasePath<Root, Value>(embed)._open
        }
        func _payload(of root: Any, at names: [String]) -> Any? {
          guard let name = names.first else { return root }
          guard let child = Mirror(reflecting: root).children.first else { return nil }
          return child.label == name ? _payload(of: child.value, at: Array(names.dropFirst())) : nil
        }
        func _isCase(_ root: Any, at names: [String]) -> Bool {
          guard let name = names.last, let owner = _payload(of: root, at: Array(names.dropLast()))
          else { return false }
          return (Mirror(reflecting: owner).children.first?.label ?? "\(owner)") == name
        }
        """#),
  ]
}
