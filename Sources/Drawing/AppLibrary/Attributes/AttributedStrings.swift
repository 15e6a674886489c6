import Interpreter

/// `AttributedString`, as an array of runs. An index counts characters, and a substring is a string that starts later.
enum AttributedStrings {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct AttributedString: _Attributed, Hashable, ExpressibleByStringLiteral", module: "Foundation",
      [basics, views, slicing, editing].map { .source($0) }),
    LibraryTable(globalsOf: "Foundation", [.source("typealias AttributedSubstring = AttributedString")]),
  ]

  private static let basics = """
    enum AttributeMergePolicy { case keepNew, keepCurrent }
    struct _Run {
      var text: String
      var attributes: AttributeContainer
    }
    var _runs: [_Run] = []
    var _start = 0
    init() {}
    init(_ string: String, attributes: AttributeContainer = AttributeContainer()) {
      _runs = [_Run(text: string, attributes: attributes)]
    }
    init(_ substring: Substring, attributes: AttributeContainer = AttributeContainer()) {
      self.init(String(substring), attributes: attributes)
    }
    init(_ substring: AttributedString) { _runs = substring._runs }
    init(stringLiteral value: String) { self.init(value) }
    var _text: String { _runs.map { $0.text }.joined() }
    /// Neighbouring runs with the same attributes count as one.
    var _joinedRuns: [_Run] {
      var joined: [_Run] = []
      for run in _runs where !run.text.isEmpty {
        if let last = joined.last, last.attributes == run.attributes {
          joined[joined.count - 1].text += run.text
        } else {
          joined.append(run)
        }
      }
      return joined
    }
    func _attribute(_ name: String) -> Any? {
      let values = _runs.filter { !$0.text.isEmpty }.map { $0.attributes._attribute(name) }
      guard let first = values.first, values.allSatisfy({ AttributeContainer._areSame($0, first) }) else { return nil }
      return first
    }
    mutating func _set(_ name: String, to value: Any?) {
      for position in _runs.indices { _runs[position].attributes._set(name, to: value) }
    }
    static func == (lhs: Self, rhs: Self) -> Bool {
      lhs._joinedRuns.elementsEqual(rhs._joinedRuns) { $0.text == $1.text && $0.attributes == $1.attributes }
    }
    func hash(into hasher: inout Hasher) { hasher.combine(_text) }
    """

  private static let views = """
    struct Index: Comparable, Hashable {
      let _offset: Int
      init(_offset: Int) { self._offset = _offset }
      static func < (lhs: Index, rhs: Index) -> Bool { lhs._offset < rhs._offset }
    }
    struct CharacterView: BidirectionalCollection {
      typealias Index = AttributedString.Index
      let _characters: [Character]
      let startIndex: Index
      init(_characters: [Character], startIndex: Index) {
        self._characters = _characters
        self.startIndex = startIndex
      }
      var endIndex: Index { Index(_offset: startIndex._offset + _characters.count) }
      func index(after i: Index) -> Index { Index(_offset: i._offset + 1) }
      func index(before i: Index) -> Index { Index(_offset: i._offset - 1) }
      subscript(position: Index) -> Character { _characters[position._offset - startIndex._offset] }
    }
    struct Run: _Attributed {
      let range: Range<Index>
      var attributes: AttributeContainer
      init(range: Range<Index>, attributes: AttributeContainer) {
        self.range = range
        self.attributes = attributes
      }
      func _attribute(_ name: String) -> Any? { attributes._attribute(name) }
      mutating func _set(_ name: String, to value: Any?) { attributes._set(name, to: value) }
    }
    var characters: CharacterView { CharacterView(_characters: _runs.flatMap { Array($0.text) }, startIndex: startIndex) }
    var runs: [Run] {
      var start = startIndex
      var runs: [Run] = []
      for run in _joinedRuns {
        let end = index(start, offsetByCharacters: run.text.count)
        runs.append(Run(range: start..<end, attributes: run.attributes))
        start = end
      }
      return runs
    }
    """

  private static let slicing = """
    var startIndex: Index { Index(_offset: _start) }
    var endIndex: Index { Index(_offset: _runs.reduce(_start) { $0 + $1.text.count }) }
    func index(_ i: Index, offsetByCharacters distance: Int) -> Index { Index(_offset: i._offset + distance) }
    func index(afterCharacter i: Index) -> Index { index(i, offsetByCharacters: 1) }
    func index(beforeCharacter i: Index) -> Index { index(i, offsetByCharacters: -1) }
    func range<T: StringProtocol>(of stringToFind: T, options: String.CompareOptions = [], locale: Locale? = nil)
      -> Range<Index>?
    {
      let text = _text
      guard let found = text.range(of: String(stringToFind), options: options) else { return nil }
      let start = index(startIndex, offsetByCharacters: text[..<found.lowerBound].count)
      return start..<index(start, offsetByCharacters: text[found].count)
    }
    func _runs(from lower: Index, to upper: Index) -> [_Run] {
      var offset = _start
      var kept: [_Run] = []
      for run in _runs {
        let text = run.text.prefix(max(0, upper._offset - offset)).dropFirst(max(0, lower._offset - offset))
        if !text.isEmpty { kept.append(_Run(text: String(text), attributes: run.attributes)) }
        offset += run.text.count
      }
      return kept
    }
    subscript<R: RangeExpression>(bounds: R) -> AttributedString where R.Bound == Index {
      get {
        let range = bounds.relative(to: characters)
        var part = AttributedString()
        part._runs = _runs(from: range.lowerBound, to: range.upperBound)
        part._start = range.lowerBound._offset
        return part
      }
      set { replaceSubrange(bounds, with: newValue) }
    }
    """

  private static let editing = """
    mutating func replaceSubrange<R: RangeExpression>(_ bounds: R, with other: AttributedString) where R.Bound == Index {
      let range = bounds.relative(to: characters)
      _runs = _runs(from: startIndex, to: range.lowerBound) + other._runs + _runs(from: range.upperBound, to: endIndex)
    }
    mutating func removeSubrange<R: RangeExpression>(_ bounds: R) where R.Bound == Index {
      replaceSubrange(bounds, with: AttributedString())
    }
    mutating func insert(_ other: AttributedString, at index: Index) { replaceSubrange(index..<index, with: other) }
    mutating func append(_ other: AttributedString) { _runs += other._runs }
    static func += (lhs: inout AttributedString, rhs: AttributedString) { lhs.append(rhs) }
    static func + (lhs: AttributedString, rhs: AttributedString) -> AttributedString {
      var sum = AttributedString(lhs)
      sum.append(rhs)
      return sum
    }
    mutating func setAttributes(_ attributes: AttributeContainer) { _runs = [_Run(text: _text, attributes: attributes)] }
    mutating func mergeAttributes(_ attributes: AttributeContainer, mergePolicy: AttributeMergePolicy = .keepNew) {
      for position in _runs.indices { _runs[position].attributes.merge(attributes, mergePolicy: mergePolicy) }
    }
    func settingAttributes(_ attributes: AttributeContainer) -> AttributedString {
      AttributedString(_text, attributes: attributes)
    }
    func mergingAttributes(_ attributes: AttributeContainer, mergePolicy: AttributeMergePolicy = .keepNew) -> Self {
      var copy = self
      copy.mergeAttributes(attributes, mergePolicy: mergePolicy)
      return copy
    }
    """
}
